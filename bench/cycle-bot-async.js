import { wayAt } from './cycle-bot.js';

export default (game) => ({ next: async () => wayAt(game.snakes[0].head, game.width) });

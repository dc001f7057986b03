import { checkInteger } from '../errors.js';
import type { Mode } from '../state.js';

export const goal: Mode<number, { meals: number }> = {
  readOption: (name, value) => checkInteger(name, value, 1, 1e6),
  createState: (meals) => ({ meals }),

  finish(game, { meals }) {
    const finishers = game.snakes.filter((snake) => snake.alive && snake.meals >= meals);
    if (finishers.length > 0) game.end('goal', finishers);
  },
};

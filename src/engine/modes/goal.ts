import { checkInteger } from '../errors.js';
import { defineMode } from '../mode.js';

export const goal = defineMode<{ meals: number }, number>({
  name: 'goal',
  version: 1,
  readOption: (value, name) => checkInteger(name, value, 1, 1e6),
  bots: { changes: 'nothing', isPlainToSee: true },
  state: ({ option = 0 }) => ({ meals: option }),

  finish(game) {
    const finishers = game.snakes.filter(({ alive, meals }) => alive && meals >= game.state.meals);
    if (finishers.length > 0) game.end('goal', finishers);
  },
});

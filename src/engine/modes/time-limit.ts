import { checkInteger } from '../errors.js';
import type { Mode } from '../state.js';

export const timeLimit: Mode<number, { limitMs: number }> = {
  readOption: (name, value) => checkInteger(name, value, 1, 1e9),
  isForOnePlayer: true,
  createState: (limitMs) => ({ limitMs }),

  finish(game, { limitMs }) {
    if (game.elapsedMs >= limitMs) game.end('timeUp');
  },
};

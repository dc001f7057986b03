import { checkInteger } from '../errors.js';
import { defineMode } from '../mode.js';

export const timeLimitMs = defineMode<{ limitMs: number }, number>({
  name: 'timeLimitMs',
  version: 1,
  readOption: (value, name) => checkInteger(name, value, 1, 1e9),
  isForOnePlayer: 'unlessRespawning',
  bots: { changes: 'nothing', isPlainToSee: true },
  state: ({ option = 0 }) => ({ limitMs: option }),

  finish(game) {
    if (game.elapsedMs >= game.state.limitMs) game.end('timeUp');
  },
});

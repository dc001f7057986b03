import { checkFlag } from '../errors.js';
import { directions } from '../geometry.js';
import type { Mode } from '../state.js';

export const peaceful: Mode = {
  readOption: checkFlag,
  isForOnePlayer: true,

  collide({ snakes: [snake] }) {
    snake.waits ||= snake.crash !== undefined;
    snake.crash = undefined;
  },

  finish(game) {
    const hasWayOut = directions.some((direction) => game.isSafe(direction));
    if (!hasWayOut) game.end('stuck', []);
  },
};

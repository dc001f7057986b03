import { checkFlag } from '../errors.js';
import type { Mode } from '../state.js';
import { areCounters, type Counters, countersFor, withCount } from './counters.js';
import { crossingMoves, isNearHead, lasting } from './placing.js';

/** No stone appears within so many steps of a head, which may be following that tail. */
const SAFE_DISTANCE = 2;

/** `cursed` counts the cells at each tail that will turn to stone. */
export const statues: Mode<boolean, { cursed: Counters }> = {
  readOption: checkFlag,
  createState: (_option, game) => ({ cursed: countersFor(game) }),
  isValid: (game, { cursed }) => areCounters(game, cursed),

  feed(game, state) {
    for (const snake of game.snakes) {
      const cursed = state.cursed[snake.player];
      if (snake.hasMoved && !snake.grows && cursed > 0) {
        state.cursed = withCount(state.cursed, snake, cursed - 1);
        const cell = snake.freedCell;
        if (cell !== undefined && game.isVacant(cell) && !isNearHead(game, cell, SAFE_DISTANCE))
          game.addItem(cell, {
            kind: 'stone',
            isSolid: true,
            ...lasting(game, crossingMoves(game)),
          });
      }
      if (!snake.hasEaten) continue;
      state.cursed = withCount(state.cursed, snake, snake.length);
      game.emitMoment('petrify', snake.headCell, snake);
    }
  },

  conditions: ({ snakes }, { cursed }) =>
    cursed.flatMap((cells, player) => {
      const amount = Math.min(cells, snakes[player].length);
      return amount > 0
        ? { player, kind: 'cursed', amount, left: amount / snakes[player].length }
        : [];
    }),
};

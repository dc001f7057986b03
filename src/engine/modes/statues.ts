import { defineMode } from '../mode.js';
import { areCounters, countersFor } from './counters.js';
import { crossingMoves } from './shared.js';

/** No stone appears within so many steps of a head, which may be following that tail. */
const SAFE_DISTANCE = 2;

export const statues = defineMode({
  name: 'statues',
  version: 1,
  causes: ['stone'],
  /** `cursed` counts the cells at each tail that will turn to stone. */
  state: (game) => ({ cursed: countersFor(game) }),
  isValid: (game) => areCounters(game, game.state.cursed),

  afterFeed(game, snake) {
    const { cursed } = game.state;
    const { player } = snake;
    if (!snake.isGrowing && cursed[player] > 0) {
      cursed[player]--;
      const cell = snake.freedCell;
      if (game.isVacant(cell) && !game.isNearHead(cell, SAFE_DISTANCE))
        game.addItem(cell, { kind: 'stone', isSolid: true, lifetime: crossingMoves(game) });
    }
    if (!snake.isEating) return;
    cursed[player] = snake.length;
    game.report('petrify', snake.head, snake);
  },

  afterRespawn({ state }, { player }) {
    state.cursed[player] = 0;
  },

  conditions: ({ snakes, state }) =>
    snakes.flatMap(({ player, length }) => {
      const amount = Math.min(state.cursed[player], length);
      return amount > 0 ? { player, kind: 'cursed', amount, left: amount / length } : [];
    }),
});

import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import { areCounters, conditionsOf, countDown, countersFor } from './counters.js';
import { crossingMoves } from './shared.js';

/** Each meal restores so much less than the one before, down to a crossing of the board and a half. */
const APPETITE = 3;
/** With so many moves left, the snake's stomach growls. */
const WARNING_MOVES = 15;

/** In moves: 100, or more on a board that is too large for that. */
const fullHealth = (game: ModeGame): number => Math.max(100, 2 * crossingMoves(game));

export const hunger = defineMode({
  name: 'hunger',
  version: 1,
  causes: ['starved'],
  bots: { health: { kind: 'health', crash: 'starved' }, isPlainToSee: true },
  state: (game) => ({ health: countersFor(game, fullHealth(game)) }),
  isValid: (game) => areCounters(game, game.state.health),

  judge: ({ state }, snake) =>
    state.health[snake.player] <= 1 && snake.isMoving && !snake.isEating ? 'starved' : undefined,

  afterFeed(game, snake) {
    const { health } = game.state;
    const { player } = snake;
    countDown(health, player);
    if (snake.isEating) {
      const least = Math.ceil(1.5 * crossingMoves(game));
      const restored = Math.max(least, fullHealth(game) - APPETITE * (snake.meals - 1));
      health[player] = Math.max(restored, health[player]);
    } else if (health[player] === WARNING_MOVES) {
      game.report('growl', snake.head, snake);
    }
  },

  afterRespawn(game, { player }) {
    game.state.health[player] = fullHealth(game);
  },

  conditions: (game) => conditionsOf('health', game.state.health, fullHealth(game)),
});

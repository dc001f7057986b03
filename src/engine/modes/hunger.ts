import { FOOD } from '../board.js';
import { checkFlag } from '../errors.js';
import type { GameState, Mode } from '../state.js';
import {
  areCounters,
  type Counters,
  conditionsOf,
  countDown,
  countersFor,
  withCount,
} from './counters.js';
import { crossingMoves } from './placing.js';

/** Each meal restores so much less than the one before, down to a crossing of the board and a half. */
const APPETITE = 3;
/** With so many moves left, the snake's stomach growls. */
const WARNING_MOVES = 15;

/** In moves: 100, or more on a board that is too large for that. */
const fullHealth = (game: GameState): number => Math.max(100, 2 * crossingMoves(game));

export const hunger: Mode<boolean, { health: Counters }> = {
  readOption: checkFlag,
  createState: (_option, game) => ({ health: countersFor(game, fullHealth(game)) }),
  isValid: (game, { health }) => areCounters(game, health),

  judge(_game, { health }, snake) {
    if (!snake.waits && health[snake.player] <= 1 && snake.ahead !== FOOD)
      snake.crash ??= 'starved';
  },

  feed(game, state) {
    state.health = countDown(game, state.health);
    for (const snake of game.snakes) {
      if (snake.hasEaten) {
        const restored = Math.max(
          Math.ceil(1.5 * crossingMoves(game)),
          fullHealth(game) - APPETITE * (snake.meals - 1),
        );
        state.health = withCount(
          state.health,
          snake,
          Math.max(restored, state.health[snake.player]),
        );
      } else if (snake.hasMoved && state.health[snake.player] === WARNING_MOVES) {
        game.emitMoment('growl', snake.headCell, snake);
      }
    }
  },

  conditions: (game, { health }) => conditionsOf('health', health, fullHealth(game)),
};

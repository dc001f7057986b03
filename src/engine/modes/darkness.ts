// It changes only what players see. The engine keeps the light, so that a replay shows the same.
import { checkFlag } from '../errors.js';
import type { Mode } from '../state.js';
import {
  areCounters,
  type Counters,
  conditionsOf,
  countDown,
  countersFor,
  withCount,
} from './counters.js';

/** Extra light, which fades by one a move. */
const MAX_LIGHT = 80;
const LIGHT_A_MEAL = 30;

export const darkness: Mode<boolean, { light: Counters }> = {
  readOption: checkFlag,
  createState: (_option, game) => ({ light: countersFor(game, LIGHT_A_MEAL) }),
  isValid: (game, { light }) => areCounters(game, light),

  feed(game, state) {
    state.light = countDown(game, state.light);
    for (const snake of game.snakes) {
      if (!snake.hasEaten) continue;
      state.light = withCount(
        state.light,
        snake,
        Math.min(MAX_LIGHT, state.light[snake.player] + LIGHT_A_MEAL),
      );
      game.emitMoment('flare', snake.headCell, snake);
    }
  },

  conditions: (_game, { light }) => conditionsOf('light', light, MAX_LIGHT),
};

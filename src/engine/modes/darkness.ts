// It changes only what players see. The engine keeps the light, so that a replay shows the same.
import { defineMode } from '../mode.js';
import { areCounters, conditionsOf, countDown, countersFor } from './counters.js';

/** Extra light, which fades by one a move. */
const MAX_LIGHT = 80;
const LIGHT_A_MEAL = 30;

export const darkness = defineMode({
  name: 'darkness',
  version: 1,
  bots: { changes: 'nothing' },
  state: (game) => ({ light: countersFor(game, LIGHT_A_MEAL) }),
  isValid: (game) => areCounters(game, game.state.light),

  afterFeed(game, snake) {
    const { light } = game.state;
    const { player } = snake;
    countDown(light, player);
    if (!snake.isEating) return;
    light[player] = Math.min(MAX_LIGHT, light[player] + LIGHT_A_MEAL);
    game.report('flare', snake.head, snake);
  },

  conditions: ({ state }) => conditionsOf('light', state.light, MAX_LIGHT),
});

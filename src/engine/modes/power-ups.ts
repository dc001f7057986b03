import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import { streamsOf } from '../random.js';
import { areCounters, conditionsOf, countDown, countersFor } from './counters.js';
import { crossingMoves } from './shared.js';

/** For how many moves each power holds. */
const durations = { slow: 30, ghost: 30, double: 50 };

type Power = keyof typeof durations;

const STREAMS = streamsOf('powerUps');
const KIND_STREAMS = streamsOf('powerUps kind');
const powers = Object.keys(durations) as Power[];
const MEALS_APART = 2;
const SLOW_FACTOR = 1.6;
/** A snake sheds a third of itself. Passing through and shedding come only once they are of use. */
const SHED_SHARE = 3;
const LONG_ENOUGH = 8;

export const powerUps = defineMode({
  name: 'powerUps',
  version: 1,
  state: (game) => ({
    slow: countersFor(game),
    ghost: countersFor(game),
    double: countersFor(game),
  }),
  isValid: (game) => powers.every((power) => areCounters(game, game.state[power])),

  start: (game) => addPickup(game, 0),

  afterMeal(game, _snake, count) {
    if (count % MEALS_APART === 0) addPickup(game, count);
  },

  aim: ({ state }, { player }) => (state.ghost[player] > 0 ? { passesBodies: true } : undefined),

  points: ({ state }, { player }, points) => (state.double[player] > 0 ? points * 2 : points),

  afterFeed(game, snake) {
    const { state } = game;
    const { player, head } = snake;
    countDown(state.slow, player);
    countDown(state.ghost, player);
    countDown(state.double, player);
    // Nobody turns solid inside a body.
    if (snake.passesBodies && snake.segment(0).isGap)
      state.ghost[player] = Math.max(2, state.ghost[player]);
    const kind = game.itemAt(head)?.kind;
    if (kind === undefined) return;
    const power = powers.find((one) => one === kind);
    if (power) state[power][player] = durations[power];
    else if (kind === 'shed') game.grow(snake, -Math.floor(snake.length / SHED_SHARE));
    else return;
    game.removeItem(head);
    game.report(kind, head, snake);
  },

  /** Time is slow for everyone. */
  afterMove(game) {
    if (game.state.slow.some((moves, player) => moves > 0 && game.snakes[player].alive))
      game.scaleTime(SLOW_FACTOR);
  },

  afterRespawn({ state }, { player }) {
    for (const power of powers) state[power][player] = 0;
  },

  conditions: ({ state }) =>
    powers.flatMap((power) => conditionsOf(power, state[power], durations[power])),
});

function addPickup(game: ModeGame, count: number): void {
  const isLong = game.snakes.some(({ length }) => length >= LONG_ENOUGH);
  const kinds = isLong ? ['slow', 'double', 'ghost', 'shed'] : ['slow', 'double'];
  const kind = kinds[game.random(kinds.length, KIND_STREAMS + count)];
  const cell = game.randomCell(undefined, STREAMS + count);
  if (cell) game.addItem(cell, { kind, lifetime: crossingMoves(game) });
}

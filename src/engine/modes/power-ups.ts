import { SNAKE } from '../board.js';
import { checkFlag } from '../errors.js';
import { streamsOf } from '../random.js';
import type { GameState, Mode } from '../state.js';
import {
  areCounters,
  type Counters,
  conditionsOf,
  countDown,
  countersFor,
  withCount,
} from './counters.js';
import { crossingMoves, lasting, PLACING_TRIES } from './placing.js';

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

export const powerUps: Mode<boolean, Record<Power, Counters>> = {
  readOption: checkFlag,
  createState: (_option, game) => ({
    slow: countersFor(game),
    ghost: countersFor(game),
    double: countersFor(game),
  }),
  isValid: (game, state) => powers.every((power) => areCounters(game, state[power])),

  start: (game) => addPickup(game, 0),

  afterMeal(game, _state, meal) {
    if (meal % MEALS_APART === 0) addPickup(game, meal);
  },

  aim(_game, { ghost }, snake) {
    snake.passesBodies = ghost[snake.player] > 0;
  },

  worth: (_game, { double }, { player }, points) => (double[player] > 0 ? points * 2 : points),

  feed(game, state) {
    for (const power of powers) state[power] = countDown(game, state[power]);
    for (const snake of game.snakes) {
      if (!snake.hasMoved) continue;
      // Nobody turns solid inside a body.
      if (snake.passesBodies && snake.ahead >= SNAKE && state.ghost[snake.player] < 2)
        state.ghost = withCount(state.ghost, snake, 2);
      const kind = game.placed.at(snake.headCell)?.kind;
      const power = powers.find((one) => one === kind);
      if (!kind || (!power && kind !== 'shed')) continue;
      if (power) state[power] = withCount(state[power], snake, durations[power]);
      else game.shorten(snake, Math.floor(snake.length / SHED_SHARE));
      game.removeItem(snake.headCell);
      game.emitMoment(kind, snake.headCell, snake);
    }
  },

  /** Time is slow for everyone. */
  spawn(game, { slow }) {
    if (slow.some((moves, player) => moves > 0 && game.snakes[player].alive))
      game.tickMs *= SLOW_FACTOR;
  },

  conditions: (_game, state) =>
    powers.flatMap((power) => conditionsOf(power, state[power], durations[power])),
};

function addPickup(game: GameState, meal: number): void {
  const isLong = game.snakes.some(({ length }) => length >= LONG_ENOUGH);
  const kinds = isLong ? ['slow', 'double', 'ghost', 'shed'] : ['slow', 'double'];
  const kind = kinds[game.random(KIND_STREAMS + meal, 0, kinds.length)];
  const cell = game.randomFreeCell(STREAMS + meal, PLACING_TRIES);
  if (cell !== undefined) game.addItem(cell, { kind, ...lasting(game, crossingMoves(game)) });
}

import { FOOD } from '../board.js';
import { checkFlag } from '../errors.js';
import type { Cell } from '../geometry.js';
import { streamsOf } from '../random.js';
import type { GameState, Mode } from '../state.js';
import type { Item } from '../types.js';
import {
  areCounters,
  type Counters,
  conditionsOf,
  countDown,
  countersFor,
  withCount,
} from './counters.js';
import { allDirections, isNearHead, offsetCell, PLACING_TRIES } from './placing.js';

interface DoubledFood extends Item {
  /** Where its poisoned double was put. */
  readonly poison?: Cell;
}

const STREAMS = streamsOf('poison');
const STAGGER_STREAMS = streamsOf('poison stagger');
const POISONED_MOVES = 6;
/** The double lies within so many cells of its food, where it is in the way. */
const DOUBLE_REACH = 2;
const SAFE_DISTANCE = 2;

export const poison: Mode<boolean, { poisoned: Counters }> = {
  readOption: checkFlag,
  fields: { poison: 'cell' },
  createState: (_option, game) => ({ poisoned: countersFor(game) }),
  isValid: (game, { poisoned }) => areCounters(game, poisoned),

  afterFood(game, _state, cell, number) {
    for (let attempt = 0; attempt < PLACING_TRIES; attempt += 2) {
      const [dx, dy] = [0, 1].map(
        (axis) =>
          game.random(STREAMS + number, attempt + axis, 2 * DOUBLE_REACH + 1) - DOUBLE_REACH,
      );
      const place = offsetCell(game, cell, dx, dy);
      if (!game.isVacant(place) || isNearHead(game, place, SAFE_DISTANCE)) continue;
      game.addItem(place, { kind: 'poison' });
      game.foods.change<DoubledFood>(cell, { poison: game.grid.cellAt(place) });
      return;
    }
  },

  afterRemoval(game, _state, food: DoubledFood) {
    const cell = food.poison && game.grid.indexOf(food.poison);
    if (cell !== undefined && game.placed.at(cell)?.kind === 'poison') game.removeItem(cell);
  },

  /** It staggers at random among the safe steps, and prefers those with room ahead. */
  steer(game, { poisoned }, snake) {
    if (poisoned[snake.player] === 0) return undefined;
    const safe = allDirections.filter((direction) => game.survives(snake, direction));
    const roomy = safe.filter((direction) => hasRoomAhead(game, snake.headCell, direction));
    const choices = roomy.length > 0 ? roomy : safe;
    const choice = game.random(STAGGER_STREAMS + snake.moveNumber, snake.player, choices.length);
    return choices[choice] ?? snake.lastDirection;
  },

  move(game, state) {
    state.poisoned = countDown(game, state.poisoned);
    for (const snake of game.snakes) {
      if (!snake.hasMoved || game.placed.at(snake.headCell)?.kind !== 'poison') continue;
      game.removeItem(snake.headCell);
      game.emitMoment('poison', snake.headCell, snake);
      state.poisoned = withCount(state.poisoned, snake, POISONED_MOVES);
    }
  },

  conditions: (_game, { poisoned }) => conditionsOf('poisoned', poisoned, POISONED_MOVES),
};

/** Whether three cells that way are clear, which gives a player time when the steering comes back. */
function hasRoomAhead(game: GameState, head: number, direction: number): boolean {
  let cell = head;
  for (let step = 0; step < 3; step++) {
    cell = game.grid.neighbour(cell, direction);
    if (game.obstacleAt(cell) > FOOD) return false;
  }
  return true;
}

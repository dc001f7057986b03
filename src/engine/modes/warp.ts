import { FOOD } from '../board.js';
import { checkFlag } from '../errors.js';
import type { Cell } from '../geometry.js';
import type { GameState, Mode } from '../state.js';
import type { Item } from '../types.js';
import { allDirections, isBarrier } from './placing.js';

export interface PairedFood extends Item {
  readonly partner?: Cell;
  /** The same for both. */
  readonly pairNumber?: number;
}

export interface WarpState {
  /** The cells of foods that wait for a partner. */
  single: readonly number[];
  pairs: number;
}

/** A snake that has come out somewhere else waits so many moves, for its player to find it. */
const REST_MOVES = 2;

const isBare = (food: Item | undefined): boolean =>
  food !== undefined && !food.isSolid && !food.isFixed;

export const warp: Mode<boolean, WarpState> = {
  readOption: checkFlag,
  foodFactor: 2,
  breaksBodies: true,
  fields: { partner: 'cell', pairNumber: 'integer' },
  createState: () => ({ single: [], pairs: 0 }),
  isValid: ({ grid }, { single, pairs }) =>
    single.every((cell) => grid.has(cell)) && Number.isInteger(pairs),

  // With a way on in every direction, nobody comes out facing a wall.
  suitsFood: (game, _state, cell) =>
    allDirections.every((direction) => !isBarrier(game, game.grid.neighbour(cell, direction))),

  afterFood(_game, state, cell) {
    state.single = [...state.single, cell];
  },

  afterShift(game, state, cell) {
    const { partner } = game.foods.at(cell) as PairedFood;
    if (partner)
      game.foods.change<PairedFood>(game.grid.indexOf(partner), {
        partner: game.grid.cellAt(cell),
      });
    else state.single = [...state.single, cell];
  },

  afterRemoval(game, state, { partner }: PairedFood) {
    if (!partner) return;
    const cell = game.grid.indexOf(partner);
    game.foods.change<PairedFood>(cell, { partner: undefined, pairNumber: undefined });
    state.single = [...state.single, cell];
  },

  aim(game, _state, snake) {
    const food = snake.ahead === FOOD ? game.foods.at<PairedFood>(snake.target) : undefined;
    if (!food?.partner || !isBare(food)) return;
    const exit = game.grid.indexOf(food.partner);
    if (isBare(game.foods.at(exit)) && hasWayOut(game, exit, snake.nextDirection))
      snake.target = exit;
  },

  feed(game) {
    for (const snake of game.snakes) {
      const entrance = snake.hasEaten && game.grid.neighbour(snake.fromCell, snake.lastDirection);
      if (entrance === false || entrance === snake.headCell) continue;
      game.removeFood(entrance);
      game.emitMoment('warpIn', entrance, snake);
      game.emitMoment('warpOut', snake.headCell, snake);
      snake.restMoves = REST_MOVES;
    }
  },

  spawn(game, state) {
    if (state.single.length < 2) return;
    const isSingle = (cell: number): boolean => {
      const food = game.foods.at<PairedFood>(cell);
      return food !== undefined && !food.partner;
    };
    const waiting = [...new Set(state.single)].filter(isSingle);
    while (waiting.length >= 2) {
      const pair = waiting.splice(-2);
      for (const [index, cell] of pair.entries()) {
        const partner = game.grid.cellAt(pair[1 - index]);
        game.foods.change<PairedFood>(cell, { partner, pairNumber: state.pairs });
      }
      state.pairs++;
    }
    state.single = waiting;
  },
};

/** A food that is shut in is no exit. Its partner is then eaten where it lies. */
function hasWayOut(game: GameState, cell: number, heading: number): boolean {
  return [heading, heading + 1, heading + 3].some(
    (direction) => game.obstacleAt(game.grid.neighbour(cell, direction % 4)) <= FOOD,
  );
}

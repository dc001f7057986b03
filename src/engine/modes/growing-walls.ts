import { checkFlag } from '../errors.js';
import type { Mode } from '../state.js';
import { isInTheOpen } from './placing.js';

/** How many cells are tried. On a crowded board none of them may do, and then no wall grows. */
const TRIES = 50;
/** No wall grows within so many steps of a head. */
const SAFE_DISTANCE = 3;

export const growingWalls: Mode = {
  readOption: checkFlag,

  afterMeal(game, _state, meal) {
    const isSuitable = (cell: number): boolean => {
      const { x, y } = game.grid.cellAt(cell);
      const isFar = game.snakes.every(
        ({ head }) => Math.abs(head.x - x) + Math.abs(head.y - y) > SAFE_DISTANCE,
      );
      return isFar && isInTheOpen(game, cell);
    };
    const cell = game.randomFreeCell(-2 * meal, TRIES, isSuitable);
    if (cell !== undefined) game.addWall(cell);
  },
};

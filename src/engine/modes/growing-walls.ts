import type { Cell } from '../geometry.js';
import { stepsBetween } from '../geometry.js';
import { defineMode } from '../mode.js';
import { ring } from './shared.js';

/** How many cells are tried. On a crowded board none of them may do, and then no wall grows. */
const TRIES = 50;
/** No wall grows within so many steps of a head. */
const SAFE_DISTANCE = 3;

export const growingWalls = defineMode({
  name: 'growingWalls',
  version: 1,
  bots: { changes: 'walls', isPlainToSee: true },

  afterMeal(game, _snake, count) {
    // With free ground all round it, a block seals nothing off and makes no dead end.
    const isFair = (cell: Cell): boolean =>
      game.snakes.every(({ head }) => stepsBetween(head, cell) > SAFE_DISTANCE) &&
      ring.every(({ x, y }) => game.isFree({ x: cell.x + x, y: cell.y + y }));
    const cell = game.randomCell(isFair, -2 * count, TRIES);
    if (cell) game.addWall(cell);
  },
});

import { FREE } from '../board.js';
import { checkFlag } from '../errors.js';
import type { Cell } from '../geometry.js';
import type { GameState, Mode } from '../state.js';

/** How many cells are tried. On a crowded board none of them may do, and then no wall grows. */
const TRIES = 50;
/** No wall grows within so many steps of a head. */
const SAFE_DISTANCE = 3;

export const growingWalls: Mode = {
  readOption: checkFlag,

  afterMeal(game, _state, meal) {
    const isSuitable = (cell: Cell): boolean =>
      isFarFromHeads(game, cell) && isInTheOpen(game, cell);
    const cell = game.randomFreeCell(-2 * meal, TRIES, isSuitable);
    if (cell !== undefined) game.addWall(cell);
  },
};

function isFarFromHeads({ snakes }: GameState, { x, y }: Cell): boolean {
  return snakes.every(({ head }) => Math.abs(head.x - x) + Math.abs(head.y - y) > SAFE_DISTANCE);
}

/** With free ground all round it, a wall seals nothing off and makes no dead end. */
function isInTheOpen({ contents, grid }: GameState, { x, y }: Cell): boolean {
  return [-1, 0, 1].every((dx) =>
    [-1, 0, 1].every((dy) => contents[grid.indexOf({ x: x + dx, y: y + dy })] === FREE),
  );
}

import { type Board, FOOD, FREE } from './board.js';
import type { Cell } from './geometry.js';
import type { Rules } from './options.js';
import { draw } from './random.js';

/** The first free cell that `suits` in one stream of draws, or else the one past the edge. */
export type DrawFreeCell = (
  stream: number,
  tries: number,
  suits?: (cell: Cell) => boolean,
) => number;

/** The only part of the game that knows the seed. */
export function createDraws(board: Board, seed: number): DrawFreeCell {
  return (stream, tries, suits) => {
    for (let attempt = 0; attempt < tries; attempt++) {
      const cell = draw(seed, stream, attempt, board.size);
      if (board.contents[cell] === FREE && (!suits || suits(board.cellOf(cell)))) return cell;
    }
    return board.size;
  };
}

/** Forgets what was eaten, and serves more while `room`, the cells under no snake, allows. */
export type Restock = (food: readonly Cell[], room: number) => Cell[];

export function createRestock(board: Board, drawFreeCell: DrawFreeCell, rules: Rules): Restock {
  let served = 0;
  return (food, room) => {
    const cells = food.filter((cell) => board.contents[board.numberOf(cell)] === FOOD);
    for (; cells.length < Math.min(rules.foodCount, room); served++) {
      const scripted = rules.foodScript[served];
      let cell = scripted ? board.numberOf(scripted) : board.size;
      // The n-th food has its own list of cells to try, whatever happened before it.
      if (board.contents[cell] !== FREE) cell = drawFreeCell(served, Infinity);
      board.contents[cell] = FOOD;
      cells.push(board.cellOf(cell));
    }
    return cells;
  };
}

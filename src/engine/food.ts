import { type Board, FOOD, FREE } from './board.js';
import type { Cell } from './geometry.js';
import type { Rules } from './options.js';
import { draw } from './random.js';

/** The food on the board, and the only part of the game that knows the seed. */
export class Food {
  /** Replaced, never changed, so a caller can keep it. */
  cells: readonly Cell[] = [];
  #served = 0;
  readonly #board: Board;
  readonly #rules: Rules;
  readonly #seed: number;

  constructor(board: Board, rules: Rules, seed: number) {
    this.#board = board;
    this.#rules = rules;
    this.#seed = seed;
  }

  /** Forgets what was eaten, and serves more while `room`, the cells under no snake, allows. */
  restock(room: number): void {
    const board = this.#board;
    const cells = this.cells.filter((cell) => board.contents[board.numberOf(cell)] === FOOD);
    while (cells.length < Math.min(this.#rules.foodCount, room)) {
      const cell = this.#freeCellFor(this.#served++);
      board.contents[cell] = FOOD;
      cells.push(board.cellOf(cell));
    }
    this.cells = cells;
  }

  /** The n-th food has its own list of cells to try, whatever happened before it. */
  #freeCellFor(nth: number): number {
    const scripted = this.#rules.foodScript[nth];
    const cell = scripted ? this.#board.numberOf(scripted) : this.#board.size;
    return this.#board.contents[cell] === FREE
      ? cell
      : (this.drawFreeCell(nth, Infinity) as number);
  }

  /** The first free cell in one stream of draws that `suits`. */
  drawFreeCell(stream: number, tries: number, suits?: (cell: Cell) => boolean): number | undefined {
    const board = this.#board;
    for (let attempt = 0; attempt < tries; attempt++) {
      const cell = draw(this.#seed, stream, attempt, board.size);
      if (board.contents[cell] === FREE && (!suits || suits(board.cellOf(cell)))) return cell;
    }
    return undefined;
  }
}

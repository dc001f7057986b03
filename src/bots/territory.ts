import { BLOCKED } from './field.js';

/** On a larger board it looks only at so many of the nearest cells, to keep within a frame. */
const HORIZON = 900;

/** Which cells each of two heads can get to first. */
export class Territory {
  /** After `divide`, for each of the two: its cells, and the moves to its nearest food (0 for none). */
  readonly cells = new Int32Array(2);
  readonly movesToFood = new Int32Array(2);
  /** A cell is claimed if it holds the number of this division. */
  private readonly claims: Int32Array;
  private division = 0;
  /** Three numbers an entry: a cell, whose it is, and on which move. */
  private readonly queue = new Int32Array((HORIZON + 4) * 3);
  private readonly steps: Int32Array;

  constructor(steps: Int32Array) {
    this.steps = steps;
    this.claims = new Int32Array(steps.length / 4);
  }

  /** `first` (0 or 1) wins the cells that both reach on the same move. */
  divide(
    heads: ArrayLike<number>,
    first: number,
    now: number,
    freeAt: Int32Array,
    hasFood: Uint8Array,
  ): void {
    const { steps, claims, queue, cells, movesToFood } = this;
    const division = ++this.division;
    cells[0] = cells[1] = movesToFood[0] = movesToFood[1] = 0;
    queue[0] = heads[first];
    queue[1] = first;
    queue[3] = heads[1 - first];
    queue[4] = 1 - first;
    queue[2] = queue[5] = now;
    for (let at = 0, end = 6; at < end && end < HORIZON * 3; at += 3) {
      const side = queue[at + 1];
      const move = queue[at + 2] + 1;
      for (let step = queue[at] * 4, last = step + 4; step < last; step++) {
        const cell = steps[step];
        if (cell === BLOCKED || claims[cell] === division || freeAt[cell] > move) continue;
        claims[cell] = division;
        cells[side]++;
        if (hasFood[cell] && movesToFood[side] === 0) movesToFood[side] = move - now;
        queue[end++] = cell;
        queue[end++] = side;
        queue[end++] = move;
      }
    }
  }
}

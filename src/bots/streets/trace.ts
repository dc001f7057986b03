import { NONE, type Streets } from './streets.js';

/** Earlier than any time. */
export const NEVER = -(2 ** 29);

let lastStepId = 0;

/**
 * Where a head has been, and when. A body is the last stretch of a trace, so one trace describes
 * the body now and at any later time. Steps can be taken back, which lets a search share its work.
 */
export class Trace {
  /** The time of the head's step. */
  time = 0;
  head = NONE;
  /** The time of the last visit to each cell, and of the last touch of each junction. */
  readonly visits: Int32Array;
  readonly touches: Int32Array;
  private readonly junctions: Int32Array;
  /** A ring of five numbers a step: an id, the cell, and the three times that it overwrote. */
  private readonly steps: Int32Array;
  private readonly mask: number;

  constructor({ size, junctionCount, junctions }: Streets) {
    this.visits = new Int32Array(size).fill(NEVER);
    this.touches = new Int32Array(junctionCount).fill(NEVER);
    this.junctions = junctions;
    this.mask = 2 ** Math.ceil(Math.log2(size * 2 + 64)) - 1;
    this.steps = new Int32Array((this.mask + 1) * 5);
  }

  cellAt(time: number): number {
    return this.steps[(time & this.mask) * 5 + 1];
  }

  cellsAfter(time: number): number[] {
    const cells: number[] = [];
    while (cells.length < this.time - time) cells.push(this.cellAt(time + cells.length + 1));
    return cells;
  }

  /**
   * The fit: whether a body that begins at time `since` still lies on a cycle through all cells
   * after the move along `way`. The junction that it enters must be new to the body, or last
   * touched from the new cell's other entry. A move along the border with no other choice is free.
   */
  fits(streets: Streets, way: number, since: number): boolean {
    const entered = streets.exits[way] ^ 1;
    const touched = this.touches[this.junctions[entered]];
    if (touched < since) return true;
    const otherEntry = streets.entries[entered];
    return otherEntry === NONE || this.visits[otherEntry >> 1] === touched;
  }

  push(cell: number): void {
    lastStepId = (lastStepId + 1) | 0;
    this.record(cell, lastStepId);
  }

  private record(cell: number, id: number): void {
    const { visits, touches } = this;
    const steps = this.steps;
    const time = ++this.time;
    const at = (time & this.mask) * 5;
    const centre = this.junctions[cell * 2];
    const corner = this.junctions[cell * 2 + 1];
    steps[at] = id;
    steps[at + 1] = cell;
    steps[at + 2] = visits[cell];
    steps[at + 3] = touches[centre];
    steps[at + 4] = touches[corner];
    visits[cell] = touches[centre] = touches[corner] = time;
    this.head = cell;
  }

  /** Takes back its own steps to where the two parted, then takes the other's. */
  become(other: Trace): void {
    const steps = this.steps;
    const theirs = other.steps;
    const mask = this.mask;
    for (; this.time > 0; this.time--) {
      const at = (this.time & mask) * 5;
      if (this.time <= other.time && steps[at] === theirs[at]) break;
      const cell = steps[at + 1];
      this.visits[cell] = steps[at + 2];
      this.touches[this.junctions[cell * 2]] = steps[at + 3];
      this.touches[this.junctions[cell * 2 + 1]] = steps[at + 4];
    }
    while (this.time < other.time) {
      const at = ((this.time + 1) & mask) * 5;
      this.record(theirs[at + 1], theirs[at]);
    }
    this.head = other.head;
  }
}

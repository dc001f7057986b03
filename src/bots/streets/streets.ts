/** Marks an exit, an entry or a side that would be off the board. */
export const NONE = -1;

/** All the corners on the border count as this one junction. */
export const BORDER = 0;

/**
 * One-way streets on a free rectangle with even sides. docs/autopilot.md draws them.
 *
 * A cell is `y * width + x`. It touches two junctions: the centre of its 2×2 block, and the block's
 * corner. It has an exit that circles each, so tables have two entries a cell, called its *ways*:
 * `cell * 2` for the centre, and `cell * 2 + 1` for the corner. `way ^ 1` is the cell's other way.
 */
export class Streets {
  readonly width: number;
  readonly size: number;
  readonly junctionCount: number;
  /** By way: the junction. */
  readonly junctions: Int32Array;
  /** By way: the same way of the next cell round that junction, and of the one before. */
  readonly exits: Int32Array;
  readonly entries: Int32Array;
  /** Four entries a cell: its neighbours, whichever way the streets run. */
  readonly sides: Int32Array;
  /** Every loop has a multiple of 4 moves, so the moves between two cells are fixed, but for fours. */
  private readonly beats: Uint8Array;

  /** Even rows run left and even columns down, or all the other way if `isReversed`. */
  constructor(width: number, height: number, isReversed: boolean) {
    this.width = width;
    this.size = width * height;
    const corners = (width / 2 + 1) * (height / 2 + 1);
    this.junctionCount = corners + this.size / 4;
    this.junctions = new Int32Array(this.size * 2);
    this.sides = new Int32Array(this.size * 4);
    this.beats = new Uint8Array(this.size);
    const forward = new Int32Array(this.size * 2).fill(NONE);
    const backward = forward.slice();
    const cellAt = (x: number, y: number): number =>
      x < 0 || y < 0 || x >= width || y >= height ? NONE : y * width + x;

    for (let cell = 0; cell < this.size; cell++) {
      const x = cell % width;
      const y = (cell - x) / width;
      const isOnBorder = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      this.junctions[cell * 2] = corners + (y >> 1) * (width / 2) + (x >> 1);
      this.junctions[cell * 2 + 1] = isOnBorder
        ? BORDER
        : ((y + 1) >> 1) * (width / 2 + 1) + ((x + 1) >> 1);
      for (let side = 0; side < 4; side++) {
        this.sides[cell * 4 + side] = side & 1 ? cellAt(x, y + 2 - side) : cellAt(x + 1 - side, y);
      }
      const alongRow = cellAt(y % 2 ? x + 1 : x - 1, y);
      const alongColumn = cellAt(x, x % 2 ? y - 1 : y + 1);
      for (let kind = 0; kind < 2; kind++) {
        const next = (x + y + kind) % 2 ? alongRow : alongColumn;
        if (next === NONE) continue;
        forward[cell * 2 + kind] = next * 2 + kind;
        backward[next * 2 + kind] = cell * 2 + kind;
      }
      const beat = y % 2 ? x + y : y - x;
      this.beats[cell] = (isReversed ? -beat : beat) & 3;
    }
    this.exits = isReversed ? backward : forward;
    this.entries = isReversed ? forward : backward;
  }

  /** The way from a cell to its neighbour, or `NONE` if that is against the street. */
  wayBetween(from: number, to: number): number {
    if (this.exits[from * 2] >> 1 === to) return from * 2;
    return this.exits[from * 2 + 1] >> 1 === to ? from * 2 + 1 : NONE;
  }

  /** The moves that it would take with no streets. */
  distance(from: number, to: number): number {
    const { width } = this;
    return (
      Math.abs((from % width) - (to % width)) +
      Math.abs(Math.floor(from / width) - Math.floor(to / width))
    );
  }

  /** Whether the streets could lead from one cell to the other in exactly so many moves. */
  allows(from: number, to: number, moves: number): boolean {
    return ((this.beats[from] + moves - this.beats[to]) & 3) === 0;
  }
}

// One-way streets on a free rectangle with even sides. docs/autopilot.md draws them.
//
// A cell is `y * width + x`. It touches two junctions: the centre of its 2×2 block, and a corner of
// that block. Two arcs (directed edges) leave the cell, one round each junction. They are numbered
// `cell * 2` for the centre and `cell * 2 + 1` for the corner.

/** No such cell or arc, as when it would be off the board. */
export const NONE = -1;

/** All the corners on the border count as this one junction. */
export const BORDER = 0;

/** Unlike `% 4`, never negative. */
function modulo4(value: number): number {
  return value & 3;
}

function half(value: number): number {
  return Math.floor(value / 2);
}

/** The streets as a directed graph, in lookup tables. */
export class Streets {
  readonly width: number;
  readonly size: number;
  readonly junctionCount: number;
  /** By arc: the junction that it goes round. */
  readonly junctions: Int32Array;
  /** By arc: the next and the previous arc round the same junction, or `NONE`. */
  readonly nextArcs: Int32Array;
  readonly previousArcs: Int32Array;
  /** Four entries a cell: right, down, left and up. */
  private readonly neighbours: Int32Array;
  /** By cell: a number from 0 to 3. Every move along a street adds 1 to it, modulo 4. */
  private readonly phases: Uint8Array;

  /** Even rows run left and even columns down, or all the other way if `isReversed`. */
  constructor(width: number, height: number, isReversed: boolean) {
    this.width = width;
    this.size = width * height;
    const blocksPerRow = width / 2;
    const cornersPerRow = blocksPerRow + 1;
    const cornerCount = cornersPerRow * (height / 2 + 1);
    this.junctionCount = cornerCount + this.size / 4;
    this.junctions = new Int32Array(this.size * 2);
    this.neighbours = new Int32Array(this.size * 4);
    this.phases = new Uint8Array(this.size);
    const forward = new Int32Array(this.size * 2).fill(NONE);
    const backward = forward.slice();
    const cellAt = (x: number, y: number): number =>
      x < 0 || y < 0 || x >= width || y >= height ? NONE : y * width + x;

    for (let cell = 0; cell < this.size; cell++) {
      const x = cell % width;
      const y = (cell - x) / width;
      // The corners are numbered first, then the centres.
      const isOnBorder = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      const corner = isOnBorder ? BORDER : half(y + 1) * cornersPerRow + half(x + 1);
      this.junctions[this.cornerArc(cell)] = corner;
      this.junctions[this.centreArc(cell)] = cornerCount + half(y) * blocksPerRow + half(x);

      this.neighbours[cell * 4] = cellAt(x + 1, y);
      this.neighbours[cell * 4 + 1] = cellAt(x, y + 1);
      this.neighbours[cell * 4 + 2] = cellAt(x - 1, y);
      this.neighbours[cell * 4 + 3] = cellAt(x, y - 1);

      const alongRow = cellAt(y % 2 === 0 ? x - 1 : x + 1, y);
      const alongColumn = cellAt(x, x % 2 === 0 ? y + 1 : y - 1);
      for (let kind = 0; kind < 2; kind++) {
        const next = (x + y + kind) % 2 === 0 ? alongColumn : alongRow;
        if (next === NONE) continue;
        forward[this.arcFrom(cell, kind)] = this.arcFrom(next, kind);
        backward[this.arcFrom(next, kind)] = this.arcFrom(cell, kind);
      }

      const phase = y % 2 === 0 ? y - x : y + x;
      this.phases[cell] = modulo4(isReversed ? -phase : phase);
    }
    this.nextArcs = isReversed ? backward : forward;
    this.previousArcs = isReversed ? forward : backward;
  }

  // The searches' inner loops call these. V8 inlines them best as methods that call nothing else.

  /** `kind` is 0 for the arc round the centre, and 1 for the arc round the corner. */
  arcFrom(cell: number, kind: number): number {
    return cell * 2 + kind;
  }

  centreArc(cell: number): number {
    return cell * 2;
  }

  cornerArc(cell: number): number {
    return cell * 2 + 1;
  }

  /** The cell that an arc leaves. `NONE` stays `NONE`. */
  cellOfArc(arc: number): number {
    return arc >> 1;
  }

  /** The other arc that leaves the same cell. */
  otherArc(arc: number): number {
    return arc ^ 1;
  }

  /** The junction at the centre of the cell's block. */
  centreOf(cell: number): number {
    return this.junctions[cell * 2];
  }

  /** The junction at the cell's corner of its block. */
  cornerOf(cell: number): number {
    return this.junctions[cell * 2 + 1];
  }

  /** The adjacent cell in a direction from 0 to 3, ignoring the streets, or `NONE`. */
  neighbour(cell: number, direction: number): number {
    return this.neighbours[cell * 4 + direction];
  }

  /** The cell that an arc leads to, or `NONE`. */
  target(arc: number): number {
    return this.nextArcs[arc] >> 1;
  }

  /** A move goes round one junction and comes to a new one: its target's other junction. */
  junctionEntered(arc: number): number {
    return this.junctions[this.nextArcs[arc] ^ 1];
  }

  /** The arc from a cell to its neighbour, or `NONE` if that move is against the street. */
  arcBetween(from: number, to: number): number {
    if (this.target(this.centreArc(from)) === to) return this.centreArc(from);
    if (this.target(this.cornerArc(from)) === to) return this.cornerArc(from);
    return NONE;
  }

  /** The Manhattan distance, which ignores the streets. */
  distance(from: number, to: number): number {
    const { width } = this;
    return (
      Math.abs((from % width) - (to % width)) +
      Math.abs(Math.floor(from / width) - Math.floor(to / width))
    );
  }

  /** All street paths between two cells have the same length modulo 4. Whether `moves` has it. */
  isPossibleLength(from: number, to: number, moves: number): boolean {
    return modulo4(this.phases[from] + moves) === this.phases[to];
  }
}

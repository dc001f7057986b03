// One-way streets on a free rectangle. docs/autopilot.md draws them.
//
// A cell is `y * width + x`. It touches two junctions: the centre of its block of 2×2 squares, and a
// corner of that block. Two arcs (directed edges) leave the cell, one round each junction. They are
// numbered `cell * 2` for the centre and `cell * 2 + 1` for the corner.
import { type Layout, ringOf, squareColumn, squareRow, twinsOf } from './layout.js';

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

function cellAt({ width, height }: Layout, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? NONE : y * width + x;
}

/** The cell that an arc from (x, y) leads to. The ring is left out. */
function exitFrom(layout: Layout, x: number, y: number, kind: number, isReversed: boolean): number {
  const column = squareColumn(layout, x);
  const row = squareRow(layout, y);
  const nextX = (row % 2 === 0) === isReversed ? x + 1 : x - 1;
  const nextY = (column % 2 === 0) === isReversed ? y - 1 : y + 1;
  // A square of several cells is crossed to its far end before it can be left.
  const mustCrossColumn = squareColumn(layout, nextX) === column;
  const mustCrossRow = squareRow(layout, nextY) === row;
  const isAlongColumn =
    mustCrossColumn === mustCrossRow
      ? ((column + row + kind) % 2 === 0) !== isReversed
      : mustCrossRow;
  if (row < 0 || (isAlongColumn && squareRow(layout, nextY) < 0)) return NONE;
  return isAlongColumn ? cellAt(layout, x, nextY) : cellAt(layout, nextX, y);
}

/** The streets as a directed graph, in lookup tables. */
export class Streets {
  readonly width: number;
  readonly size: number;
  /** How many cells a cycle passes: all of them, or all but one twin. */
  readonly cycleLength: number;
  /** The two cells of which a cycle passes either one, or none. */
  readonly twins: readonly number[];
  /** Two paths between the same cells differ by a multiple of this many moves. */
  readonly lengthStep: number;
  readonly junctionCount: number;
  /** By arc: the junction that it goes round. */
  readonly junctions: Int32Array;
  /** By arc: the next and the previous arc round the same junction, or `NONE`. */
  readonly nextArcs: Int32Array;
  readonly previousArcs: Int32Array;
  /** By arc: the other cell from which its target is entered, or `NONE` if the move is forced. */
  readonly otherEntries: Int32Array;
  /** Four entries a cell: right, down, left and up. */
  private readonly neighbours: Int32Array;
  /** By cell: a number from 0 to 3. With even sides, a move along a street adds 1, modulo 4. */
  private readonly phases: Uint8Array;
  private readonly hasEvenSides: boolean;

  /** Even rows of squares run left and even columns down, or all the other way if `isReversed`. */
  constructor(layout: Layout, isReversed: boolean) {
    const { width, height } = layout;
    this.width = width;
    this.size = width * height;
    this.twins = twinsOf(layout);
    this.cycleLength = this.twins.length > 0 ? this.size - 1 : this.size;
    // A grid has two colours, like a chessboard, except across a wrapping edge of odd length.
    this.lengthStep = layout.hasRing ? 1 : 2;
    this.hasEvenSides = width % 2 === 0 && height % 2 === 0;
    const blocksPerRow = half(width);
    const blocksPerColumn = half(height);
    const cornersPerRow = blocksPerRow + 1;
    const cornerCount = cornersPerRow * (blocksPerColumn + 1);
    this.junctionCount = cornerCount + blocksPerRow * blocksPerColumn;
    this.junctions = new Int32Array(this.size * 2);
    this.neighbours = new Int32Array(this.size * 4);
    this.phases = new Uint8Array(this.size);
    const squares = new Int32Array(this.size);

    for (let cell = 0; cell < this.size; cell++) {
      const x = cell % width;
      const y = (cell - x) / width;
      // The ring is part of the top left square.
      const isOnRing = squareRow(layout, y) < 0;
      const column = isOnRing ? 0 : squareColumn(layout, x);
      const row = isOnRing ? 0 : squareRow(layout, y);
      squares[cell] = row * width + column;

      // The corners are numbered first, then the centres.
      const isOnBorder =
        column === 0 ||
        row === 0 ||
        column === blocksPerRow * 2 - 1 ||
        row === blocksPerColumn * 2 - 1;
      const corner = isOnBorder ? BORDER : half(row + 1) * cornersPerRow + half(column + 1);
      this.junctions[this.cornerArc(cell)] = corner;
      this.junctions[this.centreArc(cell)] = cornerCount + half(row) * blocksPerRow + half(column);

      this.neighbours[cell * 4] = cellAt(layout, x + 1, y);
      this.neighbours[cell * 4 + 1] = cellAt(layout, x, y + 1);
      this.neighbours[cell * 4 + 2] = cellAt(layout, x - 1, y);
      this.neighbours[cell * 4 + 3] = cellAt(layout, x, y - 1);

      const phase = y % 2 === 0 ? y - x : y + x;
      this.phases[cell] = modulo4(isReversed ? -phase : phase);
    }
    this.nextArcs = this.linkArcs(layout, isReversed);
    this.previousArcs = this.linkArcs(layout, !isReversed);
    this.otherEntries = this.findOtherEntries(squares);
  }

  /** `squares` has each cell's square. A move within one square counts as forced. */
  private findOtherEntries(squares: Int32Array): Int32Array {
    const entries = new Int32Array(this.size * 2).fill(NONE);
    for (let arc = 0; arc < entries.length; arc++) {
      const target = this.target(arc);
      if (target === NONE || squares[target] === squares[this.cellOfArc(arc)]) continue;
      entries[arc] = this.cellOfArc(this.previousArcs[this.otherArc(this.nextArcs[arc])]);
    }
    return entries;
  }

  /** By arc: the arc that follows it round the same junction, or `NONE`. */
  private linkArcs(layout: Layout, isReversed: boolean): Int32Array {
    const { width } = this;
    const links = new Int32Array(this.size * 2).fill(NONE);
    for (let cell = 0; cell < this.size; cell++) {
      const x = cell % width;
      for (let kind = 0; kind < 2; kind++) {
        const next = exitFrom(layout, x, (cell - x) / width, kind, isReversed);
        if (next !== NONE) links[this.arcFrom(cell, kind)] = this.arcFrom(next, kind);
      }
    }
    const ring = isReversed ? ringOf(layout).reverse() : ringOf(layout);
    for (let index = 1; index < ring.length; index++)
      links[this.centreArc(ring[index - 1])] = this.centreArc(ring[index]);
    return links;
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

  /** With even sides, all street paths between two cells have the same length modulo 4. */
  isPossibleLength(from: number, to: number, moves: number): boolean {
    return !this.hasEvenSides || modulo4(this.phases[from] + moves) === this.phases[to];
  }
}

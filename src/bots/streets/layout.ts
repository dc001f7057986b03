// Fits the streets, which need even sides, onto any rectangle. docs/autopilot.md draws how.
import type { Cell } from '../../engine/index.js';

/** For a side that needs no double line. No coordinate reaches it. */
const NO_LINE = 2 ** 29;

/**
 * A rectangle as a grid of squares with even sides. A square is one cell, except where two
 * neighbouring columns or rows count as one double line.
 */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The first of the two columns, and of the two rows, that count as one. */
  readonly doubleColumn: number;
  readonly doubleRow: number;
  /** Whether the top row is a one-way ring through the wrapping edge, in place of a double row. */
  readonly hasRing: boolean;
}

/** Keeps the double lines off the body if it can, so that a straight start lies on the streets. */
export function chooseLayout(
  width: number,
  height: number,
  hasRing: boolean,
  body: readonly Cell[],
): Layout {
  const columnsUsed = new Set<number>();
  const rowsUsed = new Set<number>();
  for (let index = 1; index < body.length; index++) {
    const { x, y } = body[index];
    if (x === body[index - 1].x) columnsUsed.add(x);
    else rowsUsed.add(y);
  }
  // The ring joins the streets between the first two columns, so they must stay apart.
  const doubleColumn = chooseDoubleLine(width, hasRing ? 1 : 0, columnsUsed);
  const doubleRow = hasRing ? NO_LINE : chooseDoubleLine(height, 0, rowsUsed);
  return { width, height, doubleColumn, doubleRow, hasRing };
}

/** The line from `first` on that is nearest to the middle, and that the body does not run along. */
function chooseDoubleLine(side: number, first: number, linesUsed: ReadonlySet<number>): number {
  if (side % 2 === 0) return NO_LINE;
  const middle = (side - 1) / 2;
  const lines = Array.from({ length: side - 1 - first }, (_, index) => first + index);
  lines.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return lines.find((line) => !linesUsed.has(line) && !linesUsed.has(line + 1)) ?? lines[0];
}

/** The column of the squares that holds this column of cells. */
export function squareColumn({ doubleColumn }: Layout, x: number): number {
  return x > doubleColumn ? x - 1 : x;
}

/** The row of the squares that holds this row of cells. It is -1 for the ring. */
export function squareRow({ doubleRow, hasRing }: Layout, y: number): number {
  return hasRing || y > doubleRow ? y - 1 : y;
}

/**
 * The two cells that stand in for each other, or none. Where the double lines cross, the street
 * goes from one corner of a 2×2 square to the opposite one, through either of the other two.
 */
export function twinsOf({ width, doubleColumn, doubleRow }: Layout): number[] {
  if (doubleColumn === NO_LINE || doubleRow === NO_LINE) return [];
  const topLeft = doubleRow * width + doubleColumn;
  return (doubleColumn + doubleRow) % 2 === 0
    ? [topLeft, topLeft + width + 1]
    : [topLeft + 1, topLeft + width];
}

/** The cells of the ring in order, between the two cells of the second row that it joins. */
export function ringOf({ width, hasRing }: Layout): number[] {
  if (!hasRing) return [];
  const topRow = Array.from({ length: width }, (_, index) => (index + 1) % width);
  return [width + 1, ...topRow, width];
}

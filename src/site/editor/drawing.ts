// Changes to a map. Each returns new rows, so that the old ones can be kept for undo.
import { type Cell, directions, type Pose } from '../../engine/index.js';

export const tools = ['wall', 'erase', 'portal', 'head', 'food'] as const;
export type Tool = (typeof tools)[number];

export const MIN_SIDE = 2;
export const MAX_SIDE = 40;

type Rows = readonly string[];

/** Clockwise, as `directions` are. */
const HEADS = '>v<^';
const HEAD = /[>v<^]/g;

export function withSign(rows: Rows, { x, y }: Cell, sign: string): string[] {
  return rows.with(y, rows[y].slice(0, x) + sign + rows[y].slice(x + 1));
}

const without = (rows: Rows, signs: RegExp): string[] => rows.map((row) => row.replace(signs, '.'));

export const withoutHeads = (rows: Rows): string[] => without(rows, HEAD);

export function withHead(rows: Rows, head: Pose): string[] {
  return withSign(withoutHeads(rows), head, HEADS[directions.indexOf(head.heading)]);
}

/** The same for two maps with the same heads in the same places. */
export function headsIn(rows: Rows): string {
  return rows
    .flatMap((row, y) => [...row.matchAll(HEAD)].map(({ 0: sign, index: x }) => [sign, x, y]))
    .join();
}

/** The digit that waits for its partner, or else the first that is free. */
function nextPortal(rows: Rows): string | undefined {
  const all = rows.join('');
  const withCount = (count: number): string | undefined =>
    [...'123456789'].find((digit) => all.split(digit).length - 1 === count);
  return withCount(1) ?? withCount(0);
}

export function painted(rows: Rows, cell: Cell, tool: Tool): Rows {
  const sign = rows[cell.y][cell.x];
  switch (tool) {
    case 'wall':
      return withSign(rows, cell, '#');
    case 'erase':
      return withSign(rows, cell, '.');
    case 'portal':
      return withSign(rows, cell, /\d/.test(sign) ? '.' : (nextPortal(rows) ?? sign));
    case 'head':
      return withHead(rows, { ...cell, heading: directions[(HEADS.indexOf(sign) + 1) % 4] });
    case 'food':
      return withSign(without(rows, /\*/g), cell, '*');
  }
}

export function resized(rows: Rows, width: number, height: number): string[] {
  return Array.from({ length: height }, (_, y) =>
    (rows[y] ?? '').padEnd(width, '.').slice(0, width),
  );
}

/** The cells after `from` up to `to`, so that a quick stroke leaves no gaps. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

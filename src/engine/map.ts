import { listOf, OptionError, refuse, rowAndColumn, whole } from './checks.js';
import { type Cell, directions, type Pose } from './geometry.js';

export const MAX_SIDE = 1000;

/** In the order of `directions`. */
const headSigns = '>v<^';

/** A map taken apart: what stays on the board, and what only starts there. */
interface ReadMap {
  /** Free cells, walls and portals. */
  readonly rows: string[];
  readonly heads: Pose[];
  readonly food: Cell[];
}

export function readMap(map: readonly string[]): ReadMap {
  const heads: Pose[] = [];
  const food: Cell[] = [];
  const rows = listOf('map', map, 2, MAX_SIDE, (row, name, y) => {
    if (typeof row !== 'string') refuse(name, 'text', row);
    const width = whole('the width of map', map[0].length, 2, MAX_SIDE);
    const terrain = row.replace(/[^.#1-9]/gu, (sign, x: number) => {
      const heading = directions[headSigns.indexOf(sign)];
      if (heading) heads.push({ x, y, heading });
      else if (sign === '*') food.push({ x, y });
      else refuse(`map ${rowAndColumn({ x, y })}`, 'one of . # ^ v < > * 1-9', sign);
      return '.';
    });
    if (row.length !== width) refuse(`map row ${y + 1}`, `${width} signs long`, row.length);
    return terrain;
  });
  return { rows, heads, food };
}

/** Turns the free cells of the outer ring into wall. */
export function withWallRing(rows: readonly string[]): string[] {
  return rows.map((row, y) => row.replace(y % (rows.length - 1) ? /^\.|\.$/g : /\./g, '#'));
}

/** The map's portals, two by two. Throws unless each has exactly one partner and stands alone. */
export function portalPairs(rows: readonly string[], wraps: boolean): [Cell, Cell][] {
  const pairs: Cell[][] = [];
  const fail = ({ x, y }: Cell, problem: string): never => {
    throw new OptionError(`map ${rowAndColumn({ x, y })}: portal ${rows[y][x]} ${problem}`);
  };
  const after = (index: number, size: number): number => (wraps ? (index + 1) % size : index + 1);
  rows.forEach((row, y) => {
    for (const { 0: digit, index: x } of row.matchAll(/\d/g)) {
      const beside = `${row[after(x, row.length)]}${rows[after(y, rows.length)]?.[x]}`;
      if (/\d/.test(beside)) fail({ x, y }, 'must not be beside another portal');
      pairs[+digit] ??= [];
      if (pairs[+digit].push({ x, y }) > 2) fail({ x, y }, 'must appear twice, not more');
    }
  });
  return pairs
    .filter(Boolean)
    .map(([one, other]) => [one, other ?? fail(one, 'must appear twice, not once')]);
}

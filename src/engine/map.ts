import {
  checkLength,
  checkList,
  OptionError,
  type OptionErrorCode,
  rowAndColumn,
  throwInvalid,
} from './errors.js';
import { type Cell, directions, type Pose } from './geometry.js';
import type { PieceRule } from './mode.js';
import type { MapPiece } from './options.js';

export const MAX_SIDE = 1000;

/** In the order of `directions`. */
const HEAD_SIGNS = '>v<^';

/** A map taken apart: what stays on the board, and what only starts there. */
interface ParsedMap {
  /** Free cells, walls and portals. */
  readonly rows: string[];
  readonly heads: Pose[];
  readonly food: Cell[];
  readonly pieces: MapPiece[];
}

export function parseMap(map: readonly string[], signs: readonly PieceRule[]): ParsedMap {
  const heads: Pose[] = [];
  const food: Cell[] = [];
  const pieces: MapPiece[] = [];
  const rows = checkList('map', map, 2, MAX_SIDE, (row, path, y) => {
    if (typeof row !== 'string') throwInvalid({ code: 'wrongType', option: path }, 'text', row);
    const width = map[0].length;
    checkLength('map[0]', width, 2, MAX_SIDE);
    const terrain = row.replace(/[^.#1-9]/gu, (sign, x: number) => {
      const cell = { x, y };
      const piece = signs.find((one) => one.sign === sign);
      if (HEAD_SIGNS.includes(sign)) {
        heads.push({ ...cell, heading: directions[HEAD_SIGNS.indexOf(sign)] });
      } else if (sign === '*') {
        food.push(cell);
      } else if (piece) {
        const { kind, direction } = piece;
        pieces.push({ ...cell, kind, ...(direction && { direction }) });
      } else {
        const problem = { code: 'unknownSign', option: 'map', cell } as const;
        const expected = `one of . # ^ v < > * 1-9 ${signs.map((one) => one.sign).join(' ')}`;
        throwInvalid(problem, expected, sign, `map ${rowAndColumn(cell)}`);
      }
      return '.';
    });
    if (row.length !== width) {
      const cell = { x: Math.min(row.length, width), y };
      const problem = { code: 'raggedRow', option: 'map', cell, allowed: [width] } as const;
      throwInvalid(problem, `${width} signs long`, row.length, `map row ${y + 1}`);
    }
    return terrain;
  });
  return { rows, heads, food, pieces };
}

/** Turns the free cells of the outer ring into wall. */
export function withWallRing(rows: readonly string[]): string[] {
  return rows.map((row, y) => {
    const isTopOrBottom = y === 0 || y === rows.length - 1;
    return row.replace(isTopOrBottom ? /\./g : /^\.|\.$/g, '#');
  });
}

/** The map's portals, two by two. Throws unless each has exactly one partner and stands alone. */
export function findPortals(rows: readonly string[], wraps: boolean): [Cell, Cell][] {
  function fail(code: OptionErrorCode, cell: Cell, rule: string): never {
    const message = `map ${rowAndColumn(cell)}: portal ${rows[cell.y][cell.x]} ${rule}`;
    throw new OptionError(message, { code, option: 'map', cell });
  }
  const isPortal = (x: number, y: number): boolean =>
    /\d/.test(wraps ? rows[y % rows.length][x % rows[0].length] : (rows[y]?.[x] ?? ''));

  const cellsByDigit: Record<string, Cell[]> = {};
  for (const [y, row] of rows.entries()) {
    for (const { 0: digit, index: x } of row.matchAll(/\d/g)) {
      if (isPortal(x + 1, y) || isPortal(x, y + 1)) {
        fail('touchingPortals', { x, y }, 'must not be beside another portal');
      }
      cellsByDigit[digit] ??= [];
      cellsByDigit[digit].push({ x, y });
      if (cellsByDigit[digit].length > 2) {
        fail('crowdedPortal', { x, y }, 'must appear twice, not more');
      }
    }
  }
  return Object.values(cellsByDigit).map(([one, other]) => {
    if (!other) fail('lonePortal', one, 'must appear twice, not once');
    return [one, other];
  });
}

/** Whether there are walls or portals inside the outer ring. */
export function hasObstacles(rows: readonly string[]): boolean {
  return rows.slice(1, -1).some((row) => /[^.]/.test(row.slice(1, -1)));
}

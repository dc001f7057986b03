// Changes to a map. Each returns new rows, so that the old ones can be kept for undo.
import {
  builtInPieces,
  type Cell,
  directions,
  type MapPiece,
  type Pose,
  resolveRules,
} from '../../engine/index.js';
import { type Level, optionsOf } from '../../formats/level.js';

export const basicTools = ['wall', 'erase', 'portal', 'head', 'food'] as const;

/** One of the `basicTools`, or the kind of a mode's piece. */
export type Tool = string;

export const MIN_SIDE = 2;
export const MAX_SIDE = 40;

type Rows = readonly string[];

/** Clockwise, as `directions` are. */
const HEADS = '>v<^';
const HEAD = /[>v<^]/g;

export function withSign(rows: Rows, { x, y }: Cell, sign: string): string[] {
  return rows.map((row, index) => (index === y ? row.slice(0, x) + sign + row.slice(x + 1) : row));
}

const without = (rows: Rows, signs: RegExp): string[] => rows.map((row) => row.replace(signs, '.'));

const withoutHeads = (rows: Rows): string[] => without(rows, HEAD);

function withHead(rows: Rows, head: Pose): string[] {
  return withSign(withoutHeads(rows), head, HEADS[directions.indexOf(head.heading)]);
}

/** The same for two maps with the same heads in the same places. */
function headsIn(rows: Rows): string {
  return rows
    .flatMap((row, y) => [...row.matchAll(HEAD)].map(({ 0: sign, index: x }) => [sign, x, y]))
    .join();
}

/** The digit that waits for its partner, or else the first that is free. */
export function nextPortal(rows: Rows): string | undefined {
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
    default: {
      // A piece on its own kind takes its next form, such as a quarter turn.
      const signs = builtInPieces.filter(({ kind }) => kind === tool).map((piece) => piece.sign);
      return withSign(rows, cell, signs[(signs.indexOf(sign) + 1) % signs.length]);
    }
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

function withWallsDrawn(level: Level): string[] {
  const { map } = resolveRules(optionsOf(level));
  return level.map.map((row, y) =>
    row.replace(/./g, (sign, x: number) => (map[y][x] === '#' ? '#' : sign)),
  );
}

/**
 * A level file may say in options what the editor says in its map, and painting must have the last
 * word. This gives the same game with its size, its ring of walls, its pieces and a lone snake's start in the map.
 */
export function paintable(level: Level): Level {
  const { width: _width, height: _height, walled, starts, pieces = [], ...rest } = level;
  const signOf = ({ kind, direction }: MapPiece): string =>
    builtInPieces.find(
      (one) => one.kind === kind && (!one.direction || one.direction === direction),
    )?.sign ?? '.';
  const map = pieces.reduce(
    (rows, piece) => withSign(rows, piece, signOf(piece)),
    walled ? withWallsDrawn(level) : level.map,
  );
  if (!starts) return { ...rest, map };
  // A map cannot show a bent body, and it numbers its heads in reading order, whatever `starts` says.
  if (starts.length > 1 || starts[0].body) return { ...rest, map: withoutHeads(map), starts };
  return { ...rest, map: withHead(map, starts[0]) };
}

/** Once a head is painted or erased, the map alone says who starts where. */
export function withStartsFor(level: Level, map: Level['map']): Level {
  const { starts: _starts, players: _players, ...rest } = level;
  return headsIn(map) === headsIn(level.map) ? level : rest;
}

import { listOf, oneOf, refuse, whole } from './checks.js';
import { type Cell, directions } from './geometry.js';
import { MAX_SIDE, type ReadMap, readMap, withWallRing } from './map.js';
import type { GameOptions, Rules } from './options.js';
import { presetNamed } from './presets.js';
import { difficulties, readSpeed } from './speed.js';
import { fairStarts } from './starts.js';

const MAX_PLAYERS = 8;

const optionNames =
  'preset seed width height map walled edges tail starts startLength players foodCount foodScript points speed difficulty goal'.split(
    ' ',
  );

/** Fills in the preset and checks each option. Equal games give equal rules, field for field. */
export function resolveRules(options: GameOptions = {}): Rules {
  if (typeof options !== 'object' || !options) refuse('options', 'an object', options);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name] of given) oneOf('an option', name, optionNames);
  const preset = presetNamed(options.preset).options;
  const all: GameOptions = {
    walled: false,
    foodCount: 1,
    foodScript: [],
    difficulty: 'normal',
    ...preset,
    // A map is a whole board, so it replaces the preset's size and walls.
    ...(options.map && { width: undefined, height: undefined, walled: false }),
    ...Object.fromEntries(given),
  };

  const { rows, heads, food } = readBoard(all);
  const [width, height] = [rows[0].length, rows.length];
  const walled = oneOf('walled', all.walled, [true, false]);
  const map = walled ? withWallRing(rows) : rows;
  const readCell = (cell: Cell, name: string): Cell => ({
    x: whole(`${name}.x`, cell?.x, 0, width - 1),
    y: whole(`${name}.y`, cell.y, 0, height - 1),
  });

  // The preset's length gives way to a tiny board. A length that was asked for does not.
  const longest = options.startLength === undefined ? Math.max(width, height) : Infinity;
  const startLength = Math.min(longest, whole('startLength', all.startLength, 1, MAX_SIDE));
  if (heads.length && options.starts) refuse('starts', 'left out when map has heads', all.starts);
  const placed = heads.length ? heads : options.starts;
  const players = whole(
    'players',
    all.players === undefined ? placed?.length || 1 : all.players,
    1,
    MAX_PLAYERS,
  );
  if (placed?.length && placed.length !== players) {
    refuse('players', `${placed.length}, one for each head`, players);
  }
  const isPresetBoard = players === 1 && width === preset.width && height === preset.height;
  const starts =
    placed !== undefined
      ? placed
      : isPresetBoard
        ? preset.starts
        : fairStarts({ map, startLength }, players);

  return {
    map,
    starts: listOf('starts', starts, 1, MAX_PLAYERS, (start, name) => ({
      ...readCell(start, name),
      heading: oneOf(`${name}.heading`, start.heading, directions),
    })),
    startLength,
    edges: oneOf('edges', all.edges, ['solid', 'wrap'] as const),
    tail: oneOf('tail', all.tail, ['solid', 'yields'] as const),
    foodCount: whole('foodCount', all.foodCount, 1, 1000),
    foodScript: food.concat(listOf('foodScript', all.foodScript, 0, 1e6, readCell)),
    points: whole('points', all.points, 1, 1e6),
    speed: readSpeed(all.speed),
    difficulty: oneOf('difficulty', all.difficulty, difficulties),
    goal: all.goal === undefined ? undefined : whole('goal', all.goal, 1, 1e6),
  };
}

function readBoard({ map, width, height }: GameOptions): ReadMap {
  if (map === undefined) {
    const row = '.'.repeat(whole('width', width, 2, MAX_SIDE));
    return { rows: Array(whole('height', height, 2, MAX_SIDE)).fill(row), heads: [], food: [] };
  }
  const board = readMap(map);
  const matchMap = (name: string, asked: number | undefined, size: number): void => {
    if ((asked ?? size) !== size) refuse(name, `${size}, as in map`, asked);
  };
  matchMap('width', width, map[0].length);
  matchMap('height', height, map.length);
  return board;
}

import {
  checkFields,
  checkFlag,
  checkInteger,
  checkList,
  checkObject,
  checkOneOf,
  throwInvalid,
} from './errors.js';
import { fairStarts } from './fair-starts.js';
import { type Cell, directions } from './geometry.js';
import { MAX_SIDE, parseMap, withWallRing } from './map.js';
import type { PieceRule } from './mode.js';
import {
  builtInNames,
  builtInPieces,
  defaultsOfModes,
  fixesFor,
  type ModeOptions,
  piecesWith,
  readFixes,
  readModeOptions,
  readOwnModes,
} from './mode-options.js';
import type { BasicOptions, BasicRules, MapPiece, Start } from './options.js';
import { presetNames, presets } from './presets.js';
import { difficulties, readSpeed } from './speed.js';

/** Everything but the seed that decides a game, with no reference to a preset. */
export interface Rules extends BasicRules, ModeOptions {}

/** Every option is optional, and overrides the preset. */
export interface GameOptions extends BasicOptions, ModeOptions {}

export const MAX_PLAYERS = 32;
const MAX_CELLS = MAX_SIDE ** 2;

const optionNames = [
  ...['preset', 'seed', 'players', 'map', 'pieces', 'modes', 'fixes', 'stepwise', 'wideSeed'],
  ...Object.keys(presets.standard),
  ...builtInNames,
];

/** Options that have all of these are a game's own rules, which may be from before a fix. */
const wholeRules = [
  'map',
  'starts',
  'startLength',
  'edges',
  'tail',
  'foodCount',
  'foodScript',
  'points',
  'speed',
];

/** Fills in the preset and checks each option. Equal games give equal rules, field for field. */
export function resolveRules(options: GameOptions = {}): Rules {
  const entries = Object.entries(checkObject('options', options));
  const given: GameOptions = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  checkFields('an option', given, optionNames);
  const { preset: presetName = 'standard' } = given;
  const preset = presets[checkOneOf('preset', presetName, presetNames)];
  const players = checkInteger('players', given.players ?? 1, 1, MAX_PLAYERS);
  const modes = readOwnModes(given.modes);
  const all: GameOptions = {
    ...preset,
    ...defaultsOfModes(given, modes, given.starts?.length ?? players),
    // A map is a whole board, so it replaces the preset's size and walls.
    ...(given.map && { walled: false }),
    ...given,
  };

  const signs = modes.length > 0 ? piecesWith(modes) : builtInPieces;
  const parsed = parseMap(all.map === undefined ? emptyMap(all) : all.map, signs);
  const { rows, heads, food } = parsed;
  const map = checkFlag('walled', all.walled) ? withWallRing(rows) : rows;
  const width = map[0].length;
  const height = map.length;

  // The preset's length gives way to a tiny board. A length that was asked for does not.
  const longest = given.startLength ? MAX_SIDE : Math.max(width, height);
  const startLength = Math.min(longest, checkInteger('startLength', all.startLength, 1, MAX_SIDE));
  let starts = given.starts ?? (heads.length > 0 ? heads : undefined);
  const isStartGiven = starts !== undefined;
  if (starts === undefined) {
    const isPresetBoard = players === 1 && width === preset.width && height === preset.height;
    starts = isPresetBoard ? preset.starts : fairStarts(map, startLength, players);
  }

  const rules: BasicRules = {
    map,
    starts: checkList('starts', starts, 1, MAX_PLAYERS, (start, path) =>
      readStart(start, path, map),
    ),
    startLength,
    edges: checkOneOf('edges', all.edges, ['solid', 'wrap'] as const),
    tail: checkOneOf('tail', all.tail, ['solid', 'yields'] as const),
    foodCount: checkInteger('foodCount', all.foodCount, 1, 1000),
    foodScript: food.concat(readCells(all.foodScript, 'foodScript', map)),
    points: checkInteger('points', all.points, 1, 1e6),
    speed: readSpeed(all.speed),
    difficulty: checkOneOf('difficulty', all.difficulty, difficulties),
  };
  checkAgrees('width', given.width, width);
  checkAgrees('height', given.height, height);
  checkAgrees('players', given.players, rules.starts.length);
  const pieces = parsed.pieces.concat(
    checkList('pieces', all.pieces ?? [], 0, MAX_CELLS, (piece, path) =>
      readPiece(piece, path, map, signs),
    ),
  );
  const unfixed = {
    ...rules,
    ...readModeOptions(all, modes, rules.starts.length),
    ...(pieces.length > 0 && { pieces }),
    ...(modes.length > 0 && { modes }),
  };
  const isNew = given.fixes === undefined && wholeRules.some((name) => !(name in given));
  const fixes = isNew ? fixesFor(unfixed, isStartGiven) : readFixes(given.fixes, modes);
  const stepwise = checkFlag('stepwise', all.stepwise ?? false);
  const wideSeed = checkFlag('wideSeed', all.wideSeed ?? false);
  return {
    ...unfixed,
    ...(fixes.length > 0 && { fixes }),
    ...(stepwise && { stepwise }),
    ...(wideSeed && { wideSeed }),
  };
}

function emptyMap(options: GameOptions): string[] {
  const height = checkInteger('height', options.height, 2, MAX_SIDE);
  const width = checkInteger('width', options.width, 2, MAX_SIDE);
  return Array(height).fill('.'.repeat(width));
}

export function readCell(cell: Cell, path: string, map: readonly string[]): Cell {
  return {
    x: checkInteger(`${path}.x`, cell?.x, 0, map[0].length - 1),
    y: checkInteger(`${path}.y`, cell.y, 0, map.length - 1),
  };
}

export function readCells(
  cells: readonly Cell[] | undefined,
  path: string,
  map: readonly string[],
): Cell[] {
  return checkList(path, cells, 0, MAX_CELLS, (cell, cellPath) => readCell(cell, cellPath, map));
}

function readStart(start: Start, path: string, map: readonly string[]): Start {
  const head = readCell(start, path, map);
  checkFields(`a field of ${path}`, start, ['x', 'y', 'heading', 'body'], `${path}.`);
  const heading = checkOneOf(`${path}.heading`, start.heading, directions);
  if (start.body === undefined) return { ...head, heading };
  return { ...head, heading, body: readCells(start.body, `${path}.body`, map) };
}

function readPiece(
  piece: MapPiece,
  path: string,
  map: readonly string[],
  signs: readonly PieceRule[],
): MapPiece {
  const cell = readCell(piece, path, map);
  const kind = checkOneOf(`${path}.kind`, piece.kind, [...new Set(signs.map((one) => one.kind))]);
  const ways = signs.flatMap((one) => (one.kind === kind && one.direction) || []);
  if (ways.length === 0) return { ...cell, kind };
  return { ...cell, kind, direction: checkOneOf(`${path}.direction`, piece.direction, ways) };
}

/** For an option that only repeats what the map or the starts say. */
function checkAgrees(option: string, given: unknown, actual: number): void {
  if (given === undefined || given === null || given === actual) return;
  const expected = `${actual}, as in map or starts`;
  throwInvalid({ code: 'mismatch', option, allowed: [actual] }, expected, given);
}

import { listOf, oneOf, refuse, whole } from './checks.js';
import { type Cell, directions } from './geometry.js';
import { MAX_SIDE, readMap, withWallRing } from './map.js';
import type { GameOptions, Rules } from './options.js';
import { presetNames, presets } from './presets.js';
import { difficulties, readSpeed } from './speed.js';
import { fairStarts } from './starts.js';

const MAX_PLAYERS = 8;

/** Fills in the preset and checks each option. Equal games give equal rules, field for field. */
export function resolveRules(options: GameOptions = {}): Rules {
  if (typeof options !== 'object' || !options) refuse('options', 'an object', options);
  const given = Object.fromEntries(
    Object.entries(options).filter(([, value]) => value !== undefined),
  );
  const { preset: presetName = 'standard' } = options;
  const preset = presets[oneOf('preset', presetName, presetNames)];
  // A map is a whole board, so it replaces the preset's size and walls.
  const all: GameOptions = { ...preset, ...(options.map && { walled: false }), ...given };

  // A mode that is off is left out, so that it changes no record and no key of a best score.
  const flag = (name: keyof GameOptions): true | undefined =>
    oneOf(name, all[name] ?? false, [true, false]) || undefined;
  const count = (name: keyof GameOptions, max: number): number | undefined =>
    all[name] === undefined ? undefined : whole(name, all[name], 1, max);
  const side = (name: 'width' | 'height'): number => whole(name, all[name], 2, MAX_SIDE);
  const { rows, heads, food } = readMap(
    all.map === undefined ? Array(side('height')).fill('.'.repeat(side('width'))) : all.map,
  );
  const width = rows[0].length;
  const height = rows.length;
  const map = flag('walled') ? withWallRing(rows) : rows;
  const readCell = (cell: Cell, name: string): Cell => ({
    x: whole(`${name}.x`, cell?.x, 0, width - 1),
    y: whole(`${name}.y`, cell.y, 0, height - 1),
  });

  // The preset's length gives way to a tiny board. A length that was asked for does not.
  const longest = options.startLength ? MAX_SIDE : Math.max(width, height);
  const startLength = Math.min(longest, whole('startLength', all.startLength, 1, MAX_SIDE));
  const placed = options.starts ?? (heads[0] && heads);
  const players = count('players', MAX_PLAYERS) ?? (placed?.length || 1);
  const isPresetBoard = players === 1 && width === preset.width && height === preset.height;
  const starts = placed ?? (isPresetBoard ? preset.starts : fairStarts(map, startLength, players));

  const rules: Rules = {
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
    goal: count('goal', 1e6),
    bonus: flag('bonus'),
    growingWalls: flag('growingWalls'),
    timeLimitMs: count('timeLimitMs', 1e9),
    peaceful: flag('peaceful'),
  };

  for (const name in given)
    oneOf('an option', name, Object.keys({ preset, seed: 0, players, ...preset, ...rules }));
  for (const [name, value] of Object.entries({ width, height, players: rules.starts.length })) {
    if ((given[name] ?? value) !== value)
      refuse(name, `${value}, as in map or starts`, given[name]);
  }
  if (players > 1 && (rules.timeLimitMs || rules.peaceful))
    refuse('players', '1 with timeLimitMs or peaceful', players);
  return rules;
}

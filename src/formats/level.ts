import * as v from 'valibot';
import {
  checkModes,
  type GameOptions,
  type Mode,
  opposite,
  parseMap,
  piecesWith,
  type Start,
} from '../engine/index.js';
import type { Targets } from '../objective/index.js';
import {
  converted,
  count,
  dataOf,
  formatOf,
  parseWith,
  readFormat,
  withNamedModes,
} from './document.js';
import { checkStart } from './work.js';

export const rivalNames = ['easy', 'normal', 'hard'] as const;
export type Rival = (typeof rivalNames)[number];

/** A level file's content: a name, a map, its limits for stars, and any other of `createGame`'s options. */
export interface Level extends GameOptions, Targets {
  readonly format: string;
  readonly name: string;
  readonly map: readonly string[];
  /** The bots that steer the snakes after the first. */
  readonly rivals?: readonly Rival[] | undefined;
}

export const LEVEL_FORMAT = formatOf('level');
export const MAX_NAME_LENGTH = 80;

/** Rows as people type them: with spaces around, `V` for `v`, full-width signs, or empty rows last. */
function tidyRows(map: string | string[]): string[] {
  const typed = typeof map === 'string' ? map.trim().split(/\r\n?|\n/, 2000) : map;
  const rows = typed.map((row) => row.normalize('NFKC').trim().replaceAll('V', 'v'));
  while (rows.at(-1) === '') rows.pop();
  return rows;
}

/** A word as people type it: `Wrap`, ` wrap `, or in full-width letters. The engine judges what is left. */
const tidyWord = (word: string): string => word.normalize('NFKC').trim().toLowerCase();

const typedWord = v.optional(v.pipe(v.string(), v.transform(tidyWord)));

/** The engine refuses an unknown field in a start, but levels of this version have always opened with one. */
function withoutUnknownFields(starts: Level['starts']): Level['starts'] {
  if (!Array.isArray(starts)) return starts;
  return starts.map((start) => {
    const { x, y, heading, body } = { ...start };
    return body === undefined ? { x, y, heading } : { x, y, heading, body };
  });
}

export function optionsOf({
  format: _format,
  name: _name,
  stars: _stars,
  starScores: _starScores,
  rivals = [],
  ...options
}: Level): GameOptions {
  if (rivals.length === 0) return options;
  const starts = options.starts ?? (rivals.length === 1 ? withOppositeStart(options) : undefined);
  return { ...options, starts, players: rivals.length + 1 };
}

/** Where a map has only one head, the rival starts across the centre from it. */
function withOppositeStart({ map, modes }: Pick<Level, 'map' | 'modes'>): Start[] | undefined {
  const { heads } = parseMap(map, piecesWith(checkModes(modes)));
  if (heads.length !== 1) return undefined;
  const [{ x, y, heading }] = heads;
  const across = { x: map[0].length - 1 - x, y: map.length - 1 - y, heading: opposite(heading) };
  return [heads[0], across];
}

export const nameEntry = v.pipe(
  v.string(),
  v.maxLength(MAX_NAME_LENGTH, `must be at most ${MAX_NAME_LENGTH} characters long`),
);

export const targetEntries = {
  stars: v.optional(
    v.pipe(v.array(count), v.maxLength(3, 'must be at most three numbers of moves')),
  ),
  starScores: v.optional(v.pipe(v.array(count), v.maxLength(3, 'must be at most three scores'))),
};

/** A level whose map need not make a game yet. */
export const draftSchema = v.looseObject(
  {
    format: v.literal(LEVEL_FORMAT),
    name: nameEntry,
    map: v.pipe(
      v.union([v.string(), v.array(v.string())], 'must be a list of rows of text'),
      v.transform(tidyRows),
    ),
    ...Object.fromEntries(
      ['preset', 'edges', 'tail', 'difficulty'].map((name) => [name, typedWord]),
    ),
    starts: v.optional(v.pipe(v.any(), v.transform(withoutUnknownFields))),
    rivals: v.optional(v.array(v.pipe(v.string(), v.transform(tidyWord), v.picklist(rivalNames)))),
    ...targetEntries,
  },
  'is missing',
);

export const levelSchema = v.pipe(
  draftSchema,
  converted((level): Level => {
    // Only a game finds every fault, such as a snake that does not fit.
    checkStart(optionsOf(level));
    return level;
  }),
);

/** Takes a level file's text, or the same as data. `modes` are those that it may name. Throws a `FormatError`. */
export function readLevel(source: unknown, modes?: readonly Mode[]): Level {
  const data = dataOf(source);
  readFormat(data, ['level']);
  return parseWith(levelSchema, withNamedModes(data as object, modes));
}

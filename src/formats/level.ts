import * as v from 'valibot';
import { createGame, type GameOptions } from '../engine/index.js';
import { converted, count, dataOf, formatOf, parseWith, readFormat } from './document.js';

/** A level file's content: a name, a map, and any other of `createGame`'s options. */
export interface Level extends GameOptions {
  readonly format: string;
  readonly name: string;
  readonly map: readonly string[];
  /** The most moves for each star. A win has three, less one for each limit that it went over. */
  readonly stars?: readonly number[] | undefined;
  /** For a level that is won by surviving: the least score for each star, in the same way. */
  readonly starScores?: readonly number[] | undefined;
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
const typedWord = v.optional(
  v.pipe(
    v.string(),
    v.transform((word) => word.normalize('NFKC').trim().toLowerCase()),
  ),
);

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
  ...options
}: Level): GameOptions {
  return options;
}

/** A level whose map need not make a game yet. */
export const draftSchema = v.looseObject(
  {
    format: v.literal(LEVEL_FORMAT),
    name: v.pipe(
      v.string(),
      v.maxLength(MAX_NAME_LENGTH, `must be at most ${MAX_NAME_LENGTH} characters long`),
    ),
    map: v.pipe(
      v.union([v.string(), v.array(v.string())], 'must be a list of rows of text'),
      v.transform(tidyRows),
    ),
    ...Object.fromEntries(
      ['preset', 'edges', 'tail', 'difficulty'].map((name) => [name, typedWord]),
    ),
    starts: v.optional(v.pipe(v.any(), v.transform(withoutUnknownFields))),
    stars: v.optional(
      v.pipe(v.array(count), v.maxLength(3, 'must be at most three numbers of moves')),
    ),
    starScores: v.optional(v.pipe(v.array(count), v.maxLength(3, 'must be at most three scores'))),
  },
  'is missing',
);

export const levelSchema = v.pipe(
  draftSchema,
  converted((level): Level => {
    // Only a game finds every fault, such as a snake that does not fit.
    createGame(optionsOf(level));
    return level;
  }),
);

/** Takes a level file's text, or the same as data. Throws a `FormatError`. */
export function readLevel(source: unknown): Level {
  const data = dataOf(source);
  readFormat(data, ['level']);
  return parseWith(levelSchema, data);
}

/** What wins a level. `count` is in foods, or for `survive` in seconds. */
export function goalOf({ goal, escapeAfter, timeLimitMs, map }: Level): {
  kind: 'foods' | 'escape' | 'survive' | 'fullBoard';
  count: number;
} {
  if (goal) return { kind: 'foods', count: goal };
  if (escapeAfter || map.some((row) => row.includes('E')))
    return { kind: 'escape', count: escapeAfter ?? 0 };
  return timeLimitMs
    ? { kind: 'survive', count: timeLimitMs / 1000 }
    : { kind: 'fullBoard', count: 0 };
}

/** For a win in so many moves, with this score. */
export function starsFor({ stars = [], starScores = [] }: Level, moves: number, score = 0): number {
  const missed = [
    ...stars.filter((most) => moves > most),
    ...starScores.filter((least) => score < least),
  ];
  return Math.max(0, 3 - missed.length);
}

export function drawStars(stars: number): string {
  return '★'.repeat(stars).padEnd(3, '☆');
}

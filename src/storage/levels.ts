import * as v from 'valibot';
import { count } from '../formats/document.js';
import { draftSchema, type Level, levelSchema } from '../formats/level.js';
import { mergeBy, type Section } from './store.js';

/** The same for the same level, in whatever order its fields were written. */
export function keyOfLevel(level: Level): string {
  return JSON.stringify(
    Object.entries(level)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );
}

/** The player's own levels. Only levels that are the same in every field count as one. */
export const levels: Section<readonly Level[]> = {
  name: 'levels',
  schema: v.array(levelSchema),
  empty: [],
  merge: (mine, theirs) => mergeBy(mine, theirs, keyOfLevel, (level) => level),
};

/** What is in the editor, if anything, then the kept level that it came from. An import never replaces it. */
export const draft: Section<readonly Level[]> = {
  name: 'draft',
  schema: v.array(draftSchema),
  empty: [],
  merge: (mine, theirs) => (mine.length ? mine : theirs),
};

/** The fewest moves in which each level of the campaign was won, by its id. */
export const campaignWins: Section<Readonly<Record<string, number>>> = {
  name: 'campaign',
  schema: v.record(v.string(), count),
  empty: {},
  merge: (mine, theirs) =>
    Object.fromEntries(
      mergeBy(
        Object.entries(mine),
        Object.entries(theirs),
        ([id]) => id,
        (one, other) => (other[1] < one[1] ? other : one),
      ),
    ),
};

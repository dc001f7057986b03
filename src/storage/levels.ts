import * as v from 'valibot';
import { count } from '../formats/document.js';
import { draftSchema, LEVEL_FORMAT, type Level, levelSchema } from '../formats/level.js';
import { hashOf, idSchema, timeSchema } from './ids.js';
import { addIfBest, type Kind, keyOf, type Store } from './store.js';

const knownLevels = new WeakMap<Level, string>();

/** The same for the same level, in whatever order its fields were written. */
export function idOfLevel(level: Level): string {
  const fields = Object.entries(level).filter(([, value]) => value !== undefined);
  const id = knownLevels.get(level) ?? hashOf(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
  knownLevels.set(level, id);
  return id;
}

export interface KeptLevel {
  readonly level: Level;
  readonly at: number;
}

/** The player's own levels. Only levels that are the same in every field count as one. */
export const levels: Kind<KeptLevel> = {
  name: 'level',
  isBulky: true,
  keepsCopy: true,
  schema: v.object({ level: levelSchema, at: timeSchema }),
  idOf: ({ level }) => idOfLevel(level),
  add: (store, kept) => store.putUnlessSaved(levels, kept),
};

export const keyOfLevel = (level: Level): string => keyOf(levels, { level, at: 0 });

/** Resolves to whether it was saved. If not, nothing has changed. */
export async function keepLevel(store: Store, level: Level, inPlaceOf?: Level): Promise<boolean> {
  const old = inPlaceOf && store.read(levels, keyOfLevel(inPlaceOf));
  const isSaved = await store.put(levels, { level, at: old?.at ?? Date.now() }, old ? [old] : []);
  if (!isSaved) store.cancel(keyOfLevel(level));
  return isSaved;
}

/** What the editor begins with. */
export const blankLevel: Level = {
  format: LEVEL_FORMAT,
  name: '',
  preset: 'standard',
  seed: 1,
  goal: 10,
  map: Array.from({ length: 14 }, (_, y) => (y === 7 ? '...>......*...' : '..............')),
};

export interface StoredDraft {
  readonly level: Level;
  /** The kept level that it came from. */
  readonly kept?: Level | undefined;
}

export const DRAFT_KEY = 'draft/current';

/** What is in the editor. An imported draft never replaces work: it joins the unfinished levels. */
export const drafts: Kind<StoredDraft> = {
  name: 'draft',
  schema: v.object({ level: draftSchema, kept: v.optional(draftSchema) }),
  idOf: () => 'current',
  async add(store, draft) {
    const mine = idOfLevel(store.read(drafts, DRAFT_KEY)?.level ?? blankLevel);
    const blank = idOfLevel(blankLevel);
    if ([mine, blank].includes(idOfLevel(draft.level))) return true;
    if (mine === blank) return store.put(drafts, draft);
    return store.isSaved(keyOfLevel(draft.level)) || unfinishedLevels.add(store, draft.level);
  },
};

/** Drafts that are not in the editor now. They need not be playable. */
export const unfinishedLevels: Kind<Level> = {
  name: 'unfinished',
  schema: draftSchema,
  idOf: idOfLevel,
  add: (store, level) => store.put(unfinishedLevels, level),
};

/** From releases up to 0.2.0: the fewest moves in which a level of the campaign was won. */
export const campaignWins: Kind<{ level: string; moves: number }> = {
  name: 'win',
  schema: v.object({ level: idSchema, moves: count }),
  idOf: ({ level, moves }) => `${level}/${moves}`,
  add: (store, win) =>
    addIfBest(store, campaignWins, win, `${win.level}/`, (a, b) => a.moves - b.moves),
};

/** From release 0.2.0: the highest score with which a level of the campaign was survived. */
export const survivals: Kind<{ level: string; score: number }> = {
  name: 'survival',
  schema: v.object({ level: idSchema, score: count }),
  idOf: ({ level, score }) => `${level}/${score}`,
  add: (store, win) =>
    addIfBest(store, survivals, win, `${win.level}/`, (a, b) => b.score - a.score),
};

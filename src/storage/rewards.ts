// What a player has earned over time. Each kind merges so that nothing is lost, and nothing counts twice.
import * as v from 'valibot';
import { count } from '../formats/document.js';
import { type PackedRecord, packedRecordSchema } from '../formats/record.js';
import { type SplitMark, splitMarks } from '../match/index.js';
import { idSchema, timeSchema } from './ids.js';
import { addIfBest, type Kind, keyOf, type Store } from './store.js';

const dateSchema = v.pipe(v.string(), v.isoDate());

const daySchema = v.object({
  date: dateSchema,
  score: count,
  /** 0 for none, up to 3 for gold. */
  medal: v.pipe(count, v.maxValue(3)),
  /** Whether it counts for the streak. */
  isOnTime: v.boolean(),
});

export type Day = v.InferOutput<typeof daySchema>;

const ON_TIME = '-on-time';

/** The best that was done in one date's challenge. */
export const days: Kind<Day> = {
  name: 'day',
  schema: daySchema,
  idOf: ({ date, medal, score, isOnTime }) => `${date}/${medal}-${score}${isOnTime ? ON_TIME : ''}`,
  async add(store, day) {
    const others = store.list(days, `${day.date}/`);
    const merged = others.reduce(mergeDays, day);
    return store.putUnlessSaved(days, merged, others);
  },
};

function mergeDays(one: Day, other: Day): Day {
  return {
    date: one.date,
    score: Math.max(one.score, other.score),
    medal: Math.max(one.medal, other.medal),
    isOnTime: one.isOnTime || other.isOnTime,
  };
}

export function dayOn(store: Store, date: string): Day | undefined {
  const found = store.list(days, `${date}/`);
  return found.length > 0 ? found.reduce(mergeDays) : undefined;
}

// These go by the keys alone, so that years of entries need not be read.
const dayKeys = (store: Store): string[] => store.keys(`${days.name}/`);
const datesIn = (keys: string[]): Set<string> => new Set(keys.map((key) => key.split('/')[1]));

export const datesPlayed = (store: Store): Set<string> => datesIn(dayKeys(store));

export const datesOnTime = (store: Store): Set<string> =>
  datesIn(dayKeys(store).filter((key) => key.endsWith(ON_TIME)));

export const countGoldDays = (store: Store): number =>
  dayKeys(store).filter((key) => key.includes('/3-')).length;

/** An achievement, or a step towards one. */
export const awards: Kind<{ id: string; at: number }> = {
  name: 'award',
  schema: v.object({ id: idSchema, at: timeSchema }),
  idOf: ({ id }) => id,
  async add(store, award) {
    const earlier = store.read(awards, keyOf(awards, award));
    return (earlier !== undefined && earlier.at <= award.at) || store.put(awards, award);
  },
};

export const hasAward = (store: Store, id: string): boolean =>
  store.textAt(`${awards.name}/${id}`) !== undefined;

export interface BestSplit {
  readonly board: string;
  readonly mark: SplitMark;
  readonly ms: number;
  /** The game up to that move, which proves the time. */
  readonly record: PackedRecord;
}

/** The best time to each mark, under each set of rules. */
export const bestSplits: Kind<BestSplit> = {
  name: 'split',
  isBulky: true,
  schema: v.object({
    board: idSchema,
    mark: v.picklist(splitMarks),
    ms: count,
    record: packedRecordSchema,
  }),
  idOf: ({ board, mark, ms }) => `${board}/${mark}/${ms}`,
  add: (store, split) =>
    addIfBest(store, bestSplits, split, `${split.board}/${split.mark}/`, (a, b) => a.ms - b.ms),
};

export function bestSplitOn(store: Store, board: string, mark: SplitMark): BestSplit | undefined {
  return store.list(bestSplits, `${board}/${mark}/`).sort((a, b) => a.ms - b.ms)[0];
}

const activitySchema = v.object({
  date: dateSchema,
  device: idSchema,
  games: count,
  foods: count,
  moves: count,
  seconds: count,
  longest: count,
});

export type Activity = v.InferOutput<typeof activitySchema>;

const figures = ['games', 'foods', 'moves', 'seconds', 'longest'] as const;

export type Figures = Pick<Activity, (typeof figures)[number]>;

/** What one browser played on one day. Only that browser raises it, so of two copies the higher is the later. */
export const activities: Kind<Activity> = {
  name: 'activity',
  schema: activitySchema,
  idOf: ({ date, device }) => `${date}/${device}`,
  async add(store, activity) {
    const stored = store.read(activities, keyOf(activities, activity));
    const highest = figures.map((name) => [name, Math.max(activity[name], stored?.[name] ?? 0)]);
    return store.put(activities, { ...activity, ...Object.fromEntries(highest) });
  },
};

export const noFigures: Figures = { games: 0, foods: 0, moves: 0, seconds: 0, longest: 0 };

export function addFigures(one: Figures, other: Figures): Figures {
  return {
    games: one.games + other.games,
    foods: one.foods + other.foods,
    moves: one.moves + other.moves,
    seconds: one.seconds + other.seconds,
    longest: Math.max(one.longest, other.longest),
  };
}

/** Its key is no entry's, so that no backup gives two browsers the same name. */
export function deviceName(storageKey: string): string {
  const key = `${storageKey}.device`;
  const made = Math.random().toString(36).slice(2, 10);
  try {
    localStorage[key] ??= made;
    return localStorage[key];
  } catch {
    // With no storage nothing is kept beyond this visit anyway.
    return made;
  }
}

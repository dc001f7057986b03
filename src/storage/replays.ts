import * as v from 'valibot';
import { type PresetName, presetNames } from '../engine/index.js';
import { count } from '../formats/document.js';
import { type PackedRecord, packedRecordSchema } from '../formats/record.js';
import { playedLevelSchema, type Replay } from '../formats/replay.js';
import { compareResults, type Result } from '../objective/index.js';
import { resultSchema } from './challenges.js';
import { hashOf, idOfRules, idSchema, timeSchema } from './ids.js';
import { addIfBest, type Kind, type Store } from './store.js';

export interface KeptReplay {
  readonly record: PackedRecord;
  readonly preset: PresetName;
  /** What it is the best of: a daily's date, or else a challenge's id. With neither, its rules. */
  readonly date?: string | undefined;
  readonly challenge?: string | undefined;
  readonly level?: Replay['level'];
  readonly seats?: Replay['seats'];
  /** Releases up to 0.2.0 kept only the score, and only games that it ranks. */
  readonly result?: Result | undefined;
  readonly score: number;
  readonly at: number;
}

export const replayEntries = {
  record: packedRecordSchema,
  preset: v.picklist(presetNames),
  date: v.optional(idSchema),
};

const slotOf = ({ date, challenge, record }: KeptReplay): string =>
  `${date ?? challenge ?? idOfRules(record.rules)}/`;

const bestFirst = (a: KeptReplay, b: KeptReplay): number =>
  a.result && b.result
    ? compareResults(a.result, b.result)
    : b.score - a.score || a.record.moves - b.record.moves;

/** The best game of each challenge. */
export const replays: Kind<KeptReplay> = {
  name: 'replay',
  isBulky: true,
  schema: v.object({
    ...replayEntries,
    challenge: v.optional(idSchema),
    level: v.optional(playedLevelSchema),
    seats: v.optional(v.array(v.string())),
    result: v.optional(resultSchema),
    score: count,
    at: timeSchema,
  }),
  idOf: (kept) => slotOf(kept) + hashOf([kept.record.seed, kept.record.moves, kept.record.turns]),
  add: (store, kept) => addIfBest(store, replays, kept, slotOf(kept), bestFirst),
};

export function bestReplayOn(store: Store, date: string): KeptReplay | undefined {
  return store.list(replays, `${date}/`).sort(bestFirst)[0];
}

/** Newest first. Two tabs may each have kept a game of one kind, and then the better one is listed. */
export function bestReplays(store: Store): KeptReplay[] {
  const worstFirst = store.list(replays).sort(bestFirst).reverse();
  const bySlot = new Map(worstFirst.map((kept) => [slotOf(kept), kept]));
  return [...bySlot.values()].sort((a, b) => b.at - a.at);
}

export function removeReplay(store: Store, kept: KeptReplay): Promise<void> {
  return store.remove(...store.keys(`${replays.name}/${slotOf(kept)}`));
}

import * as v from 'valibot';
import { type PresetName, presetNames } from '../engine/index.js';
import {
  keyOfRules,
  type PackedRecord,
  packedRecordSchema,
  packRecord,
  unpackRecord,
} from '../formats/record.js';
import type { Replay } from '../formats/replay.js';
import { gameOf } from '../match/index.js';
import { mergeBy, type Section, type Store } from './store.js';

export interface KeptReplay {
  readonly record: PackedRecord;
  readonly preset: PresetName;
  /** For a daily challenge. */
  readonly date?: string | undefined;
}

const knownScores = new WeakMap<KeptReplay, number>();

/** Worked out by playing it again. No score is stored. */
export function scoreOf(kept: KeptReplay): number {
  const score = knownScores.get(kept) ?? gameOf(unpackRecord(kept.record)).snakes[0].score;
  knownScores.set(kept, score);
  return score;
}

/** The best game under each set of rules, and of each daily challenge. */
export const replays: Section<readonly KeptReplay[]> = {
  name: 'replays',
  schema: v.array(
    v.object({
      record: packedRecordSchema,
      preset: v.picklist(presetNames),
      date: v.optional(v.string()),
    }),
  ),
  empty: [],
  merge: (mine, theirs) =>
    mergeBy(
      mine,
      theirs,
      ({ date, record }) => date ?? keyOfRules(record.rules),
      (one, other) =>
        (scoreOf(other) - scoreOf(one) || one.record.moves - other.record.moves) > 0 ? other : one,
    ),
};

export function keepIfBest(store: Store, { record, preset }: Replay, date?: string): void {
  const kept = { record: packRecord(record), preset, date };
  store.update(replays, (all) => replays.merge(all, [kept]));
}

// What a browser keeps of online play.
import * as v from 'valibot';
import { count } from '../formats/document.js';
import { type PackedRecord, packedRecordSchema } from '../formats/record.js';
import { hashOf, idSchema, timeSchema } from './ids.js';
import { addIfBest, addIfRecent, type Kind, keyOf, type Store } from './store.js';

const MAX_ROUNDS = 20;

/** The player has joined the leaderboards, and this is who they are there. An import can bring a second. */
export const memberships: Kind<{ token: string; at: number }> = {
  name: 'membership',
  schema: v.object({ token: idSchema, at: timeSchema }),
  idOf: ({ token }) => hashOf(token),
  add: (store, membership) => store.put(memberships, membership),
};

export interface Unsent {
  readonly board: string;
  readonly merit: number;
  readonly record: PackedRecord;
  /** The player has taken their entry off this board, and nothing is sent until they put it back. */
  readonly isWithheld?: boolean | undefined;
  /** The server has taken it, under the membership that began then. Under a later one it is sent again. */
  readonly sentFor?: number | undefined;
}

/** For each leaderboard, the best result, and what has become of it. */
export const unsentResults: Kind<Unsent> = {
  name: 'unsent',
  schema: v.object({
    board: idSchema,
    merit: count,
    record: packedRecordSchema,
    isWithheld: v.optional(v.boolean()),
    sentFor: v.optional(timeSchema),
  }),
  idOf: ({ board, merit }) => `${board}/${merit}`,
  add: (store, result) =>
    addIfBest(store, unsentResults, result, `${result.board}/`, (a, b) => b.merit - a.merit),
};

export interface OnlineRound {
  readonly record: PackedRecord;
  /** By player. */
  readonly names: readonly string[];
  readonly skins: readonly string[];
  /** Of an arena, as a replay has them. */
  readonly seats?: readonly string[] | undefined;
  readonly at: number;
}

/** Newest first. */
export const latestRounds = (store: Store): OnlineRound[] =>
  store.list(onlineRounds).sort((a, b) => b.at - a.at);

/** The last rounds that were played in rooms. */
export const onlineRounds: Kind<OnlineRound> = {
  name: 'round',
  isBulky: true,
  schema: v.object({
    record: packedRecordSchema,
    names: v.array(v.string()),
    skins: v.array(v.string()),
    seats: v.optional(v.array(v.string())),
    at: timeSchema,
  }),
  idOf: ({ record }) => hashOf([record.seed, record.moves, record.turns]),
  async add(store, round) {
    if (store.isSaved(keyOf(onlineRounds, round))) return true;
    return addIfRecent(store, onlineRounds, round, latestRounds(store), MAX_ROUNDS);
  },
};

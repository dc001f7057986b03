import * as v from 'valibot';
import type { Rules } from '../engine/index.js';
import { count } from '../formats/document.js';
import { type PackedRecord, packedRecordWithModesSchema } from '../formats/record.js';
import { idOfRules, idSchema, timeSchema } from './ids.js';
import { type Kind, keyOf, type Store } from './store.js';

export interface SavedGame {
  readonly id: string;
  readonly record: PackedRecord;
  /** Whether its seed was asked for. Such a game comes back only for that seed. */
  readonly seeded: boolean;
  /** The best score when it began. */
  readonly toBeat: number;
  /** Among several snakes: who steers each, with spaces between. It comes back only for them. */
  readonly seats?: string | undefined;
  /** It comes back only in the same slot. */
  readonly slot?: string | undefined;
  readonly at: number;
}

const MAX_ROW = 1000;

/** `.(20)` is twenty free cells, so that a huge board takes little room. */
const shortenRow = (row: string): string =>
  row.replace(/\.{8,}|#{8,}/g, (run) => `${run[0]}(${run.length})`);

const expandRow = (row: string): string =>
  row
    .replace(/([.#])\((\d{1,3}|1000)\)/g, (_, sign: string, length: string) =>
      sign.repeat(Number(length)),
    )
    .slice(0, MAX_ROW + 1);

const rowsSchema = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(MAX_ROW))),
  v.maxLength(MAX_ROW),
  v.transform((rows) => rows.map(expandRow)),
);

const idStartOf = (rules: Rules, seed: number | undefined): string =>
  `${idOfRules(rules)}/${seed ?? 'any'}/`;

/** Each unfinished game has an entry of its own, so one that is begun in another tab never replaces it. */
export const savedGames: Kind<SavedGame> = {
  name: 'game',
  schema: v.object({
    id: idSchema,
    record: v.pipe(
      v.looseObject({ rules: v.looseObject({ map: rowsSchema }) }),
      v.any(),
      packedRecordWithModesSchema,
    ),
    seeded: v.boolean(),
    toBeat: count,
    seats: v.optional(v.string()),
    slot: v.optional(v.string()),
    at: timeSchema,
  }),
  idOf: ({ id, record, seeded }) => idStartOf(record.rules, seeded ? record.seed : undefined) + id,
  pack({ record, ...game }) {
    const rules = { ...record.rules, map: record.rules.map.map(shortenRow) };
    return { ...game, record: { ...record, rules } };
  },
  async add(store, game) {
    const stored = store.read(savedGames, keyOf(savedGames, game));
    const isBehind = stored !== undefined && stored.record.moves > game.record.moves;
    return isBehind || store.put(savedGames, game);
  },
};

/** The last one played comes first. */
export function gamesUnder(store: Store, rules: Rules, seed: number | undefined): SavedGame[] {
  return store.list(savedGames, idStartOf(rules, seed)).sort((a, b) => b.at - a.at);
}

export interface MatchWins {
  readonly match: string;
  readonly wins: readonly number[];
}

/** The rounds won so far in a match that has not ended. */
export const tallies: Kind<MatchWins> = {
  name: 'match',
  schema: v.object({ match: idSchema, wins: v.array(count) }),
  idOf: ({ match }) => match,
  add: (store, tally) => store.putUnlessSaved(tallies, tally),
};

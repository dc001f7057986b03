import * as v from 'valibot';
import type { Rules } from '../engine/index.js';
import { count } from '../formats/document.js';
import { keyOfRules, type PackedRecord, packedRecordSchema } from '../formats/record.js';
import { mergeBy, type Section, type Store } from './store.js';

export interface SavedGame {
  readonly record: PackedRecord;
  /** Whether its seed was asked for. Such a game has a place of its own beside the usual one. */
  readonly seeded: boolean;
  /** The best score when it began. */
  readonly toBeat: number;
}

const placeFor = (rules: Rules, seed: number | undefined): string => `${seed} ${keyOfRules(rules)}`;
const placeOf = ({ record, seeded }: SavedGame): string =>
  placeFor(record.rules, seeded ? record.seed : undefined);

/** Unfinished games: one for each set of rules. */
export const savedGames: Section<readonly SavedGame[]> = {
  name: 'games',
  schema: v.array(v.object({ record: packedRecordSchema, seeded: v.boolean(), toBeat: count })),
  empty: [],
  merge: (mine, theirs) =>
    mergeBy(mine, theirs, placeOf, (one, other) =>
      other.record.moves > one.record.moves ? other : one,
    ),
};

export function findGame(
  store: Store,
  rules: Rules,
  seed: number | undefined,
): SavedGame | undefined {
  return store.read(savedGames).find((game) => placeOf(game) === placeFor(rules, seed));
}

export function saveGame(store: Store, game: SavedGame): void {
  store.update(savedGames, (games) => mergeBy(games, [game], placeOf, () => game), placeOf(game));
}

/** Another tab's game in the same place has another seed, and stays. */
export function dropGame(store: Store, game: SavedGame): void {
  const isIt = (other: SavedGame): boolean =>
    placeOf(other) === placeOf(game) && other.record.seed === game.record.seed;
  if (!store.read(savedGames).some(isIt)) return;
  store.update(savedGames, (games) => games.filter((other) => !isIt(other)));
}

// What an element with a `storage-key` stores: scores, unfinished games and the tally of a match.
import { difficulties, type Rules, withModes } from '../engine/index.js';
import { packRecord, unpackRecord } from '../formats/record.js';
import { hashOf, idOfRules } from './ids.js';
import { gamesUnder, type MatchWins, type SavedGame, savedGames, tallies } from './saved-games.js';
import type { GameStore, Scoreboard, UnfinishedGame } from './scorekeeper.js';
import { bestOn, bests, hasEnded, results, scoreboardId } from './scores.js';
import { gameSections, migrate } from './sections.js';
import { keyOf, Store } from './store.js';
import { WebStorage } from './web-storage.js';

const stores = new Map<string, Store>();

/** One store a name, so that a page and its games share what could not be saved. */
export function openStore(name: string): Store {
  let store = stores.get(name);
  if (store) {
    store.reload();
  } else {
    store = new Store(new WebStorage(name, () => localStorage));
    stores.set(name, store);
    migrate(store, gameSections);
  }
  return store;
}

const idOf = ({ rules, name }: Scoreboard): string => scoreboardId(rules, name);
const pack = (game: UnfinishedGame): SavedGame => ({
  ...game,
  record: packRecord(game.record),
  at: Date.now(),
});

export const tallyId = (rules: Rules, seats: string): string => hashOf([idOfRules(rules), seats]);

/** A match goes on through a change of difficulty, so its rounds may be stored under another. */
export function findTally(store: Store, rules: Rules, seats: string): MatchWins | undefined {
  const sameButSpeed = difficulties.map((difficulty) => ({ ...rules, difficulty }));
  for (const one of [rules, ...sameButSpeed]) {
    const [tally] = store.list(tallies, tallyId(one, seats));
    if (tally) return tally;
  }
  return undefined;
}

export function createGameStore(store: Store): GameStore {
  return {
    get canSave() {
      return store.canSave;
    },
    best: (board) => bestOn(store, idOf(board)),
    addBest: (board, score) => bests.add(store, { board: idOf(board), score }),
    addResult: (board, result) => results.add(store, { ...result, board: idOf(board) }),
    hasEnded: (board, game) => hasEnded(store, idOf(board), game),
    findGames: (board, seed) =>
      gamesUnder(store, board.rules, seed)
        .filter(({ seats, slot }) => seats === board.seats && slot === board.slot)
        .filter(({ id }) => !hasEnded(store, idOf(board), id))
        .map(({ record, ...saved }) => {
          // They are filed by their rules, so these are the very modes that it names.
          const rules = withModes(record.rules, board.rules.modes);
          return { ...saved, record: unpackRecord({ ...record, rules }) };
        }),
    saveGame: (game) => savedGames.add(store, pack(game)),
    dropGame: (game) => store.remove(keyOf(savedGames, pack(game))),
    findWins: ({ rules, seats = '' }) => findTally(store, rules, seats)?.wins,
    saveWins({ rules, seats = '' }, wins) {
      const old = findTally(store, rules, seats);
      if (wins) store.put(tallies, { match: tallyId(rules, seats), wins }, old ? [old] : []);
      else if (old) store.remove(keyOf(tallies, old));
    },
  };
}

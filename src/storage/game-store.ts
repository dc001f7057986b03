// What an element with a `storage-key` stores: scores, unfinished games and the tally of a match.
import { packRecord, unpackRecord } from '../formats/record.js';
import { hashOf, idOfRules } from './ids.js';
import type { ProgressStore, Scoreboard, UnfinishedGame } from './progress.js';
import { gamesUnder, type SavedGame, savedGames, tallies } from './saved-games.js';
import { bestOn, bests, results, scoreboardId } from './scores.js';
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
const tallyKey = ({ rules }: Scoreboard, seats: string): string =>
  hashOf([idOfRules(rules), seats]);

export function createGameStore(store: Store): ProgressStore {
  const hasEnded = (board: Scoreboard, id: string): boolean =>
    store.textAt(`${results.name}/${idOf(board)}/${id}`) !== undefined;
  return {
    get canSave() {
      return store.canSave;
    },
    best: (board) => bestOn(store, idOf(board)),
    addBest: (board, score) => bests.add(store, { board: idOf(board), score }),
    addResult: (board, result) => results.add(store, { ...result, board: idOf(board) }),
    hasEnded,
    findGames: (board, seed) =>
      gamesUnder(store, board.rules, seed)
        .filter(({ id }) => !hasEnded(board, id))
        .map((saved) => ({ ...saved, record: unpackRecord(saved.record) })),
    saveGame: (game) => savedGames.add(store, pack(game)),
    dropGame: (game) => store.remove(keyOf(savedGames, pack(game))),
    findWins: (board, seats) => store.list(tallies, tallyKey(board, seats))[0]?.wins,
    saveWins(board, seats, wins) {
      const match = tallyKey(board, seats);
      if (wins) store.put(tallies, { match, wins });
      else store.remove(keyOf(tallies, { match, wins: [] }));
    },
  };
}

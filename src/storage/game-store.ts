import type { Rules } from '../engine/index.js';
import { packRecord, unpackRecord } from '../formats/record.js';
import type { ProgressStore, UnfinishedGame } from './progress.js';
import { dropGame, findGame, type SavedGame, saveGame } from './saved-games.js';
import { addScores, type Result, scoreboardOf } from './scores.js';
import type { Store } from './store.js';

const pack = (game: UnfinishedGame): SavedGame => ({ ...game, record: packRecord(game.record) });

/** The part of a store that an element with a `storage-key` uses: scores and unfinished games. */
export function createGameStore(store: Store): ProgressStore {
  return {
    get canSave() {
      return store.problem !== 'cannotSave';
    },
    best: (rules) => scoreboardOf(store, rules).best,
    addScore(rules: Rules, best: number, result?: Result) {
      addScores(store, { rules, best, results: result ? [result] : [] });
    },
    findGame(rules, seed) {
      const saved = findGame(store, rules, seed);
      return saved && { ...saved, record: unpackRecord(saved.record) };
    },
    saveGame: (game) => saveGame(store, pack(game)),
    dropGame: (game) => dropGame(store, pack(game)),
  };
}

import type { Rules } from '../engine/index.js';
import { packRecord, unpackRecord } from '../formats/record.js';
import { endingOf, type GameRecord } from '../play/index.js';
import { dropGame, findGame, type SavedGame, saveGame } from '../storage/saved-games.js';
import { addScores, scoreboardOf } from '../storage/scores.js';
import { openStore, type Store } from '../storage/store.js';
import type { Session } from './session.js';
import type { Setup } from './setup.js';

/** What a killed browser can lose, beside what the browser itself had not yet written to disk. */
const SAVE_EVERY_MS = 1000;

const savedFormOf = ({ play, setup, toBeat }: Session): SavedGame => ({
  record: packRecord(play.record),
  seeded: setup.seed !== undefined,
  toBeat,
});

/** Stores an element's scores and its unfinished game. Loaded only for a `storage-key`. */
export class Keeper {
  readonly store: Store;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The best scores that this element has made, by their rules. */
  readonly #made = new Map<Rules, number>();

  constructor(storageKey: string) {
    this.store = openStore(storageKey);
  }

  best(rules: Rules): number {
    return scoreboardOf(this.store, rules).best;
  }

  unfinished({ rules, seed }: Setup): { record: GameRecord; toBeat: number } | undefined {
    const saved = findGame(this.store, rules, seed);
    return saved && { record: unpackRecord(saved.record), toBeat: saved.toBeat };
  }

  /** Whether this game has not begun, or stands still while another tab has played it further. */
  isBehind({ play, setup, counts }: Session): boolean {
    if (play.phase === 'ready') return true;
    if (play.phase !== 'paused' || !counts) return false;
    const { seed, moves } = play.record;
    const saved = findGame(this.store, setup.rules, setup.seed)?.record;
    return saved?.seed === seed && saved.moves > moves;
  }

  /** Brings the store up to date with this game, and goes on doing so while it runs. */
  keep(session: Session): void {
    const { phase, game } = session.play;
    const { rules } = session.setup;
    clearTimeout(this.#timer);
    if (!session.counts) return;
    if (!rules.goal) this.#keepScore(session);
    if (phase === 'over') this.drop(session);
    else if (game.moves > 0) saveGame(this.store, savedFormOf(session));
    if (phase === 'running') this.#timer = setTimeout(() => this.keep(session), SAVE_EVERY_MS);
  }

  drop(session: Session): void {
    clearTimeout(this.#timer);
    if (session.counts) dropGame(this.store, savedFormOf(session));
  }

  /** Calls `onChange` when another tab or another part of the page changes the store, and `onReturn` when the player may have come from there. */
  watch(onChange: () => void, onReturn: () => void, signal: AbortSignal): void {
    const onOtherTab = ({ newValue }: StorageEvent): void => {
      // Two tabs that write in the same instant can each miss the other's score. This puts ours back.
      for (const [rules, best] of newValue ? this.#made : []) {
        if (best > this.best(rules)) addScores(this.store, { rules, best, results: [] });
      }
      onChange();
    };
    addEventListener('focus', onReturn, { signal });
    addEventListener('storage', onOtherTab, { signal });
    this.store.addEventListener('change', onChange, { signal });
  }

  #keepScore({ play, score, setup: { rules } }: Session): void {
    const { moves } = play.game;
    const result = { score, moves, ending: endingOf(play.game, rules), at: Date.now() };
    const results = play.phase === 'over' ? [result] : [];
    this.#made.set(rules, Math.max(score, this.#made.get(rules) ?? 0));
    if (results.length || score > this.best(rules))
      addScores(this.store, { rules, best: score, results });
  }
}

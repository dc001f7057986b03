import type { Rules } from '../engine/index.js';
import { endingOf, type GameRecord } from '../match/index.js';
import type { LocalSession, SessionEvent } from '../session/index.js';
import type { Result } from './scores.js';

/** What a killed browser can lose, beside what the browser itself had not yet written to disk. */
const SAVE_EVERY_MS = 1000;

export interface UnfinishedGame {
  readonly record: GameRecord;
  /** Whether its seed was asked for. Such a game is kept apart from the usual one. */
  readonly seeded: boolean;
  /** The best score when it began. */
  readonly toBeat: number;
}

export interface ProgressStore {
  readonly canSave: boolean;
  best(rules: Rules): number;
  /** Never lowers a best score. */
  addScore(rules: Rules, score: number, result?: Result): void;
  findGame(rules: Rules, seed: number | undefined): UnfinishedGame | undefined;
  saveGame(game: UnfinishedGame): void;
  dropGame(game: UnfinishedGame): void;
}

/** One player's best scores and unfinished games. It listens to a session, and alone writes them. */
export class Progress {
  readonly store: ProgressStore | undefined;
  /** The best scores made here, by their rules as JSON. */
  readonly #made = new Map<string, { rules: Rules; score: number }>();
  #rules: Rules | undefined;
  #rulesKey = '';
  #session: LocalSession | undefined;
  #unsubscribe: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #best = 0;
  #givenBest = 0;
  #toBeat = 0;

  /** Without a store, best scores last as long as this object. */
  constructor(store?: ProgressStore) {
    this.store = store;
  }

  /** Under the present rules, the present game included. */
  get best(): number {
    return this.#best;
  }

  /** The best score without the present game. */
  get toBeat(): number {
    return this.#toBeat;
  }

  get isNewBest(): boolean {
    return this.#isScored && this.#score > this.#toBeat;
  }

  /**
   * Turns to these rules, and scores and saves the session's games. Subscribe others after this, so
   * that a listener that restarts the game cannot keep its result from being stored.
   */
  follow(rules: Rules, session?: LocalSession, toBeat = 0): void {
    this.stop();
    this.#rules = rules;
    this.#rulesKey = JSON.stringify(rules);
    this.#session = session;
    this.#unsubscribe = session?.subscribe((event) => this.#handle(event));
    this.#toBeat = toBeat;
    this.refresh();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#unsubscribe?.();
    this.#session = undefined;
  }

  /** A best score from elsewhere, such as a page's server. It is shown and raced, but not stored. */
  setGivenBest(score: number): void {
    this.#givenBest = score;
    this.refresh();
  }

  /** Call when the store may have changed. */
  refresh(): void {
    const stored = this.#rules ? this.store?.best(this.#rules) : undefined;
    const made = this.#made.get(this.#rulesKey)?.score;
    this.#best = Math.max(stored ?? 0, made ?? 0, this.#givenBest);
    // A best that is no higher than this game's score may be this game's own.
    const hasBegun = (this.#session?.game.moves ?? 0) > 0;
    if (!hasBegun || this.#best > this.#score) this.#toBeat = this.#best;
  }

  /** Two tabs that write in the same instant can each miss the other's score. This puts ours back. */
  restoreOverwrittenScores(): void {
    for (const { rules, score } of this.#made.values()) {
      if (this.store && score > this.store.best(rules)) this.store.addScore(rules, score);
    }
  }

  /** The saved game, if the present one has not begun, or is paused and another tab has played on. */
  findNewerGame(): UnfinishedGame | undefined {
    const session = this.#session;
    if (!session || session.isWatched) return undefined;
    const saved = this.store?.findGame(session.rules, session.match.fixedSeed);
    if (!saved || session.phase === 'ready') return saved;
    const { seed, moves } = session.record;
    const isFurther = saved.record.seed === seed && saved.record.moves > moves;
    return session.phase === 'paused' && session.isUnaided && isFurther ? saved : undefined;
  }

  get #score(): number {
    return this.#session?.game.snakes[0].score ?? 0;
  }

  /** A game with a goal is judged by its moves instead. */
  get #isScored(): boolean {
    return this.#session?.isUnaided === true && this.#session.rules.goal === undefined;
  }

  #handle({ type }: SessionEvent): void {
    const session = this.#session as LocalSession;
    if (type === 'ready') this.refresh();
    else if (type === 'abandon') this.#drop(session);
    else if (type === 'over') this.#finish(session);
    // A meal that ends the game is saved once, with the ending.
    else if (['start', 'eat', 'pause'].includes(type) && session.phase !== 'over') {
      this.#save(session);
    }
  }

  /** Brings the store up to date with a game, and goes on doing so while it runs. */
  #save(session: LocalSession): void {
    clearTimeout(this.#timer);
    this.#addScore(session);
    if (!this.store || !session.isUnaided) return;
    if (session.game.moves > 0) this.store.saveGame(this.#unfinished(session));
    if (session.phase === 'running') {
      this.#timer = setTimeout(() => this.#save(session), SAVE_EVERY_MS);
    }
  }

  #finish(session: LocalSession): void {
    const { game } = session;
    const result = {
      score: this.#score,
      moves: game.moves,
      ending: endingOf(game),
      at: Date.now(),
    };
    this.#addScore(session, result);
    this.#drop(session);
  }

  #drop(session: LocalSession): void {
    clearTimeout(this.#timer);
    if (session.isUnaided) this.store?.dropGame(this.#unfinished(session));
  }

  #addScore({ rules }: LocalSession, result?: Result): void {
    if (!this.#isScored) return;
    const score = this.#score;
    const made = this.#made.get(this.#rulesKey)?.score ?? 0;
    if (score > made) this.#made.set(this.#rulesKey, { rules, score });
    this.#best = Math.max(this.#best, score);
    if (this.store && (result || score > this.store.best(rules))) {
      this.store.addScore(rules, score, result);
    }
  }

  #unfinished({ record, match }: LocalSession): UnfinishedGame {
    return { record, seeded: match.fixedSeed !== undefined, toBeat: this.#toBeat };
  }
}

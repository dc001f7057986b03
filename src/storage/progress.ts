import { type Rules, randomSeed } from '../engine/index.js';
import { endingOf, type GameRecord } from '../match/index.js';
import type { LocalSession, SessionEvent } from '../session/index.js';
import type { Result } from './scores.js';

/** What a killed browser can lose, beside what the browser itself had not yet written to disk. */
const SAVE_EVERY_MS = 1000;

/** Scores compare under the same rules, and under the same name if a page gives one. */
export interface Scoreboard {
  readonly rules: Rules;
  readonly name?: string | undefined;
}

/** What is known of a game beside its record. */
export interface GameIdentity {
  /** It stays the same through every save, in any tab. */
  readonly id: string;
  /** The best score when it began. */
  readonly toBeat: number;
  /** Who plays its match, as text. */
  readonly seats?: string;
}

export interface UnfinishedGame extends GameIdentity {
  readonly record: GameRecord;
  /** Whether its seed was asked for. Such a game comes back only for that seed. */
  readonly seeded: boolean;
}

export interface ProgressStore {
  readonly canSave: boolean;
  best(board: Scoreboard): number;
  /** Never lowers a best score. */
  addBest(board: Scoreboard, score: number): void;
  addResult(board: Scoreboard, result: Omit<Result, 'board'>): void;
  hasEnded(board: Scoreboard, id: string): boolean;
  /** The last one played comes first. */
  findGames(board: Scoreboard, seed: number | undefined): UnfinishedGame[];
  saveGame(game: UnfinishedGame): void;
  dropGame(game: UnfinishedGame): void;
  findWins(board: Scoreboard, seats: string): readonly number[] | undefined;
  saveWins(board: Scoreboard, seats: string, wins: readonly number[] | undefined): void;
}

const newGameId = (): string => `${Date.now().toString(36)}-${randomSeed().toString(36)}`;

/** One player's best scores, unfinished games and matches. It listens to a session, and alone writes them. */
export class Progress {
  readonly store: ProgressStore | undefined;
  /** Without a store: the best scores, by their scoreboards as JSON. */
  readonly #bestsInMemory = new Map<string, number>();
  #board: Scoreboard | undefined;
  #boardKey = '';
  #session: LocalSession | undefined;
  #unsubscribe: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #gameId = '';
  /** Who plays the present match, as text. */
  #seats = '';
  #best = 0;
  #givenBest = 0;
  #toBeat = 0;

  constructor(store?: ProgressStore) {
    this.store = store;
  }

  /** On the present scoreboard, the present game included. */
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

  /** A first score is a new best too, but it has passed nothing. */
  get hasPassedBest(): boolean {
    return this.isNewBest && this.#toBeat > 0;
  }

  /** Whether the present game is paused, and another tab has played it further or to its end. */
  get isOutdated(): boolean {
    const { store } = this;
    const session = this.#session;
    if (!store || !this.#board || session?.phase !== 'paused' || !session.isUnaided) return false;
    const saved = store.findGames(this.#board, session.match.fixedSeed);
    return (
      store.hasEnded(this.#board, this.#gameId) ||
      saved.some(({ id, record }) => id === this.#gameId && record.moves > session.game.moves)
    );
  }

  /**
   * Turns to a scoreboard, and scores and saves the session's games. Subscribe others after this, so
   * that a listener that restarts the game cannot keep its result from being stored.
   */
  follow(board: Scoreboard, session?: LocalSession, resumed?: GameIdentity): void {
    this.stop();
    this.#board = board;
    this.#boardKey = this.store ? '' : JSON.stringify(board);
    this.#session = session;
    this.#unsubscribe = session?.subscribe((event) => this.#handle(session, event));
    this.#gameId = resumed?.id ?? newGameId();
    this.#toBeat = resumed?.toBeat ?? 0;
    this.#seats = resumed?.seats ?? '';
    this.refresh();
    if (session?.phase === 'running') this.#save(session);
  }

  /** Saves a game that is running, and leaves it. `follow` can take it up again. */
  stop(): GameIdentity {
    if (this.#session?.phase === 'running') this.#save(this.#session);
    clearTimeout(this.#timer);
    this.#unsubscribe?.();
    this.#session = undefined;
    return { id: this.#gameId, toBeat: this.#toBeat, seats: this.#seats };
  }

  /** Says who plays. Other players get the match that they left unfinished, or else a new one. */
  setSeats(seats: string): void {
    const session = this.#session;
    if (seats === this.#seats || !session || !this.#board) return;
    this.#seats = seats;
    session.match.setWins(this.store?.findWins(this.#board, seats));
  }

  /** A best score from elsewhere, such as a page's server. It is shown and raced, but not stored. */
  setGivenBest(score: number): void {
    this.#givenBest = score;
    this.refresh();
  }

  /** Call when the store may have changed. */
  refresh(): void {
    const own =
      (this.#board && this.store?.best(this.#board)) ?? this.#bestsInMemory.get(this.#boardKey);
    this.#best = Math.max(own ?? 0, this.#givenBest);
    // A best that is no higher than this game's score may be this game's own.
    const hasBegun = (this.#session?.game.moves ?? 0) > 0;
    if (!hasBegun || this.#best > this.#score) this.#toBeat = this.#best;
  }

  get #score(): number {
    return this.#session?.game.snakes[0].score ?? 0;
  }

  /** A game with a goal is judged by its moves instead. */
  get #isScored(): boolean {
    return this.#session?.isUnaided === true && this.#session.rules.goal === undefined;
  }

  #handle(session: LocalSession, { type }: SessionEvent): void {
    if (type === 'ready') {
      this.#gameId = newGameId();
      this.refresh();
      this.#saveWins(session);
    } else if (type === 'over') {
      this.#finish(session, endingOf(session.game));
      this.#saveWins(session);
    } else if (type === 'abandon') {
      // A game that is given up with nothing won would only push real results off the list.
      this.#finish(session, this.#score > 0 ? 'abandoned' : undefined);
    } else if (['start', 'eat', 'pause'].includes(type) && session.phase !== 'over') {
      this.#save(session);
    }
  }

  /** Brings the store up to date with a game, and goes on doing so while it runs. */
  #save(session: LocalSession): void {
    clearTimeout(this.#timer);
    this.#saveBest();
    if (!this.store || !session.isUnaided) return;
    if (session.game.moves > 0) this.store.saveGame(this.#unfinished(session));
    if (session.phase === 'running') {
      this.#timer = setTimeout(() => this.#save(session), SAVE_EVERY_MS);
    }
  }

  #finish(session: LocalSession, ending: string | undefined): void {
    clearTimeout(this.#timer);
    if (!session.isUnaided) return;
    // The saved game goes first, which makes room for the rest.
    this.store?.dropGame(this.#unfinished(session));
    this.#saveBest();
    if (ending === undefined || !this.#board) return;
    const { moves } = session.game;
    this.store?.addResult(this.#board, {
      game: this.#gameId,
      score: this.#score,
      moves,
      ending,
      at: Date.now(),
    });
  }

  #saveBest(): void {
    if (!this.#isScored || !this.#board) return;
    const score = this.#score;
    this.#best = Math.max(this.#best, score);
    if (this.store) this.store.addBest(this.#board, score);
    else if (score > (this.#bestsInMemory.get(this.#boardKey) ?? 0))
      this.#bestsInMemory.set(this.#boardKey, score);
  }

  #saveWins({ standings: { wins, winner }, winsNeeded }: LocalSession): void {
    if (winsNeeded === 1 || !this.#board) return;
    const isUnderWay = winner === undefined && wins.some((count) => count > 0);
    this.store?.saveWins(this.#board, this.#seats, isUnderWay ? wins : undefined);
  }

  #unfinished({ record, match }: LocalSession): UnfinishedGame {
    return {
      id: this.#gameId,
      record,
      seeded: match.fixedSeed !== undefined,
      toBeat: this.#toBeat,
    };
  }
}

import { type Rules, randomSeed } from '../engine/index.js';
import type { GameRecord } from '../match/index.js';
import { countsAnyScore, hasProgress, type Objective, resultOfGame } from '../objective/index.js';
import type { LocalSession, SessionEvent } from '../session/index.js';
import type { EndedGame } from './scores.js';

/** What a killed browser can lose, beside what the browser itself had not yet written to disk. */
const SAVE_EVERY_MS = 1000;

/** Where a session's games are stored. */
export interface Scoreboard {
  /** Scores compare under the same rules, and under the same name if a page gives one. */
  readonly rules: Rules;
  readonly name?: string | undefined;
  readonly objective: Objective;
  /** Unfinished games and matches are also kept apart by who steers several snakes, and by this slot. */
  readonly seats?: string | undefined;
  readonly slot?: string | undefined;
}

/** What is known of a game beside its record. */
export interface GameIdentity {
  /** It stays the same through every save, in any tab. */
  readonly id: string;
  /** The best score when it began. */
  readonly toBeat: number;
}

export interface UnfinishedGame extends GameIdentity, Pick<Scoreboard, 'seats' | 'slot'> {
  readonly record: GameRecord;
  /** Whether its seed was asked for. Such a game comes back only for that seed. */
  readonly seeded: boolean;
}

export interface GameStore {
  readonly canSave: boolean;
  best(board: Scoreboard): number;
  /** Never lowers a best score. */
  addBest(board: Scoreboard, score: number): void;
  addResult(board: Scoreboard, result: Omit<EndedGame, 'board'>): void;
  hasEnded(board: Scoreboard, id: string): boolean;
  /** The last one played comes first. */
  findGames(board: Scoreboard, seed: number | undefined): UnfinishedGame[];
  saveGame(game: UnfinishedGame): void;
  dropGame(game: UnfinishedGame): void;
  findWins(board: Scoreboard): readonly number[] | undefined;
  saveWins(board: Scoreboard, wins: readonly number[] | undefined): void;
}

const newGameId = (): string => `${Date.now().toString(36)}-${randomSeed().toString(36)}`;

/** Keeps a session's best score, results, unfinished game and rounds won. It only listens, and changes nothing in the game. */
export class Scorekeeper {
  readonly store: GameStore | undefined;
  /** Without a store: the best scores, by their scoreboards as JSON. */
  readonly #bestsInMemory = new Map<string, number>();
  #board: Scoreboard | undefined;
  #boardKey = '';
  #session: LocalSession | undefined;
  #unsubscribe: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #gameId = '';
  #best = 0;
  #givenBest = 0;
  #toBeat = 0;

  constructor(store?: GameStore) {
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
    const own = saved.find(({ id }) => id === this.#gameId);
    if (own) return own.record.moves > session.game.moves;
    // A round of a match leaves no result, so that it has ended shows only by its saved game having gone.
    const isGone = session.winsNeeded > 1 && session.game.moves > 0;
    return isGone || store.hasEnded(this.#board, this.#gameId);
  }

  /**
   * Turns to a scoreboard, and scores and saves the session's games. Subscribe others after this, so
   * that a listener that restarts the game cannot keep its result from being stored.
   */
  follow(board: Scoreboard, session?: LocalSession, resumed?: GameIdentity): void {
    this.stop();
    this.#board = board;
    this.#boardKey = this.store ? '' : JSON.stringify([board.rules, board.name]);
    this.#session = session;
    this.#unsubscribe = session?.subscribe((event) => this.#handle(session, event));
    this.#gameId = resumed?.id ?? newGameId();
    this.#toBeat = resumed?.toBeat ?? 0;
    this.refresh();
    if (session?.phase === 'running') this.#save(session);
  }

  /** Saves a game that is running, and leaves it. `follow` can take it up again by what this returns. */
  stop(): GameIdentity {
    if (this.#session?.phase === 'running') this.#save(this.#session);
    clearTimeout(this.#timer);
    this.#unsubscribe?.();
    this.#session = undefined;
    return { id: this.#gameId, toBeat: this.#toBeat };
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
    // One that is lower than the score to beat has been deleted.
    if (!hasBegun || this.#best > this.#score || this.#best < this.#toBeat)
      this.#toBeat = this.#best;
  }

  get #score(): number {
    return this.#session?.game.snakes[0].score ?? 0;
  }

  get #isScored(): boolean {
    const objective = this.#board?.objective;
    const session = this.#session;
    if (!session?.isUnaided || !objective || !countsAnyScore(objective)) return false;
    // Where snakes respawn a score can fall again, so only the last one counts.
    return !session.game.respawns || session.phase === 'over';
  }

  #handle(session: LocalSession, { type }: SessionEvent): void {
    if (type === 'ready') {
      this.#gameId = newGameId();
      this.refresh();
      this.#saveWins(session);
    } else if (type === 'over') {
      this.#finish(session);
      this.#saveWins(session);
    } else if (type === 'abandon') {
      this.#finish(session);
    } else if (['start', 'eat', 'pause'].includes(type) && session.phase !== 'over') {
      // A crowd eats many times a second, and its record is long. The timer saves that one.
      if (type !== 'eat' || !session.game.respawns) this.#save(session);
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

  #finish(session: LocalSession): void {
    clearTimeout(this.#timer);
    if (!session.isUnaided || !this.#board) return;
    // The saved game goes first, which makes room for the rest.
    this.store?.dropGame(this.#unfinished(session));
    this.#saveBest();
    const result = resultOfGame(session.game, this.#board.objective);
    // A game that is given up with nothing won, or with a score that could still fall, would only push real results off the list.
    const isWorthListing =
      session.phase === 'over' || (hasProgress(result) && !session.game.respawns);
    if (!isWorthListing || session.winsNeeded > 1) return;
    const { ending = 'abandoned', score, meals, moves, elapsedMs, place } = result;
    const at = Date.now();
    this.store?.addResult(this.#board, {
      game: this.#gameId,
      score,
      meals,
      moves,
      elapsedMs,
      ending,
      ...(place && { place }),
      at,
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
    this.store?.saveWins(this.#board, isUnderWay ? wins : undefined);
  }

  #unfinished({ record, match }: LocalSession): UnfinishedGame {
    return {
      id: this.#gameId,
      record,
      seeded: match.fixedSeed !== undefined,
      toBeat: this.#toBeat,
      seats: this.#board?.seats,
      slot: this.#board?.slot,
    };
  }
}

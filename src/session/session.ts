import type {
  Cell,
  Direction,
  EatEvent,
  GameEvent,
  GameView,
  ModeError,
  Rules,
} from '../engine/index.js';
import {
  type BotError,
  findNearMiss,
  type GameRecord,
  type NearMissEvent,
  type Standings,
  Streaks,
} from '../match/index.js';

export type Phase = 'ready' | 'running' | 'paused' | 'over';

/** What a move did, as the engine tells it, or a change in the session itself. */
export type SessionEvent =
  | GameEvent
  | NearMissEvent
  /** In a remote game: a head is shown to take a food. Its `eat` follows once the server agrees. */
  | (Omit<EatEvent, 'type'> & { readonly type: 'bite' })
  /** In a remote game: the last moves were not as they were shown. */
  | { readonly type: 'correction' }
  /** A new game has taken the place of the last. */
  | { readonly type: 'ready' }
  | { readonly type: 'start' | 'pause' | 'over' }
  /** An unfinished game is about to be dropped for a new one. */
  | { readonly type: 'abandon' }
  /** The game has jumped to a move, or made one, with no time passing. */
  | { readonly type: 'seek' | 'step' }
  /** A bot or a mode has failed. */
  | { readonly type: 'error'; readonly error: BotError | ModeError };

/** What a session lets the people at this device do. */
export interface Abilities {
  readonly pause: boolean;
  readonly restart: boolean;
  /** Whether a person's meal shows as a `bite` before it counts as an `eat`. */
  readonly foresee: boolean;
}

type Listener = (event: SessionEvent) => void;

/** The moment to find the head again after a pause. */
const GET_READY_MS = 700;
/** Several snakes get a countdown, at the start too. */
export const COUNTDOWN_MS = 2100;
/** A frame this long is a stall. It counts as an ordinary one, so play goes on from what was last seen. */
const STALL_MS = 500;
const ORDINARY_FRAME_MS = 16;
/** After a stall this long the player has looked away, so the game pauses. */
const LONG_STALL_MS = 2500;
/** A late frame counts as one move's time at most, or this where moves are shorter than frames. */
const SLOWEST_FRAME_MS = 50;

/**
 * Games in time. A session owns the phase and decides when a move is made. Its subclass decides
 * where the move comes from. It has no clock of its own: `advance` tells it that time has passed.
 */
export abstract class Session {
  readonly can: Abilities = { pause: true, restart: true, foresee: false };
  /** How many times as fast as the rules say that time runs. */
  pace = 1;
  /** By player, in place of their numbers. */
  names: readonly (string | undefined)[] = [];
  protected isBoostHeld = false;
  protected streaks = new Streaks();
  #failure = '';
  #phase: Phase = 'ready';
  #glide = 1;
  #getReadyMs = 0;
  readonly #listeners = new Set<Listener>();

  /** The present game. It is another object after `ready` and after `seek`. */
  abstract get game(): GameView;
  abstract get rules(): Rules;
  /** The present game so far. */
  abstract get record(): GameRecord;
  /** Makes a new game, ready to start. */
  abstract restart(): void;
  /** Makes the next move, or returns false if it cannot be made now. */
  protected abstract makeMove(): boolean;

  get phase(): Phase {
    return this.#phase;
  }

  get standings(): Standings {
    const { snakes, winner } = this.game;
    return { wins: snakes.map((_, player) => (player === winner ? 1 : 0)), winner };
  }

  get winsNeeded(): number {
    return 1;
  }

  /** How far the picture has got from the last move but one to the last: 0 to 1. */
  get glide(): number {
    return this.#glide;
  }

  /** The players that people at this device steer. */
  get people(): number[] {
    return [];
  }

  /** The players that people at other devices steer. */
  get others(): readonly number[] {
    return [];
  }

  /** The game's time at which the people here came into it. */
  get joinedAtMs(): number {
    return 0;
  }

  get isWatched(): boolean {
    return this.people.length === 0;
  }

  /** Whether a person's snake is moving, or about to, as one that will respawn is. */
  get isSteered(): boolean {
    const { snakes, respawns } = this.game;
    return (
      this.#phase === 'running' && this.people.some((player) => respawns || snakes[player].alive)
    );
  }

  /** Whether it has been started, but stays put until its player steers. */
  get needsSteering(): boolean {
    return false;
  }

  /** Whether time stands still until a person steers, as in a game that goes step by step. */
  get waitsForStep(): boolean {
    return false;
  }

  /** Whether a mode has failed in the middle of a move, so that the game cannot go on. */
  get isBroken(): boolean {
    return false;
  }

  /** How many times as fast as the rules say that time runs now. */
  get speedUp(): number {
    return this.pace;
  }

  /** Each player's direction on the coming move. */
  get nextDirections(): Direction[] {
    return this.game.snakes.map((snake) => snake.facing);
  }

  /** The cells that the bots mean to go through. */
  get plans(): Cell[] {
    return [];
  }

  /** The share of the wait for the players that is left: 1 while ready or paused, 0 in full flow. */
  get waiting(): number {
    if (this.#phase === 'over' || this.isWatched) return 0;
    return this.#phase === 'running' && !this.needsSteering
      ? this.#getReadyMs / this.fullWaitMs
      : 1;
  }

  /** A player's direction once all of their waiting turns are made. */
  lastDirectionOf(player: number): Direction {
    return this.game.snakes[player].facing;
  }

  /** How many quick meals in a row came before this player's last one. */
  streakOf(player: number): number {
    return this.streaks.of(player);
  }

  /** Listeners are called in the order that they came. Returns a way to stop listening. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Starts or resumes. A lone player's new game sets off at once, unless they `needTime` to get ready. */
  start(needTime = false): void {
    if (this.#phase !== 'ready' && this.#phase !== 'paused') return;
    const isFirstStart = this.#phase === 'ready' && this.isAlone && !needTime;
    const startsAtOnce = this.isWatched || this.rules.stepwise || isFirstStart;
    this.#getReadyMs = startsAtOnce ? 0 : this.fullWaitMs;
    this.#phase = 'running';
    this.emit({ type: 'start' });
  }

  /** A game that nobody steers is about to start by itself, so it can be paused before that too. */
  pause(): void {
    const isUnderWay = this.#phase === 'running' || (this.#phase === 'ready' && this.isWatched);
    if (!isUnderWay) return;
    this.#phase = 'paused';
    this.emit({ type: 'pause' });
  }

  /** Pauses for a mode that has thrown. It throws again with each try, and that is told only once. */
  fail(error: ModeError): void {
    const isNew = error.message !== this.#failure;
    this.#failure = error.message;
    this.pause();
    if (isNew) this.emit({ type: 'error', error });
  }

  /** Makes one move, and stays paused. */
  stepOnce(): void {
    if (this.#phase === 'ready') this.start();
    this.pause();
    if (this.#phase !== 'paused') return;
    this.#glide = 1;
    this.move();
    this.emit({ type: 'step' });
  }

  /** Queues a person's turn. False if it changes nothing. */
  turn(_direction: Direction, _player = 0): boolean {
    return false;
  }

  /** Holds or lets go of boost. */
  boost(held: boolean): void {
    this.isBoostHeld = held;
    if (held && this.game.hasBoost && this.isSteered) this.pressBoost();
  }

  /**
   * Lets time pass, and makes the moves that fall due. Once `isOutOfTime`, the moves that are still
   * due are left for later, so that play slows to what the machine can do.
   */
  advance(elapsedMs: number, isOutOfTime = (): boolean => false): void {
    if (elapsedMs > LONG_STALL_MS && this.isSteered) this.pause();
    if (this.#phase === 'over') this.#spendOnGlide(elapsedMs);
    if (this.#phase !== 'running') return;
    const isStall = elapsedMs > STALL_MS && this.isSteered;
    let leftMs = Math.min(
      elapsedMs,
      isStall ? ORDINARY_FRAME_MS : Math.max(this.moveMs, SLOWEST_FRAME_MS),
    );
    const waitedMs = Math.min(leftMs, this.#getReadyMs);
    this.#getReadyMs -= waitedMs;
    leftMs -= waitedMs;

    // A listener may pause or restart in the middle of this.
    const { game } = this;
    while (this.#phase === 'running' && this.#getReadyMs === 0 && this.game === game) {
      leftMs = this.#spendOnGlide(leftMs);
      if (leftMs < 0 || this.holdsBack(leftMs) || !this.move({ glides: true }) || isOutOfTime())
        return;
    }
  }

  /** Whether the game has only one snake. */
  get isAlone(): boolean {
    return this.game.snakes.length === 1;
  }

  /** The time that the next move takes on the screen. */
  protected get moveMs(): number {
    return this.game.tickMs / this.speedUp;
  }

  /** Queues a boost for the first person, in a game whose modes have a use for it. */
  protected pressBoost(): void {}

  /** Call after each move. A boost that is held is pressed again as soon as a dash has run out. */
  protected repeatBoost(): void {
    const { hasBoost, snakes } = this.game;
    if (!this.isBoostHeld || !hasBoost || !this.isSteered) return;
    const { dashMoves, alive } = snakes[this.people[0]];
    if (alive && dashMoves === 0) this.pressBoost();
  }

  /** Whether a move that has been due for so long should wait some more. */
  protected holdsBack(_overdueMs: number): boolean {
    return false;
  }

  /** Makes a move now, and tells what it did. Unless it `glides`, the picture keeps its beat and jumps. */
  protected move({ glides } = { glides: false }): boolean {
    const { game, people } = this;
    const distances = people.map((player) => game.snakes[player].distance);
    if (!this.makeMove()) return false;
    const { events, status } = game;
    if (glides) this.#glide = 0;
    this.streaks.count(game);
    // The phase is settled before anyone hears of the move.
    if (status === 'playing') {
      const nearMisses = people
        .filter((player, index) => game.snakes[player].distance > distances[index])
        .flatMap((player) => findNearMiss(game, player) ?? []);
      if (events.length + nearMisses.length > 0) this.emit(...events, ...nearMisses);
    } else {
      this.#phase = 'over';
      this.emit(...events, { type: 'over' });
    }
    return true;
  }

  /** Call when `game` has become another object. A game that has ended is `over` in any case. */
  protected resetPhase(phase: Phase): void {
    this.#phase = this.game.status === 'playing' ? phase : 'over';
    this.#failure = '';
    this.#glide = 1;
    this.#getReadyMs = 0;
    this.streaks = new Streaks();
  }

  /** Gives all of the events to the first listener, then to the second, and so on. It stops if one replaces the game. */
  protected emit(...events: SessionEvent[]): void {
    const { game } = this;
    for (const listener of this.#listeners) {
      for (const event of events) {
        if (this.game === game && this.#listeners.has(listener)) listener(event);
      }
    }
  }

  /** How long the players have to get ready. */
  protected get fullWaitMs(): number {
    return this.isAlone ? GET_READY_MS : COUNTDOWN_MS;
  }

  /** Spends time on the picture of the last move, and returns what is left: below 0 if too little. */
  #spendOnGlide(elapsedMs: number): number {
    const leftMs = elapsedMs - (1 - this.#glide) * this.moveMs;
    this.#glide = Math.min(1, this.#glide + elapsedMs / this.moveMs);
    return leftMs;
  }
}

import type { Direction, Game, Pilot, Rules } from '../engine/index.js';
import type { Controls } from './controls.js';
import { type GameRecord, gameOf, type Turn } from './record.js';
import { TurnQueue } from './turn-queue.js';

export type Phase = 'ready' | 'running' | 'paused' | 'over';

export interface PlayEvent {
  readonly type: 'start' | 'eat' | 'crash' | 'pause' | 'over';
  /** Who ate or crashed. For the other types, 0. */
  readonly player: number;
}

/** The moment to find the head again after a pause. */
const GET_READY_MS = 700;
/** Several players get a countdown, at the start too. */
const COUNTDOWN_MS = 2100;
/** After a frame this long the player has lost sight of the game, so it pauses. */
const STALL_MS = 500;
/** A late frame counts as one move's time at most, or this where moves are shorter than frames. */
const SLOWEST_FRAME_MS = 50;

/** A game in time. It decides when moves are made, and the engine what they do. */
export class Play {
  readonly game: Game;
  readonly controls: Controls;
  phase: Phase;
  /** How far the picture has got from the last move but one to the last: 0 to 1. */
  progress = 1;
  /** Whether boost is held. */
  boosting = false;
  /** How many times as fast as the rules say that time runs. At 0 it stands still. */
  pace = 1;
  /** By player: the bot that steers that snake, or none for a person. */
  readonly pilots: (Pilot | undefined)[];
  /** Whether a bot or another pace has ever had a hand in this game. */
  isAssisted = false;
  #getReadyMs = 0;
  /** How long a fatal move has been held back. */
  #graceUsedMs = 0;
  readonly #opening: GameRecord;
  readonly #turns: Turn[];
  /** By player: the direction that the record last gave. */
  readonly #recorded: Direction[];
  readonly #queues: TurnQueue[];
  readonly #emit: (event: PlayEvent) => void;

  /** A record with moves in it comes back paused. */
  constructor(record: GameRecord, controls: Controls, emit: (event: PlayEvent) => void) {
    this.game = gameOf(record);
    this.controls = controls;
    this.phase = this.game.status !== 'playing' ? 'over' : record.moves ? 'paused' : 'ready';
    this.#opening = record;
    this.#turns = [...record.turns];
    this.#recorded = this.game.snakes.map((snake) => snake.facing);
    this.#queues = this.game.snakes.map((snake) => new TurnQueue(snake));
    this.pilots = this.game.snakes.map(() => undefined);
    this.#emit = emit;
  }

  get rules(): Rules {
    return this.#opening.rules;
  }

  get record(): GameRecord {
    return { ...this.#opening, turns: [...this.#turns], moves: this.game.moves };
  }

  /** Each player's direction on the coming move. */
  get intents(): Direction[] {
    return this.#queues.map((queue) => queue.next);
  }

  /** The players that no bot steers. */
  get people(): number[] {
    return this.pilots.flatMap((pilot, player) => (pilot ? [] : [player]));
  }

  /** Whether no person plays. */
  get isWatched(): boolean {
    return this.pilots.every(Boolean);
  }

  /** The share of the wait for the player that is left: 1 while ready or paused, 0 in full flow. */
  get waiting(): number {
    if (this.phase === 'over' || this.isWatched) return 0;
    return this.phase === 'running'
      ? this.#getReadyMs / (this.#isAlone ? GET_READY_MS : COUNTDOWN_MS)
      : 1;
  }

  /** Starts or resumes. */
  start(): void {
    if (this.phase !== 'ready' && this.phase !== 'paused') return;
    const alone = this.phase === 'paused' ? GET_READY_MS : 0;
    this.#getReadyMs = this.isWatched ? 0 : this.#isAlone ? alone : COUNTDOWN_MS;
    this.#enter('running', 'start');
  }

  pause(): void {
    if (this.phase !== 'running') return;
    this.boosting = false;
    this.#enter('paused', 'pause');
  }

  /** Makes one move, and stays paused. */
  step(): void {
    if (this.phase === 'ready') this.start();
    this.pause();
    if (this.phase !== 'paused') return;
    this.progress = 1;
    this.isAssisted = true;
    this.#move();
  }

  /** Stops for good, and tells no one: another game has taken this one's place. */
  abandon(): void {
    this.phase = 'over';
  }

  /** Queues a turn for the coming moves. False if it changes nothing. */
  turn(direction: Direction, player = 0): boolean {
    // Asked first, since it also names a bad direction or player.
    const isSafe = this.game.isSafe(direction, player);
    if (this.phase === 'over' || this.phase === 'paused' || this.pilots[player]) return false;
    const queue = this.#queues[player];
    const isHeldUp =
      this.#graceUsedMs > 0 || (this.rules.peaceful && !this.game.isSafe(queue.next));
    if (isHeldUp && isSafe) {
      queue.replace(direction);
      return true;
    }
    const isUnderWay = this.game.moves > 0 && this.waiting === 0;
    if (this.controls.extraMove && this.#isAlone && isUnderWay && direction === queue.last) {
      this.#move();
      return true;
    }
    return queue.add(direction);
  }

  /** Lets time pass, and makes the moves that fall due. */
  advance(elapsedMs: number): void {
    if (elapsedMs > STALL_MS && !this.isWatched) this.pause();
    if (this.phase === 'over') this.#glide(elapsedMs);
    if (this.phase !== 'running' || this.pace === 0) return;
    let leftMs = Math.min(elapsedMs, Math.max(this.#moveMs, SLOWEST_FRAME_MS));
    const waitedMs = Math.min(leftMs, this.#getReadyMs);
    this.#getReadyMs -= waitedMs;
    leftMs -= waitedMs;
    while (this.phase === 'running' && this.#getReadyMs === 0) {
      leftMs = this.#glide(leftMs);
      if (leftMs < 0 || this.#holdsBack(leftMs)) return;
      if (this.#move()) this.progress = 0;
    }
  }

  get #isAlone(): boolean {
    return this.game.snakes.length === 1;
  }

  get #moveMs(): number {
    return (this.game.tickMs * (this.boosting ? (this.controls.boost ?? 1) : 1)) / (this.pace || 1);
  }

  /** Spends time on the glide, and returns what is left: less than 0 if it has not arrived. */
  #glide(elapsedMs: number): number {
    const leftMs = elapsedMs - (1 - this.progress) * this.#moveMs;
    this.progress = Math.min(1, this.progress + elapsedMs / this.#moveMs);
    return leftMs;
  }

  /** Grace: a fatal move waits a little for a saving turn. */
  #holdsBack(overdueMs: number): boolean {
    const { graceMs } = this.controls;
    const hasGrace = graceMs && this.#isAlone && !this.isWatched && !this.rules.peaceful;
    if (!hasGrace || this.game.isSafe(this.#queues[0].next)) return false;
    this.#graceUsedMs += overdueMs || Number.MIN_VALUE;
    return this.#graceUsedMs < graceMs;
  }

  /** False if a bot stopped the game instead of answering. */
  #move(): boolean {
    const { game, phase } = this;
    // All answer before any turns, so that no bot sees another's choice.
    const answers = this.pilots.map((pilot, player) =>
      game.snakes[player].alive ? pilot?.next() : undefined,
    );
    if (this.phase !== phase) return false;
    this.isAssisted ||= this.pace !== 1 || answers.some(Boolean);
    const scores = game.snakes.map((snake, player) => {
      const queued = this.#queues[player].take();
      game.turn(answers[player] ?? queued, player);
      if (snake.facing !== this.#recorded[player]) {
        this.#recorded[player] = snake.facing;
        this.#turns.push({ move: game.moves, player, direction: snake.facing });
      }
      return snake.alive ? snake.score : undefined;
    });
    this.#graceUsedMs = 0;
    game.step();
    // Settled before anyone hears of it: a listener may pause or restart.
    if (game.status !== 'playing') this.phase = 'over';
    game.snakes.forEach((snake, player) => {
      const before = scores[player];
      if (before === undefined) return;
      if (snake.score > before) this.#emit({ type: 'eat', player });
      else if (!snake.alive) this.#emit({ type: 'crash', player });
    });
    if (game.status !== 'playing') this.#emit({ type: 'over', player: 0 });
    return true;
  }

  #enter(phase: Phase, type: PlayEvent['type']): void {
    this.phase = phase;
    this.#emit({ type, player: 0 });
  }
}

import { type GameView, ReadOnlyGame, type Rules } from '../engine/index.js';
import {
  checkRecord,
  type GameRecord,
  Playback,
  recordUpTo,
  type Standings,
} from '../match/index.js';
import { Session } from './session.js';

/** The fewest moves between two checkpoints. A seek plays on from the one before it. */
const CHECKPOINT_MOVES = 2000;

/** A seek that is further than this from any checkpoint goes on in the next frames. */
const SEEK_MOVES_AT_ONCE = 100_000;

/** A record, played for someone who watches. */
export class ReplaySession extends Session {
  readonly #record: GameRecord;
  /** Copies of the game at every `#spacing` moves, as far as a seek has ever gone. */
  readonly #checkpoints: Playback[];
  readonly #spacing: number;
  #playback!: Playback;
  #view!: GameView;
  /** The move of a seek that has not got there yet. */
  #seekTarget: number | undefined;

  constructor(record: GameRecord) {
    super();
    this.#record = checkRecord(record);
    this.#checkpoints = [new Playback(this.#record)];
    const { width, height } = this.#checkpoints[0].game;
    // Copies of a large board lie further apart, so that together they stay small.
    this.#spacing = Math.max(
      CHECKPOINT_MOVES,
      Math.ceil((width * height) / 8),
      Math.ceil(record.moves / 500),
    );
    this.#jumpTo(0);
    this.resetPhase('ready');
  }

  get game(): GameView {
    return this.#view;
  }

  get rules(): Rules {
    return this.#record.rules;
  }

  get record(): GameRecord {
    return recordUpTo(this.#record, this.game.moves);
  }

  get standings(): Standings {
    const { snakes, winner } = this.game;
    return { wins: snakes.map((_, player) => (player === winner ? 1 : 0)), winner };
  }

  get winsNeeded(): number {
    return 1;
  }

  /** At the end of a record that stops in mid-game, it starts from the beginning. */
  override start(): void {
    if (this.phase === 'paused' && this.#playback.isAtEnd) this.seek(0);
    super.start();
  }

  restart(): void {
    this.#jumpTo(0);
    this.resetPhase('ready');
    this.emit({ type: 'ready' });
  }

  /** Shows the game after so many moves. It goes on from there only if it was running. */
  seek(move: number): void {
    const target = Math.min(move, this.#record.moves);
    const known = (this.#checkpoints.length - 1) * this.#spacing;
    this.#jumpTo(Math.min(target, known + Math.max(SEEK_MOVES_AT_ONCE, this.#spacing)));
    if (this.game.moves < target && !this.#playback.isAtEnd) this.#seekTarget = target;
    this.resetPhase(this.phase === 'running' ? 'running' : 'paused');
    this.emit({ type: 'seek' });
  }

  override advance(elapsedMs: number, isOutOfTime?: () => boolean): void {
    if (this.#seekTarget === undefined) super.advance(elapsedMs, isOutOfTime);
    else this.seek(this.#seekTarget);
  }

  protected makeMove(): boolean {
    if (this.#playback.isAtEnd) {
      this.pause();
      return false;
    }
    this.#playback.runTo(this.game.moves + 1);
    return true;
  }

  #jumpTo(move: number): void {
    const checkpoints = this.#checkpoints;
    this.#seekTarget = undefined;
    const index = Math.floor(move / this.#spacing);
    while (checkpoints.length <= index) {
      const next = checkpoints[checkpoints.length - 1].clone();
      next.runTo(checkpoints.length * this.#spacing);
      checkpoints.push(next);
    }
    this.#playback = checkpoints[index].clone();
    this.#view = new ReadOnlyGame(this.#playback.runTo(move));
  }
}

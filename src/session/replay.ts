import { type GameView, ReadOnlyGame, type Rules } from '../engine/index.js';
import { checkRecord, type GameRecord, type Playback, recordUpTo } from '../match/index.js';
import { Checkpoints } from './checkpoints.js';
import { Session } from './session.js';

/** A record, played for someone who watches. */
export class ReplaySession extends Session {
  readonly #record: GameRecord;
  readonly #checkpoints: Checkpoints;
  #playback!: Playback;
  #view!: GameView;
  /** The move of a seek that has not got there yet. */
  #seekTarget: number | undefined;

  constructor(record: GameRecord) {
    super();
    this.#record = checkRecord(record);
    this.#checkpoints = new Checkpoints(this.#record);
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

  /** Shows the game after so many moves. A far seek takes several frames. It goes on only if it was running. */
  seek(move: number): void {
    this.#jumpTo(move);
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
    this.#playback = this.#checkpoints.towards(move);
    this.#view = new ReadOnlyGame(this.#playback.game);
    const isThere = this.#playback.isAtEnd || this.game.moves >= move;
    this.#seekTarget = isThere ? undefined : move;
  }
}

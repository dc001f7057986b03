import { WorkCount } from '../engine/index.js';
import { type GameRecord, Playback } from '../match/index.js';

/** The most that one call does: some tens of milliseconds. */
const WORK_AT_ONCE = 900_000;

/** The fewest moves between two checkpoints, unless they are a lot of work. */
const CHECKPOINT_MOVES = 2000;

/** Copies of a record's game along its way, as far as a seek has ever gone. A seek plays on from one. */
export class Checkpoints {
  /** In order of their moves. */
  readonly #copies: Playback[];
  readonly #movesApart: number;
  readonly #workApart: number;
  /** Where the last call ran out of work. */
  #stopped: Playback | undefined;
  /** How far any call has got, and the work from the last of the copies to there. */
  #furthestMove = 0;
  #workPastLast = 0;

  constructor(record: GameRecord) {
    this.#copies = [new Playback(record)];
    const { width, height } = this.#copies[0].game;
    // Copies of a large board lie further apart, so that together they stay small.
    const cells = width * height;
    this.#movesApart = Math.max(CHECKPOINT_MOVES, cells / 8, record.moves / 500);
    this.#workApart = Math.max(WORK_AT_ONCE, cells * 25);
  }

  /** A new playback at this move. If that is far it stops short, and the next call gets further. */
  towards(move: number): Playback {
    const playback = this.#nearestBefore(move).clone();
    const { game } = playback;
    const work = new WorkCount();
    while (game.moves < move && !playback.isAtEnd) {
      if (work.total >= WORK_AT_ONCE) {
        this.#stopped = playback.clone();
        break;
      }
      const before = work.total;
      playback.step(work);
      this.#keepIfDue(playback, work.total - before);
    }
    return playback;
  }

  #nearestBefore(move: number): Playback {
    let [nearest] = this.#copies;
    for (const one of [...this.#copies, this.#stopped ?? nearest]) {
      if (one.game.moves <= move && one.game.moves > nearest.game.moves) nearest = one;
    }
    return nearest;
  }

  #keepIfDue(playback: Playback, workOfMove: number): void {
    const { moves } = playback.game;
    if (moves <= this.#furthestMove) return;
    this.#furthestMove = moves;
    this.#workPastLast += workOfMove;
    const movesPastLast = moves - this.#copies[this.#copies.length - 1].game.moves;
    if (movesPastLast < this.#movesApart && this.#workPastLast < this.#workApart) return;
    this.#copies.push(playback.clone());
    this.#workPastLast = 0;
  }
}

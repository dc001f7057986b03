import { type Direction, opposite, type Snake } from '../engine/index.js';

/** Enough for a U-turn and one more. A longer queue would steer long after the keys. */
const CAPACITY = 3;

/** One player's turns that wait for their moves, one turn a move. */
export class TurnQueue {
  #turns: Direction[] = [];
  readonly #snake: Snake;

  constructor(snake: Snake) {
    this.#snake = snake;
  }

  /** The direction of the coming move. */
  get next(): Direction {
    return this.#turns[0] ?? this.#snake.facing;
  }

  /** The direction once every waiting turn is made. */
  get last(): Direction {
    return this.#turns[this.#turns.length - 1] ?? this.#snake.facing;
  }

  /** Takes a turn to the left or right of the one before it, while there is room. */
  add(direction: Direction): boolean {
    const { heading, facing, restMoves } = this.#snake;
    if (restMoves > 0 && this.#turns.length <= 1 && direction !== opposite(heading)) {
      // A snake that rests has not made its turn yet, so its player may think again.
      this.#turns = [direction];
      return true;
    }
    const isTurn = direction !== this.last && opposite(direction) !== this.last;
    if (!isTurn || this.#turns.length === CAPACITY) return false;
    if (this.#turns.length === 0 && facing !== heading) this.#turns.push(facing);
    this.#turns.push(direction);
    return true;
  }

  /** Drops what was waiting in favour of these turns. */
  replace(...turns: Direction[]): void {
    this.#turns = turns;
  }

  /** Call just before a move. A snake that rests keeps its turns for when it goes on. */
  shift(): void {
    if (this.#snake.restMoves === 0) this.#turns.shift();
  }
}

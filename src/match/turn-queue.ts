import { type Direction, type GameView, opposite, type Snake } from '../engine/index.js';

/** Enough for a U-turn and one more. A longer queue would steer long after the keys. */
const CAPACITY = 3;

/** What a person can press. */
export type Key = Direction | 'boost';

/** A key that was pressed while its player saw the game after so many moves. */
export interface StampedTurn {
  readonly move: number;
  readonly direction: Key;
}

/**
 * One person's turns that wait for their moves, one turn a move. The page, a room's referee and a
 * client's guess all steer by it, so the same keys make the same game everywhere.
 */
export class TurnQueue {
  /** How many keys it has taken or refused so far. */
  keysJudged = 0;
  readonly #game: GameView;
  readonly #player: number;
  #turns: Direction[] = [];
  #boosts = false;
  /** Keys whose moves have not come yet, oldest first. */
  #early: StampedTurn[] = [];

  constructor(game: GameView, player: number) {
    this.#game = game;
    this.#player = player;
  }

  /** The direction of the coming move. */
  get next(): Direction {
    return this.#turns[0] ?? this.#snake.facing;
  }

  /** The direction once every waiting turn is made. */
  get last(): Direction {
    return this.#turns[this.#turns.length - 1] ?? this.#snake.facing;
  }

  /** How many turns and early keys wait. */
  get size(): number {
    return this.#turns.length + this.#early.length;
  }

  /**
   * Takes a key, and returns false if it is refused. One that is stamped with a later `move` is
   * judged only when the game gets there, as if it had been pressed then.
   */
  add(direction: Key, move = this.#game.moves): boolean {
    if (move <= this.#game.moves && this.#early.length === 0) return this.#judge(direction);
    this.#early.push({ move, direction });
    return true;
  }

  /** Drops what was waiting in favour of these turns. */
  replace(...turns: Direction[]): void {
    this.#turns = turns;
    this.#early = [];
  }

  /** Drops a boost too. */
  clear(): void {
    this.replace();
    this.#boosts = false;
  }

  /** Call just before a move, for its direction. A snake that rests keeps its turns for when it goes on. */
  take(): Direction {
    const { next } = this;
    if (this.#snake.restMoves === 0) this.#turns.shift();
    return next;
  }

  /** Call just before a move, for whether boost has been pressed since the last. */
  takeBoost(): boolean {
    const boosts = this.#boosts;
    this.#boosts = false;
    return boosts;
  }

  /** Call just after a move, with the direction that the snake was given. */
  afterMove(given: Direction): void {
    // A mode has turned the snake, and what was waiting was meant for the way that it went before.
    if (this.#snake.facing !== given || !this.#snake.alive) this.#turns = [];
    while (this.#early.length > 0 && this.#early[0].move <= this.#game.moves)
      this.#judge((this.#early.shift() as StampedTurn).direction);
  }

  /** The same turns, for a copy of the game. */
  copyFor(game: GameView): TurnQueue {
    const copy = new TurnQueue(game, this.#player);
    copy.#turns = [...this.#turns];
    copy.#early = [...this.#early];
    copy.#boosts = this.#boosts;
    return copy;
  }

  get #snake(): Snake {
    return this.#game.snakes[this.#player];
  }

  /** Takes a turn to the left or right of the one before it, while there is room. */
  #judge(direction: Key): boolean {
    this.keysJudged++;
    const { heading, facing, restMoves } = this.#snake;
    if (direction === 'boost') {
      this.#boosts = true;
      return true;
    }
    const hasStoppedShort =
      this.#game.respawns &&
      this.#turns.length === 0 &&
      facing !== heading &&
      !this.#game.isSafe(facing, this.#player);
    if (
      (hasStoppedShort || restMoves > 0) &&
      this.#turns.length <= 1 &&
      direction !== opposite(heading)
    ) {
      // A snake that stands still has not made its turn yet, so its player may think again.
      this.#turns = [direction];
      return true;
    }
    const isTurn = direction !== this.last && opposite(direction) !== this.last;
    if (!isTurn || this.#turns.length === CAPACITY) return false;
    if (this.#turns.length === 0 && facing !== heading) this.#turns.push(facing);
    this.#turns.push(direction);
    return true;
  }
}

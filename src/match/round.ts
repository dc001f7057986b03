import {
  createGameWith,
  type Dice,
  type Direction,
  type Game,
  type GameView,
  ReadOnlyGame,
  type Rules,
  stepWith,
} from '../engine/index.js';
import { type GameRecord, Playback, type Turn } from './record.js';

/** One game and its record. Only `move` can change the game, so the record is always true. */
export class Round {
  readonly view: GameView;
  readonly #game: Game;
  readonly #opening: GameRecord;
  readonly #turns: Turn[];
  readonly #dice: Dice | undefined;
  /** A move in which a mode has failed is not among these, so the record can still be played. */
  #moves: number;

  /** Goes on from where the record ends. It takes over `played`, the game at that point, or else plays up to it. */
  constructor(record: GameRecord, dice?: Dice, played?: Game) {
    const start = (): Game => createGameWith({ ...record.rules, seed: record.seed }, { dice });
    this.#game = played ?? new Playback(record, start()).runTo(record.moves);
    this.#moves = this.#game.moves;
    this.#dice = dice;
    this.view = new ReadOnlyGame(this.#game);
    this.#opening = record;
    this.#turns = record.turns.filter(({ move }) => move < this.#game.moves);
  }

  get rules(): Rules {
    return this.#opening.rules;
  }

  get record(): GameRecord {
    return { ...this.#opening, turns: [...this.#turns], moves: this.#moves };
  }

  /** The turns of the last move. */
  get lastTurns(): Turn[] {
    const turns = this.#turns;
    let first = turns.length;
    while (first > 0 && turns[first - 1].move === this.#game.moves - 1) first--;
    return turns.slice(first);
  }

  /** Makes one move, with a direction for each player. A turn that is refused is not recorded. */
  move(directions: readonly Direction[]): void {
    const game = this.#game;
    const turnsBefore = this.#turns.length;
    directions.forEach((direction, player) => {
      if (direction === game.snakes[player].facing || !game.turn(direction, player)) return;
      this.#turns.push(Object.freeze({ move: game.moves, player, direction }));
    });
    try {
      stepWith(game, { dice: this.#dice });
    } catch (error) {
      this.#turns.length = turnsBefore;
      throw error;
    }
    this.#moves = game.moves;
  }
}

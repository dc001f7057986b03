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
import {
  type Action,
  type GameRecord,
  Playback,
  recordUpTo,
  type Turn,
  withActions,
} from './record.js';

/** One game and its record. Only `move` can change the game, so the record is always true. */
export class Round {
  readonly view: GameView;
  readonly #game: Game;
  readonly #opening: Omit<GameRecord, 'turns'>;
  readonly #turns: Turn[];
  readonly #actions: Action[];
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
    const { turns, actions = [], ...opening } = recordUpTo(record, this.#moves);
    this.#opening = opening;
    this.#turns = [...turns];
    this.#actions = [...actions];
  }

  get rules(): Rules {
    return this.#opening.rules;
  }

  get record(): GameRecord {
    const { rules, seed } = this.#opening;
    return withActions({ rules, seed, turns: [...this.#turns], moves: this.#moves }, [
      ...this.#actions,
    ]);
  }

  /** The turns of the last move. */
  get lastTurns(): Turn[] {
    return this.#ofLastMove(this.#turns);
  }

  get lastActions(): Action[] {
    return this.#ofLastMove(this.#actions);
  }

  /** Makes one move, with a direction for each player. A turn or an action that is refused is not recorded. */
  move(directions: readonly Direction[], actions: readonly Omit<Action, 'move'>[] = []): void {
    const game = this.#game;
    const turnsBefore = this.#turns.length;
    const actionsBefore = this.#actions.length;
    for (const { action, player } of actions) {
      if (game.act(action, player))
        this.#actions.push(Object.freeze({ move: game.moves, player, action }));
    }
    directions.forEach((direction, player) => {
      if (direction === game.snakes[player].facing || !game.turn(direction, player)) return;
      this.#turns.push(Object.freeze({ move: game.moves, player, direction }));
    });
    try {
      stepWith(game, { dice: this.#dice });
    } catch (error) {
      this.#turns.length = turnsBefore;
      this.#actions.length = actionsBefore;
      throw error;
    }
    this.#moves = game.moves;
  }

  #ofLastMove<T extends Turn | Action>(list: readonly T[]): T[] {
    let first = list.length;
    while (first > 0 && list[first - 1].move === this.#game.moves - 1) first--;
    return list.slice(first);
  }
}

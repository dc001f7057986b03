import type { GameView } from '../engine/index.js';
import { type GameRecord, Round } from '../match/index.js';
import { type MoveMessage, moveMsOf, type RoundMessage, type Seat } from './protocol.js';

/** A game, and on the round's clock the times of its last move and its next. */
export interface Timed<G extends GameView = GameView> {
  readonly game: G;
  readonly movedAt: number;
  readonly dueAt: number;
}

/** A round as far as the server has told it. It has no seed until the end, only the dice's rolls. */
export class ConfirmedRound implements Timed {
  readonly game: GameView;
  movedAt = Number.NEGATIVE_INFINITY;
  dueAt = 0;
  readonly #round: Round;
  readonly #seats: readonly Seat[];
  #rolls: number[];
  #seed = 0;

  constructor({ rules, seats, rolls }: RoundMessage) {
    this.#seats = seats;
    this.#rolls = [...rolls];
    this.#round = new Round(
      { rules, seed: 0, turns: [], moves: 0 },
      (own) => this.#rolls.shift() ?? own,
    );
    this.game = this.#round.view;
  }

  /** It plays the same game only once the round has ended. */
  get record(): GameRecord {
    return { ...this.#round.record, seed: this.#seed };
  }

  move({ turns = [], rolls = [], seed }: MoveMessage): void {
    const directions = this.game.snakes.map(({ facing }) => facing);
    for (const [player, direction] of turns) directions[player] = direction;
    this.movedAt = this.dueAt;
    this.dueAt += moveMsOf(this.game, this.#seats);
    this.#rolls = [...rolls];
    this.#round.move(directions);
    this.#seed = seed ?? 0;
  }
}

import type { GameView } from '../engine/index.js';
import { type GameRecord, Round, type StampedTurn, TurnQueue } from '../match/index.js';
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
  /** The player's keys that have been sent, but that the server had not judged before its last move. */
  readonly unconfirmedKeys: StampedTurn[] = [];
  readonly #round: Round;
  readonly #seats: readonly Seat[];
  readonly #player: number;
  /** The same as the server's queue for the player. */
  readonly #queue: TurnQueue;
  #rolls: number[];
  #seed = 0;

  constructor({ rules, seats, rolls, moves, player = 0 }: RoundMessage) {
    this.#seats = seats;
    this.#player = player;
    this.#rolls = [...rolls];
    this.#round = new Round(
      { rules, seed: 0, turns: [], moves: 0 },
      (own) => this.#rolls.shift() ?? own,
    );
    this.game = this.#round.view;
    this.#queue = new TurnQueue(this.game, player);
    for (const move of moves) this.move(move);
  }

  /** It plays the same game only once the round has ended. */
  get record(): GameRecord {
    return { ...this.#round.record, seed: this.#seed };
  }

  /** The player's queue as the server will have it once all of their keys have arrived, on a copy of the game. */
  queueFor(copy: GameView): TurnQueue {
    const queue = this.#queue.copyFor(copy);
    for (const { direction, move } of this.unconfirmedKeys) queue.add(direction, move);
    return queue;
  }

  move({ turns = [], actions = [], keys = [], rolls = [], seed }: MoveMessage): void {
    const [, judged = 0] = keys.find(([player]) => player === this.#player) ?? [];
    for (const { direction } of this.unconfirmedKeys.splice(0, judged)) this.#queue.add(direction);
    const ownTurn = this.#queue.take();
    this.#queue.takeBoost();

    const directions = this.game.snakes.map(({ facing }) => facing);
    for (const [player, direction] of turns) directions[player] = direction;
    this.movedAt = this.dueAt;
    this.dueAt += moveMsOf(this.game, this.#seats);
    this.#rolls = [...rolls];
    this.#round.move(
      directions,
      actions.map(([player, action]) => ({ player, action })),
    );
    this.#queue.afterMove(ownTurn);
    this.#seed = seed ?? 0;
  }
}

import { rivals } from '../../../src/bots/index.js';
import type { Direction, GameView, Pilot, Rules } from '../../../src/engine/index.js';
import { Match } from '../../../src/match/index.js';
import {
  type MoveMessage,
  moveMsOf,
  type RoundMessage,
  type Seat,
} from '../../../src/online/protocol.js';
import { type StampedTurn, straightIfSafe, takeTurn } from '../../../src/online/turns.js';
import { RefusalError } from '../refusal.js';

/** A client guesses a second ahead at most, and holds three turns. No honest one gets near these. */
const MOST_MOVES_AHEAD = 40;
const MOST_WAITING_TURNS = 40;
/** A player who has not been heard for so long is steered by a bot until they are. */
const SILENCE_MS = 2200;
/** The share of the time that one room's bots may think, and what they may save up. */
const BOT_SHARE = 0.03;
const MOST_BOT_MS = 30;

export interface RoundSetup {
  readonly round: number;
  readonly rules: Rules;
  readonly seed: number;
  readonly seats: readonly Seat[];
  readonly startsAt: number;
}

/** One round at the server: it takes the players' turns, makes the moves, and says what they were. */
export class Referee {
  readonly setup: RoundSetup;
  /** When the next move is to be made. */
  dueAt: number;
  readonly #now: () => number;
  readonly #match: Match;
  readonly #openingRolls: number[];
  readonly #moves: MoveMessage[] = [];
  /** By player. */
  readonly #waitingTurns: StampedTurn[][];
  readonly #heardAt: number[];
  /** What the move that is being made has used. */
  #rolls: number[] = [];
  #turns: [number, Direction, boolean][] = [];
  #botMs = MOST_BOT_MS;

  constructor(setup: RoundSetup, now: () => number) {
    const { rules, seed, seats } = setup;
    this.setup = setup;
    this.dueAt = setup.startsAt;
    this.#now = now;
    this.#waitingTurns = seats.map(() => []);
    this.#heardAt = seats.map(() => now());
    this.#match = new Match({ rules, seed, turns: [], moves: 0 }, true, (roll) => {
      this.#rolls.push(roll);
      return roll;
    });
    this.#openingRolls = this.#rolls;
    for (const player of seats.keys())
      this.#match.setBot(player, (game) => this.#pilotFor(game, player));
  }

  get game(): GameView {
    return this.#match.game;
  }

  playerOf(memberId: number): number | undefined {
    const player = this.setup.seats.findIndex((seat) => 'id' in seat && seat.id === memberId);
    return player < 0 ? undefined : player;
  }

  /** All that a member needs to follow the round from here. They begin with no turn on its way. */
  welcome(memberId: number): RoundMessage {
    const { seed: _secret, ...known } = this.setup;
    const player = this.playerOf(memberId);
    if (player !== undefined) this.#waitingTurns[player] = [];
    return { type: 'round', ...known, player, rolls: this.#openingRolls, moves: [...this.#moves] };
  }

  /** Call for each message from a member, and with `false` when their connection has gone. */
  notePresence(memberId: number, isThere: boolean): void {
    const player = this.playerOf(memberId);
    if (player !== undefined)
      this.#heardAt[player] = isThere ? this.#now() : Number.NEGATIVE_INFINITY;
  }

  takeTurnOf(memberId: number, round: number, turn: StampedTurn): void {
    const player = this.playerOf(memberId);
    const { snakes, status, moves } = this.game;
    const maySteer =
      player !== undefined &&
      round === this.setup.round &&
      status === 'playing' &&
      snakes[player].alive &&
      turn.move <= moves + MOST_MOVES_AHEAD &&
      this.#waitingTurns[player].length < MOST_WAITING_TURNS;
    if (!maySteer) throw new RefusalError('outOfTurn');
    this.#waitingTurns[player].push(turn);
  }

  move(): MoveMessage {
    const moveMs = moveMsOf(this.game, this.setup.seats);
    this.dueAt += moveMs;
    this.#botMs = Math.min(MOST_BOT_MS, this.#botMs + moveMs * BOT_SHARE);
    this.#rolls = [];
    this.#turns = [];
    this.#match.step();
    const message: MoveMessage = {
      type: 'move',
      ...(this.#turns.length > 0 && { turns: this.#turns }),
      ...(this.#rolls.length > 0 && { rolls: this.#rolls }),
      ...(this.game.status !== 'playing' && { seed: this.setup.seed }),
    };
    this.#moves.push(message);
    return message;
  }

  #pilotFor(game: GameView, player: number): Pilot {
    const seat = this.setup.seats[player];
    let bot: Pilot | undefined;
    const askBot = (): Direction => {
      // Bots that have used up their time only dodge, so that no room can slow the others.
      if (this.#botMs <= 0) return straightIfSafe(game, player);
      const startMs = this.#now();
      bot ??= rivals['bot' in seat ? seat.bot : 'normal'](game, player);
      const direction = bot.next();
      this.#botMs -= this.#now() - startMs;
      return direction;
    };
    const next = (): Direction => {
      const { facing } = game.snakes[player];
      const sent = takeTurn(this.#waitingTurns[player], game.moves);
      const isBots = 'bot' in seat || this.#now() - this.#heardAt[player] > SILENCE_MS;
      const direction = sent ?? (isBots ? askBot() : facing);
      if (sent || direction !== facing) this.#turns.push([player, direction, sent !== undefined]);
      return direction;
    };
    return { next };
  }
}

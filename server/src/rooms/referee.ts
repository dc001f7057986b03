import type { GameView, Rules } from '../../../src/engine/index.js';
import { Match, type StampedTurn } from '../../../src/match/index.js';
import {
  type MoveMessage,
  moveMsOf,
  type RoundMessage,
  type Seat,
  type SeatsMessage,
} from '../../../src/online/protocol.js';
import { RefusalError } from '../refusal.js';
import { RoomBots } from './room-bots.js';

/** A client guesses a second ahead at most, and sends 25 keys in that time. No honest one gets near these. */
const MAX_MOVES_AHEAD = 40;
const MAX_WAITING_KEYS = 60;
/** A player who has not been heard for so long is steered by a bot until they are. */
const SILENCE_MS = 2200;

type Person = Extract<Seat, { id: number }>;

export interface RoundSetup {
  readonly round: number;
  readonly rules: Rules;
  readonly seed: number;
  readonly seats: readonly Seat[];
  readonly startsAt: number;
}

/** One round at the server: it takes the players' keys, makes the moves, and says what they were. */
export class Referee {
  readonly setup: RoundSetup;
  /** When the next move is to be made. */
  dueAt: number;
  readonly #now: () => number;
  readonly #match: Match;
  /** The random numbers that have been used since the last message. Clients need them in place of the seed. */
  readonly #rolls: number[] = [];
  readonly #openingRolls: number[];
  readonly #moves: MoveMessage[] = [];
  /** By player: when they were last heard, and how many of their keys they have been told of. */
  readonly #heardAt: number[];
  readonly #keysTold: number[];
  readonly #bots: RoomBots;
  readonly #seats: Seat[];
  /** By player: the game's time of their last key, or else of their coming. */
  readonly #activeAtMs: number[];

  constructor(setup: RoundSetup, now: () => number) {
    const { rules, seed, seats } = setup;
    this.#seats = [...seats];
    this.setup = { ...setup, seats: this.#seats };
    this.#activeAtMs = seats.map(() => 0);
    this.dueAt = setup.startsAt;
    this.#now = now;
    this.#heardAt = seats.map(() => now());
    this.#keysTold = seats.map(() => 0);
    const dice = (roll: number): number => {
      this.#rolls.push(roll);
      return roll;
    };
    this.#match = new Match({ rules, seed, turns: [], moves: 0 }, true, { dice });
    this.#openingRolls = this.#rolls.splice(0);
    this.#bots = new RoomBots(this.game, this.#seats);
    this.#seatBots();
  }

  get game(): GameView {
    return this.#match.game;
  }

  /** The people whose snakes, living or soon back, a bot steers for them. */
  get standIns(): number[] {
    const { snakes, respawns } = this.game;
    return this.#steeredByBots.filter(
      (player) => 'id' in this.setup.seats[player] && (respawns || snakes[player].alive),
    );
  }

  /** Call between moves, until it returns false. */
  think(): boolean {
    return this.#bots.think(this.#steeredByBots);
  }

  playerOf(memberId: number): number | undefined {
    const player = this.setup.seats.findIndex((seat) => 'id' in seat && seat.id === memberId);
    return player < 0 ? undefined : player;
  }

  /** The members who have not pressed a key for so long. */
  idleFor(ms: number): number[] {
    return this.#seats.flatMap((seat, player) =>
      'id' in seat && this.game.elapsedMs - this.#activeAtMs[player] >= ms ? seat.id : [],
    );
  }

  /**
   * For an arena. Bots take the seats of all but these people, and each of them who has none takes that
   * of the bot with the lowest score. Either way the snake begins anew. Returns what has changed, a new name too.
   */
  reseat(people: readonly Person[]): SeatsMessage['changes'] {
    const seats = this.#seats;
    const changes = new Map<number, Seat>();
    const give = (player: number, seat: Seat): void => {
      seats[player] = seat;
      changes.set(player, seat);
      this.#heardAt[player] = this.#now();
      this.#activeAtMs[player] = this.game.elapsedMs;
      this.#match.queueOf(player).clear();
      this.#match.join(player);
    };
    for (const [player, seat] of seats.entries()) {
      if ('bot' in seat) continue;
      const person = people.find(({ id }) => id === seat.id);
      if (!person) give(player, { bot: 'crowd' });
      else if (person.name !== seat.name || person.skin !== seat.skin) {
        seats[player] = person;
        changes.set(player, person);
      }
    }
    const { snakes } = this.game;
    const free = [...seats.keys()].filter((player) => 'bot' in seats[player]);
    free.sort((a, b) => snakes[a].score - snakes[b].score);
    const newcomers = people.filter(({ id }) => this.playerOf(id) === undefined);
    for (const [index, person] of newcomers.slice(0, free.length).entries())
      give(free[index], person);
    return [...changes];
  }

  /** All that a member needs to follow the round from here. They begin with an empty queue. */
  welcome(memberId: number): RoundMessage {
    const { seed: _secret, ...known } = this.setup;
    const player = this.playerOf(memberId);
    if (player !== undefined) {
      const queue = this.#match.queueOf(player);
      queue.clear();
      this.#keysTold[player] = queue.keysJudged;
    }
    return {
      type: 'round',
      ...known,
      seats: [...this.#seats],
      player,
      rolls: this.#openingRolls,
      moves: [...this.#moves],
    };
  }

  /** Call for each message from a member, and with `false` when their connection has gone. */
  notePresence(memberId: number, isThere: boolean): void {
    const player = this.playerOf(memberId);
    if (player !== undefined)
      this.#heardAt[player] = isThere ? this.#now() : Number.NEGATIVE_INFINITY;
  }

  takeTurnOf(memberId: number, round: number, { direction, move }: StampedTurn): void {
    const player = this.playerOf(memberId);
    const { snakes, status, moves, respawns, elapsedMs } = this.game;
    const maySteer =
      player !== undefined &&
      round === this.setup.round &&
      status === 'playing' &&
      (respawns || snakes[player].alive) &&
      move <= moves + MAX_MOVES_AHEAD &&
      this.#match.queueOf(player).size < MAX_WAITING_KEYS;
    if (!maySteer) throw new RefusalError('outOfTurn');
    this.#match.queueOf(player).add(direction, move);
    this.#activeAtMs[player] = elapsedMs;
  }

  move(): MoveMessage {
    this.dueAt += moveMsOf(this.game, this.setup.seats);
    this.#seatBots();
    const keys = this.#takeKeyCounts();
    this.#match.step();
    this.#bots.afterMove();
    const turns = this.#match.lastTurns.map(
      ({ player, direction }) => [player, direction] as const,
    );
    const actions = this.#match.lastActions.map(({ player, action }) => [player, action] as const);
    const message: MoveMessage = {
      type: 'move',
      ...(turns.length > 0 && { turns }),
      ...(actions.length > 0 && { actions }),
      ...(keys.length > 0 && { keys }),
      ...(this.#rolls.length > 0 && { rolls: this.#rolls.splice(0) }),
      ...(this.game.status !== 'playing' && { seed: this.setup.seed }),
    };
    this.#moves.push(message);
    return message;
  }

  get #steeredByBots(): number[] {
    const { people } = this.#match;
    return [...this.setup.seats.keys()].filter((player) => !people.includes(player));
  }

  /** A bot also takes the seat of a silent player, once the keys that they sent have been used. */
  #seatBots(): void {
    const { people } = this.#match;
    for (const [player, seat] of this.setup.seats.entries()) {
      const isSilent = this.#now() - this.#heardAt[player] > SILENCE_MS;
      const needsBot = 'bot' in seat || (isSilent && this.#match.queueOf(player).size === 0);
      const hasBot = !people.includes(player);
      if (needsBot !== hasBot)
        this.#match.setBot(player, needsBot ? () => this.#bots.pilotOf(player) : undefined);
    }
  }

  #takeKeyCounts(): [player: number, keys: number][] {
    const counts: [number, number][] = [];
    for (const [player, told] of this.#keysTold.entries()) {
      const { keysJudged } = this.#match.queueOf(player);
      if (keysJudged > told) counts.push([player, keysJudged - told]);
      this.#keysTold[player] = keysJudged;
    }
    return counts;
  }
}

import { CrowdBot } from '../../../src/bots/crowd-bot.js';
import { Rival } from '../../../src/bots/rival.js';
import { turnTowardsFood } from '../../../src/bots/search.js';
import { traitsByLevel } from '../../../src/bots/traits.js';
import { clamp, type Direction, type GameView, type Pilot } from '../../../src/engine/index.js';
import type { Seat } from '../../../src/online/protocol.js';
import { counters } from '../metrics.js';

/** The limit on a decision's work moves between these. The most is more than any level wants. */
const MIN_WORK = 2000;
const MAX_WORK = 64_000;
const RECOVERY = 1.02;

/** The bots of one round. They think ahead of each move, and the move never waits for them. */
export class RoomBots {
  readonly #game: GameView;
  readonly #seats: readonly Seat[];
  /** By player. */
  readonly #rivals = new Map<number, Rival>();
  readonly #choices = new Map<number, Direction>();
  #maxWork = MAX_WORK;
  #wasRushed = false;

  constructor(game: GameView, seats: readonly Seat[]) {
    this.#game = game;
    this.#seats = seats;
  }

  /** Lets one of these players' bots choose its next turn. Returns whether another still has to. */
  think(players: readonly number[]): boolean {
    const { snakes, moves, respawns } = this.#game;
    if (respawns) return false;
    const living = players.filter((player) => snakes[player].alive);
    const undecided = living.filter((player) => !this.#choices.has(player));
    // Another goes first on each move, so that a busy server slights them all alike.
    const player = undecided[moves % undecided.length];
    if (player !== undefined) this.#choices.set(player, this.#rivalOf(player).next(this.#maxWork));
    return undecided.length > 1;
  }

  /** An arena's bots take microseconds, and so answer in the move itself. */
  pilotOf(player: number): Pilot {
    return this.#game.respawns
      ? new CrowdBot(this.#game, player)
      : { next: () => this.#turnOf(player) };
  }

  #turnOf(player: number): Direction {
    // One that has only just taken over from a person could not have thought ahead.
    if (!this.#choices.has(player) && 'bot' in this.#seats[player]) {
      counters.rushedBots.inc();
      this.#wasRushed = true;
    }
    return this.#choices.get(player) ?? turnTowardsFood(this.#game, player);
  }

  /** On a busy server all of them think less, so that each gets to think. */
  afterMove(): void {
    const work = this.#maxWork * (this.#wasRushed ? 0.5 : RECOVERY);
    this.#maxWork = clamp(work, MIN_WORK, MAX_WORK);
    this.#wasRushed = false;
    this.#choices.clear();
  }

  #rivalOf(player: number): Rival {
    const seat = this.#seats[player];
    const traits = traitsByLevel['bot' in seat && seat.bot !== 'crowd' ? seat.bot : 'normal'];
    const rival = this.#rivals.get(player) ?? new Rival(this.#game, player, traits);
    this.#rivals.set(player, rival);
    return rival;
  }
}

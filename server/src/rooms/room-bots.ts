import { rivals } from '../../../src/bots/index.js';
import {
  type Direction,
  directions,
  type GameView,
  type Pilot,
} from '../../../src/engine/index.js';
import type { Seat } from '../../../src/online/protocol.js';
import { counters } from '../metrics.js';

/** For a bot that has had no time to think: the safe step that gets nearest to a food. */
function towardsFood(game: GameView, player: number): Direction {
  const { head, facing } = game.snakes[player];
  const distanceAfter = (way: Direction): number => {
    const { x, y } = game.next(head, way) ?? head;
    return Math.min(
      game.width + game.height,
      ...game.food.map((food) => Math.abs(food.x - x) + Math.abs(food.y - y)),
    );
  };
  const safe = directions.filter((way) => game.isSafe(way, player));
  return safe.sort((a, b) => distanceAfter(a) - distanceAfter(b))[0] ?? facing;
}

/** The bots of one round. They think ahead of each move, and the move never waits for them. */
export class RoomBots {
  readonly #game: GameView;
  readonly #seats: readonly Seat[];
  /** By player. */
  readonly #pilots = new Map<number, Pilot>();
  readonly #choices = new Map<number, Direction>();

  constructor(game: GameView, seats: readonly Seat[]) {
    this.#game = game;
    this.#seats = seats;
  }

  /** Lets one of these players' bots choose its next turn. Returns whether another still has to. */
  think(players: readonly number[]): boolean {
    const { snakes, moves } = this.#game;
    const living = players.filter((player) => snakes[player].alive);
    const undecided = living.filter((player) => !this.#choices.has(player));
    // Another goes first on each move, so that a busy server slights them all alike.
    const player = undecided[moves % undecided.length];
    if (player !== undefined) this.#choices.set(player, this.#pilotOf(player).next());
    return undecided.length > 1;
  }

  turnOf(player: number): Direction {
    if (!this.#choices.has(player) && 'bot' in this.#seats[player]) counters.rushedBots.inc();
    return this.#choices.get(player) ?? towardsFood(this.#game, player);
  }

  afterMove(): void {
    this.#choices.clear();
  }

  #pilotOf(player: number): Pilot {
    const seat = this.#seats[player];
    const pilot =
      this.#pilots.get(player) ?? rivals['bot' in seat ? seat.bot : 'normal'](this.#game, player);
    this.#pilots.set(player, pilot);
    return pilot;
  }
}

import type { Fault, Job, Outcome, PlayerOutcome } from './job.js';
import type { Series } from './play-in-order.js';
import { schedule } from './schedule.js';
import { type HeadToHead, rank, type Standing, type Tally } from './standings.js';

const MAX_MEETINGS = 1e6;
/** Each stall costs everyone seconds, so a bot is withdrawn after so many. */
export const MAX_STALLS = 3;

export interface TournamentFormat {
  /** Snakes on a board. */
  readonly players: number;
  /** Each two bots meet in at least so many. */
  readonly games: number;
  readonly seed: number;
}

/** It has no results, and nobody has any against it. */
interface WithdrawnStanding extends Tally {
  readonly bot: string;
  readonly rating: null;
  readonly uncertainty: null;
  /** Why. */
  readonly withdrawn: string;
}

interface ListedFault extends Pick<Fault, 'cause' | 'moves'> {
  /** Its number in the schedule, from 1. */
  readonly game: number;
  readonly seed: number;
  readonly bot: string | undefined;
  readonly result: Fault['kind'];
}

interface ListedGame {
  readonly game: number;
  readonly seed: number;
  /** These two go by seat. The first place is 1. */
  readonly bots: string[];
  readonly places: number[];
  readonly moves: number;
}

export interface Report {
  readonly standings: (Standing | WithdrawnStanding)[];
  readonly headToHead: HeadToHead[];
  readonly faults: ListedFault[];
  readonly results: ListedGame[];
}

/** All that a tournament needs of an outcome. */
type Placed = Pick<Outcome, 'seed' | 'seats' | 'moves' | 'faults'> & {
  readonly players: readonly Pick<PlayerOutcome, 'place'>[];
};

/** The games to play, and what has come of them. `playInOrder` runs it. */
export class Tournament implements Series<Placed> {
  readonly #bots: readonly string[];
  readonly #format: TournamentFormat;
  #jobs: Job[];
  readonly #results: ListedGame[] = [];
  readonly #faults: ListedFault[] = [];
  readonly #stalls: number[];
  /** By entrant, the reason. */
  readonly #withdrawn = new Map<number, string>();

  /** `bots` are the names that `lineUp` gives, in its order. */
  constructor(bots: readonly string[], format: TournamentFormat) {
    const { players, games, seed } = format;
    if (players < 2) throw new Error('a tournament needs rules with at least 2 snakes');
    if (bots.length < players)
      throw new Error(
        `${players} to a board needs at least ${players} bots. A bot may be named twice`,
      );
    if ((games * bots.length * (bots.length - 1)) / 2 > MAX_MEETINGS)
      throw new Error('a tournament has at most a million meetings: play fewer games');
    this.#bots = bots;
    this.#format = format;
    this.#jobs = schedule(bots.length, players, games, seed);
    this.#stalls = bots.map(() => 0);
  }

  get length(): number {
    return this.#jobs.length;
  }

  /** For a bot that cannot be loaded, before the first game. The others play as if it had not entered, if they fill a board. */
  withdraw(entrant: number, reason: string): void {
    const { players, games, seed } = this.#format;
    this.#withdrawn.set(entrant, reason);
    const others = [...this.#bots.keys()].filter((other) => !this.#withdrawn.has(other));
    if (others.length < players) return;
    this.#jobs = schedule(others.length, players, games, seed).map((job) => ({
      ...job,
      seats: job.seats.map((seat) => others[seat]),
    }));
  }

  jobAt(index: number): Job | undefined {
    const { seed, seats } = this.#jobs[index];
    const absent = [...seats.keys()].filter((player) => this.#withdrawn.has(seats[player]));
    return seats.length - absent.length < 2 ? undefined : { seed, seats, absent };
  }

  count({ seed, seats, moves, players, faults }: Placed, index: number): void {
    const game = index + 1;
    const bots = seats.map((entrant) => this.#bots[entrant]);
    this.#results.push({ game, seed, bots, places: players.map(({ place }) => place + 1), moves });
    for (const { player, kind, cause, moves, isStall } of faults) {
      // A game in which nobody eats any more is simply a draw.
      if (kind === 'starved') continue;
      const bot = player === undefined ? undefined : bots[player];
      this.#faults.push({ game, seed, bot, result: kind, cause, moves });
      if (player !== undefined && isStall && ++this.#stalls[seats[player]] === MAX_STALLS)
        this.#withdrawn.set(seats[player], `it held up ${MAX_STALLS} games: ${cause}`);
    }
  }

  /** Of the games counted so far. */
  report(): Report {
    const withdrawn = this.#bots.flatMap((bot, entrant): WithdrawnStanding[] => {
      const reason = this.#withdrawn.get(entrant);
      if (reason === undefined) return [];
      const unrated = { rating: null, uncertainty: null };
      return [{ bot, ...unrated, wins: 0, draws: 0, losses: 0, withdrawn: reason }];
    });
    const isRated = (bot: string): boolean => withdrawn.every((standing) => standing.bot !== bot);
    const games = this.#results
      .map(({ bots, places }) => bots.map((bot, player) => ({ bot, place: places[player] })))
      .map((placings) => placings.filter(({ bot }) => isRated(bot)))
      .filter((placings) => placings.length > 1);
    const { standings, headToHead } = rank(this.#bots.filter(isRated), games);
    return {
      standings: [...standings, ...withdrawn],
      headToHead,
      faults: [...this.#faults],
      results: [...this.#results],
    };
  }
}

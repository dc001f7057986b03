// One run of a league, on all cores. Its schedule and its ratings are those of the command `tournament`.
import { resolveRules } from '../../../engine/index.js';
import { unpackRecord } from '../../../formats/record.js';
import type { GameRecord } from '../../../match/index.js';
import type { Entrant } from '../../../storage/workshop.js';
import type { Fault } from '../../../tournament/job.js';
import { playInOrder } from '../../../tournament/play-in-order.js';
import { type Report, Tournament } from '../../../tournament/tournament.js';
import type { Problem } from '../../../workshop/problem.js';
import { leagueOptions } from '../../../workshop/protocol.js';
import { Closed } from '../sandbox.js';
import { LeagueRunner, type PlayedGame, RunnerLock } from './runner.js';

export interface LeagueBot {
  readonly name: string;
  /** Tells two of one name apart. */
  readonly source: string;
  readonly entry: Entrant;
}

export interface LeagueFormat {
  readonly games: number;
  readonly seed: number;
}

const rules = resolveRules(leagueOptions);

export const recordOf = ({ seed, moves, turns }: PlayedGame): GameRecord =>
  unpackRecord({ rules, seed, moves, turns });

export class League {
  readonly bots: readonly LeagueBot[];
  readonly format: LeagueFormat;
  /** By its place in the schedule, in the order in which they were counted. */
  readonly played = new Map<number, PlayedGame>();
  /** By entrant, for those that cannot be loaded. */
  readonly unloadable = new Map<number, Problem>();
  /** By entrant, its first problem in a game. */
  readonly problems = new Map<number, Problem>();
  isRunning = false;
  readonly #tournament: Tournament;
  #report: Report | undefined;

  /** `bots` are as `lineUp` gives them. */
  constructor(bots: readonly LeagueBot[], format: LeagueFormat) {
    this.bots = bots;
    this.format = format;
    this.#tournament = new Tournament(
      bots.map(({ name }) => name),
      { players: 2, ...format },
    );
  }

  get length(): number {
    return this.#tournament.length;
  }

  /** Those of a withdrawn bot are called off. */
  get gamesLeft(): number {
    let left = 0;
    for (let index = 0; index < this.length; index++) if (this.#jobAt(index)) left++;
    return left;
  }

  /** While it runs, as of the last `refresh`. */
  get standings(): Report['standings'] {
    this.#report ??= this.#tournament.report();
    return this.#report.standings;
  }

  /** The entrants that have not been withdrawn, best first. */
  get ranking(): number[] {
    return this.standings
      .filter(({ rating }) => rating !== null)
      .map(({ bot }) => this.entrantNamed(bot));
  }

  /** Those that count in the table. */
  get games(): PlayedGame[] {
    const ranked = new Set(this.ranking);
    return [...this.played.values()].filter(({ seats }) => seats.every((seat) => ranked.has(seat)));
  }

  entrantNamed(name: string): number {
    return this.bots.findIndex((bot) => bot.name === name);
  }

  /** Plays the games that are left. When the signal aborts, those that have ended stand. */
  async play(signal: AbortSignal): Promise<void> {
    const entries = this.bots.map(({ entry }) => entry);
    const lock = new RunnerLock();
    const length = Math.min(navigator.hardwareConcurrency, this.length);
    const runners = Array.from({ length }, () => new LeagueRunner(entries, lock));
    const closeAll = (): void => {
      for (const runner of runners) runner.close();
    };
    signal.addEventListener('abort', closeAll);
    this.isRunning = true;
    try {
      if (this.played.size === 0) await this.#loadAll(runners);
      const series = {
        length: this.length,
        jobAt: (index: number) => this.#jobAt(index),
        count: (game: PlayedGame, index: number) => this.count(game, index),
      };
      await playInOrder(
        series,
        runners.map((runner) => (job) => runner.play(job)),
        signal,
      );
    } catch (error) {
      if (!(error instanceof Closed)) throw error;
    } finally {
      closeAll();
      this.isRunning = false;
      this.refresh();
    }
  }

  /** Working out the table takes too long to do for each game. */
  refresh(): void {
    this.#report = undefined;
  }

  /** For a bot that cannot be loaded, before the first game. */
  withdraw(entrant: number, problem: Problem): void {
    this.unloadable.set(entrant, problem);
    this.#tournament.withdraw(entrant, problem.code);
  }

  count(game: PlayedGame, index: number): void {
    const faults = game.faults.map(
      ({ problem, ...fault }): Fault => ({
        ...fault,
        kind: 'threw',
        cause: problem.code,
        isFatal: true,
      }),
    );
    this.#tournament.count({ ...game, faults }, index);
    this.played.set(index, game);
    for (const { player, problem } of game.faults) {
      if (!this.problems.has(game.seats[player])) this.problems.set(game.seats[player], problem);
    }
  }

  #jobAt(index: number): ReturnType<Tournament['jobAt']> {
    return this.played.has(index) ? undefined : this.#tournament.jobAt(index);
  }

  async #loadAll(runners: readonly LeagueRunner[]): Promise<void> {
    const waiting = this.bots.keys();
    const work = async (runner: LeagueRunner): Promise<void> => {
      for (const entrant of waiting) {
        const problem = await runner.load(entrant);
        if (problem) this.withdraw(entrant, problem);
      }
    };
    await Promise.all(runners.map(work));
  }
}

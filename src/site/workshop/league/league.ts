// One run of a league, on all cores. Its schedule and its ratings are those of the command `tournament`.
import { resolveRules } from '../../../engine/index.js';
import { unpackRecord } from '../../../formats/record.js';
import type { GameRecord } from '../../../match/index.js';
import { lineUp } from '../../../tournament/entrants.js';
import type { Fault } from '../../../tournament/job.js';
import { playInOrder } from '../../../tournament/play-in-order.js';
import { type Report, Tournament } from '../../../tournament/tournament.js';
import type { Problem } from '../../../workshop/problem.js';
import { type Entry, leagueOptions } from '../../../workshop/protocol.js';
import { Closed } from '../sandbox.js';
import { LeagueRunner, type PlayedGame } from './runner.js';

export interface LeagueBot {
  readonly name: string;
  /** Tells two of one name apart. */
  readonly source: string;
  readonly entry: Entry;
}

export interface LeagueFormat {
  readonly games: number;
  readonly seed: number;
}

/** A bot's first problem, and how often it has had one. */
export interface Trouble {
  readonly problem: Problem;
  /** `undefined` if it could not be loaded. */
  readonly game: PlayedGame | undefined;
  count: number;
}

const rules = resolveRules(leagueOptions);

export const recordOf = ({ seed, moves, turns }: PlayedGame): GameRecord =>
  unpackRecord({ rules, seed, moves, turns });

export class League {
  readonly bots: readonly LeagueBot[];
  readonly format: LeagueFormat;
  readonly games: PlayedGame[] = [];
  /** By entrant. */
  readonly troubles = new Map<number, Trouble>();
  state: 'running' | 'stopped' | 'done' = 'running';
  readonly #tournament: Tournament;
  #reached = 0;
  #report: Report | undefined;

  constructor(bots: readonly LeagueBot[], format: LeagueFormat) {
    this.bots = lineUp(bots);
    this.format = format;
    this.#tournament = new Tournament(
      this.bots.map(({ name }) => name),
      { players: 2, ...format },
    );
  }

  get length(): number {
    return this.#tournament.length;
  }

  /** How far through the schedule it is, the games that were called off included. */
  get reached(): number {
    return this.#reached;
  }

  get standings(): Report['standings'] {
    this.#report ??= this.#tournament.report();
    return this.#report.standings;
  }

  entrantNamed(name: string): number {
    return this.bots.findIndex((bot) => bot.name === name);
  }

  /** When the signal aborts, the games that have ended stand. */
  async play(signal: AbortSignal): Promise<void> {
    const entries = this.bots.map(({ entry }) => entry);
    const runners = Array.from(
      { length: Math.min(navigator.hardwareConcurrency, this.length) },
      () => new LeagueRunner(entries),
    );
    const closeAll = (): void => {
      for (const runner of runners) runner.close();
    };
    signal.addEventListener('abort', closeAll);
    try {
      await this.#loadAll(runners);
      const series = {
        length: this.length,
        jobAt: (index: number) => this.#tournament.jobAt(index),
        count: (game: PlayedGame, index: number) => this.#count(game, index),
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
      this.#report = undefined;
      this.state = signal.aborted ? 'stopped' : 'done';
    }
  }

  /** The table is worked out anew when it is next asked for. That takes too long to do for each game. */
  refresh(): void {
    this.#report = undefined;
  }

  async #loadAll(runners: readonly LeagueRunner[]): Promise<void> {
    const waiting = this.bots.keys();
    const work = async (runner: LeagueRunner): Promise<void> => {
      for (const entrant of waiting) {
        const problem = await runner.load(entrant);
        if (!problem) continue;
        this.troubles.set(entrant, { problem, game: undefined, count: 1 });
        this.#tournament.withdraw(entrant, problem.code);
      }
    };
    await Promise.all(runners.map(work));
  }

  #count(game: PlayedGame, index: number): void {
    const faults = game.faults.map(
      ({ problem, ...fault }): Fault => ({
        ...fault,
        kind: 'threw',
        cause: problem.code,
        isFatal: true,
      }),
    );
    this.#tournament.count({ ...game, faults }, index);
    this.games.push(game);
    this.#reached = index + 1;
    for (const { player, problem } of game.faults) {
      const trouble = this.troubles.get(game.seats[player]) ?? { problem, game, count: 0 };
      trouble.count++;
      this.troubles.set(game.seats[player], trouble);
    }
  }
}

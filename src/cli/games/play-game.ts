import { basename, dirname } from 'node:path';
// The global of this name is a getter, which a move would call twice.
import { performance } from 'node:perf_hooks';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import type { AsyncBot, Controller, Direction, GameView } from '../../engine/index.js';
import { BotError, createController, type GameRecord, isLate, Match } from '../../match/index.js';
import { BattlesnakeGame } from '../battlesnake/game.js';
import { BadAnswer } from '../battlesnake/http.js';
import type { Fault, Job, Outcome, PlayerOutcome, Progress, RunConfig } from './job.js';

/** By entrant: a module's bot, or the address of a Battlesnake bot. */
export type LoadedBots = readonly (AsyncBot | URL)[];

type Timing = { answers: number; ms: number; slowestMs: number };

/** Plays one game to its end, or until faults have left no contest. */
export async function playGame(
  config: RunConfig,
  bots: LoadedBots,
  job: Job,
  progress: Progress,
): Promise<{ outcome: Outcome; record: GameRecord }> {
  const { seed, seats } = job;
  const match = new Match({ rules: config.rules, seed, turns: [], moves: 0 });
  const { game } = match;
  const names = seats.map((entrant) => config.entrants[entrant].name);
  const battlesnake = new BattlesnakeGame(game, config.rules, names, config.httpTimeoutMs);
  const timings = seats.map((entrant, player) => {
    const bot = bots[entrant];
    const timing = { answers: 0, ms: 0, slowestMs: 0 };
    const seated = bot instanceof URL ? battlesnake.seat(player, bot) : bot;
    match.setBot(player, timed(seated, timing, progress));
    return timing;
  });

  const referee = new Referee(match, job.knownFaults ?? []);
  for (const fault of await battlesnake.start()) referee.disqualify(fault);
  await referee.play(progress);
  await battlesnake.end();

  const players = game.snakes.map(
    ({ score, crash, length }, player): PlayerOutcome => ({
      place: referee.placeOf(player),
      score,
      crash,
      filled: length / game.openCells,
      ...timings[player],
    }),
  );
  const faults = [...referee.faults, ...battlesnake.misses];
  const outcome = { seed, seats, moves: game.moves, winner: game.winner, players, faults };
  return { outcome, record: match.record };
}

/** Makes the moves, takes failed bots out of the game, and ranks the players. */
class Referee {
  readonly faults: Fault[] = [];
  readonly #match: Match;
  readonly #game: GameView;
  readonly #knownFaults: readonly Fault[];
  /** By player, the move on which it crashed, or -1 once its bot has failed. */
  readonly #outAt: number[];
  #isStopped = false;

  constructor(match: Match, knownFaults: readonly Fault[]) {
    this.#match = match;
    this.#game = match.game;
    this.#knownFaults = knownFaults;
    this.#outAt = match.game.snakes.map(() => Number.POSITIVE_INFINITY);
  }

  async play(progress: Progress): Promise<void> {
    const game = this.#game;
    const patience = 1000 + 20 * game.openCells;
    let lastMeal = 0;
    while (game.status === 'playing') {
      const { moves } = game;
      progress.moves = moves;
      for (const fault of this.#knownFaults) if (fault.moves === moves) this.disqualify(fault);
      if (moves - lastMeal >= patience) {
        const cause = `no food in ${patience} moves`;
        this.disqualify({ player: undefined, kind: 'starved', cause, moves, isFatal: true });
      }
      while (!this.#isStopped && !this.#step()) await this.#match.thinking;
      if (this.#isStopped) return;
      for (const event of game.events) {
        if (event.type === 'eat' && event.growth > 0) lastMeal = game.moves;
        if (event.type === 'crash' && this.#outAt[event.player] >= 0)
          this.#outAt[event.player] = game.moves;
      }
    }
  }

  /** The snake of a failed bot goes straight on. A fault that is nobody's ends the game. */
  disqualify(fault: Fault): void {
    const { player } = fault;
    this.faults.push(fault);
    if (player !== undefined) {
      this.#match.dropBot(player);
      this.#outAt[player] = -1;
    }
    const left = this.#outAt.filter((move) => move === Number.POSITIVE_INFINITY);
    this.#isStopped ||= player === undefined || left.length < 2;
  }

  /** The winner comes first, then those who lasted longest, and failed bots last. */
  placeOf(player: number): number {
    const { winner, moves } = this.#game;
    const lasted = this.#outAt.map((outAt, other) =>
      other === winner && outAt >= 0 ? moves + 2 : Math.min(outAt, moves + 1),
    );
    return lasted.filter((other) => other > lasted[player]).length;
  }

  #step(): boolean {
    try {
      return this.#match.step();
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      this.disqualify({
        ...describeFailure(error),
        player: error.player,
        moves: this.#game.moves,
        isFatal: true,
      });
      return false;
    }
  }
}

/** The same bot, whose time is added up in `timing`. Its setting up counts towards its first answer. */
function timed(bot: AsyncBot, timing: Timing, progress: Progress): AsyncBot {
  return (game, player) => {
    let controller: Controller | undefined;
    let startMs = 0;
    const stop = (): void => {
      const tookMs = performance.now() - startMs;
      progress.setWaiting(player, false);
      timing.answers++;
      timing.ms += tookMs;
      timing.slowestMs = Math.max(timing.slowestMs, tookMs);
    };
    const next = (): Direction | Promise<Direction> => {
      let answer: ReturnType<Controller['next']> | undefined;
      progress.setWaiting(player, true);
      startMs = performance.now();
      try {
        controller ??= createController(bot, game, player);
        answer = controller.next();
        return isLate(answer) ? Promise.resolve(answer).finally(stop) : answer;
      } finally {
        if (!isLate(answer)) stop();
      }
    };
    return { next };
  };
}

const MAX_CAUSE_LENGTH = 300;

function describeFailure({ code, cause }: BotError): Pick<Fault, 'kind' | 'cause'> {
  if (cause instanceof BadAnswer) return { kind: cause.kind, cause: cause.message };
  const what = code === 'threw' ? describeThrown(cause) : `answered ${inspect(cause)}`;
  return { kind: code, cause: what.slice(0, MAX_CAUSE_LENGTH) };
}

/** With the innermost place that is not in our own files, which lie beside this one. */
function describeThrown(error: unknown): string {
  if (!(error instanceof Error)) return inspect(error);
  const ours = dirname(fileURLToPath(import.meta.url));
  const place = error.stack
    ?.match(/(?:file:|\b[A-Z]:\\|(?<=[( ])\/).*:\d+:\d+/g)
    ?.map((found) => (found.startsWith('file:') ? fileURLToPath(found) : found))
    .find((path) => dirname(path) !== ours);
  return place ? `${error}, at ${basename(place)}` : `${error}`;
}

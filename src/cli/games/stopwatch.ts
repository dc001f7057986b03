// The global of this name is a getter, which a move would call twice.
import { performance } from 'node:perf_hooks';
import type { AsyncBot, Controller, Direction } from '../../engine/index.js';
import { createController, isPromise } from '../../match/index.js';
import type { PlayerOutcome } from '../../tournament/job.js';
import { OneAtATime } from '../../tournament/one-at-a-time.js';
import type { WorkerProgress } from './messages.js';

type Timing = { -readonly [Key in 'answers' | 'ms' | 'slowestMs']: PlayerOutcome[Key] };

/** Times the bots of one game. */
export class Stopwatch {
  /** By player. */
  readonly timings: Timing[];
  readonly #progress: WorkerProgress;
  readonly #files = new OneAtATime();

  constructor(players: number, progress: WorkerProgress) {
    this.timings = Array.from({ length: players }, () => ({ answers: 0, ms: 0, slowestMs: 0 }));
    this.#progress = progress;
  }

  /** For a bot that runs here, and so may block the thread. */
  timeFile(bot: AsyncBot): AsyncBot {
    return (game, player) => {
      const timed = this.#timed(bot, player)(game, player);
      return { ...timed, next: () => this.#files.ask(timed.next) };
    };
  }

  /** Servers are asked all at once, after the files. They have a timer of their own. */
  timeServer(bot: AsyncBot): AsyncBot {
    return (game, player) => {
      const timed = this.#timed(bot, undefined)(game, player);
      const next = async (): Promise<Direction> => {
        // The later seats have yet to be asked.
        await undefined;
        await this.#files.idle();
        return timed.next();
      };
      return { next };
    };
  }

  /** Resolves once no file is thinking. */
  idle(): Promise<void> {
    return this.#files.idle();
  }

  /** Its setting up counts towards its first answer. `blamed` is at fault if the thread stops meanwhile. */
  #timed(bot: AsyncBot, blamed: number | undefined): AsyncBot {
    return (game, player) => {
      const timing = this.timings[player];
      const progress = this.#progress;
      let controller: Controller | undefined;
      let startMs = 0;
      const stop = (): void => {
        const tookMs = performance.now() - startMs;
        if (blamed !== undefined) progress.waitedFor = undefined;
        timing.answers++;
        timing.ms += tookMs;
        timing.slowestMs = Math.max(timing.slowestMs, tookMs);
      };
      const next = (): Direction | Promise<Direction> => {
        let answer: ReturnType<Controller['next']> | undefined;
        if (blamed !== undefined) progress.waitedFor = blamed;
        startMs = performance.now();
        try {
          controller ??= createController(bot, game, player);
          answer = controller.next();
          return isPromise(answer) ? Promise.resolve(answer).finally(stop) : answer;
        } finally {
          if (!isPromise(answer)) stop();
        }
      };
      return { next, boosts: () => controller?.boosts?.() === true };
    };
  }
}

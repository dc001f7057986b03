import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Fault, isAtStartOf, type Job, withFault } from '../../tournament/job.js';
import { printable } from '../print.js';
import {
  type Loaded,
  type Played,
  type Reply,
  type Request,
  type RunConfig,
  WorkerProgress,
} from './messages.js';

/** It lies beside the built command. */
const WORKER_FILE = './games-worker.js';

/** Loading a bot may take this long, however short a move's time is. */
const MIN_LOADING_MS = 10_000;
/** A thread loads no bot as it starts, but hundreds of them may start at once. */
const STARTING_MS = 60_000;
/** Between two counted moves a Battlesnake bot is asked at most so often: `/`, `/start`, `/move`, `/end`. */
const MAX_REQUESTS = 4;

/** A bot that has kept one game waiting for so long in all is named, once. */
const SLOW_MS = 10_000;
/** With quicker moves it is the game that is long, and no timeout would help. */
const SLOW_MOVE_MS = 1;
const SAMPLE_MS = 100;
const namedAsSlow = new Set<number>();

class TimeoutError extends Error {}

/** No bot is to blame, and no result would mean anything, so it ends the run. */
class BrokenModeError extends Error {}

interface Thread {
  readonly worker: Worker;
  readonly progress: WorkerProgress;
  /** The entrants that it has loaded. */
  readonly loaded: Set<number>;
}

/** One worker thread that plays games in turn. A thread that hangs or dies is replaced. */
export class WorkerRunner {
  #thread: Thread | undefined;
  #isClosed = false;
  readonly #config: RunConfig;

  constructor(config: RunConfig) {
    this.#config = config;
  }

  /** Gives the error of a bot that cannot be loaded. */
  async load(entrant: number): Promise<Loaded | Error> {
    const thread = this.#thread ?? (await this.#start());
    const limitMs = Math.max(MIN_LOADING_MS, this.#config.fileTimeoutMs);
    try {
      const reply = await this.#ask(thread, limitMs, { load: entrant });
      if ('error' in reply) return new Error(reply.error);
      thread.loaded.add(entrant);
      return reply.value as Loaded;
    } catch (error) {
      this.#stop();
      const isHung = error instanceof TimeoutError;
      return isHung ? new Error(`it did not load in ${limitMs / 1000} s`) : (error as Error);
    }
  }

  async play(job: Job): Promise<Played> {
    const { seats, absent = [], knownFaults = [] } = job;
    const playAgain = (player: number | undefined, moves: number, error: Error): Promise<Played> =>
      this.play({
        ...job,
        knownFaults: withFault(knownFaults, this.#faultOf(player, moves, error)),
      });

    const thread = this.#thread ?? (await this.#start());
    for (const [player, entrant] of seats.entries()) {
      const isOut = absent.includes(player) || knownFaults.some(isAtStartOf(player));
      if (isOut || thread.loaded.has(entrant)) continue;
      const loaded = await this.load(entrant);
      if (loaded instanceof Error) return playAgain(player, 0, loaded);
    }
    if (thread !== this.#thread) return this.play(job);

    const { entrants, fileTimeoutMs, httpTimeoutMs } = this.#config;
    const usesHttp = seats.some((entrant) => entrants[entrant].kind === 'server');
    const limitMs = fileTimeoutMs + (usesHttp ? MAX_REQUESTS * httpTimeoutMs : 0);
    thread.progress.resetGame();
    const sampling = this.#watchForSlowBots(thread.progress, seats);
    try {
      const reply = await this.#ask(thread, limitMs, { play: job }).finally(() =>
        clearInterval(sampling),
      );
      if ('value' in reply) return reply.value as Played;
      throw reply.isOfMode
        ? new BrokenModeError(`seed ${job.seed}: ${reply.error}`)
        : new Error(reply.error);
    } catch (error) {
      if (error instanceof BrokenModeError) throw error;
      const { waitedFor, moves } = thread.progress;
      this.#stop();
      // The thread took the game with it. Playing it again gives its record and the others' places.
      return playAgain(waitedFor, moves, error as Error);
    }
  }

  /** For good. What it was doing rejects. */
  close(): void {
    this.#isClosed = true;
    this.#stop();
  }

  #watchForSlowBots(progress: WorkerProgress, seats: Job['seats']): NodeJS.Timeout {
    const waitedMs = seats.map(() => 0);
    return setInterval(() => {
      const { waitedFor: player, moves } = progress;
      if (player === undefined || namedAsSlow.has(seats[player])) return;
      waitedMs[player] += SAMPLE_MS;
      if (waitedMs[player] < Math.max(SLOW_MS, moves * SLOW_MOVE_MS)) return;
      namedAsSlow.add(seats[player]);
      const { name } = this.#config.entrants[seats[player]];
      const seconds = Math.round(waitedMs[player] / 1000);
      const words = `warning: ${name} has taken ${seconds} s for ${moves} moves. A shorter --timeout puts slow bots out`;
      console.error(printable(words));
    }, SAMPLE_MS);
  }

  #stop(): void {
    for (const pid of this.#thread?.progress.pids ?? []) {
      try {
        process.kill(pid, 'SIGKILL');
      } catch {
        // It has ended by itself.
      }
    }
    this.#thread?.worker.terminate();
    this.#thread = undefined;
  }

  #faultOf(player: number | undefined, moves: number, error: Error): Fault {
    const isHung = error instanceof TimeoutError;
    const cause = isHung ? `no answer in ${this.#config.fileTimeoutMs / 1000} s` : String(error);
    return { player, kind: isHung ? 'hung' : 'threw', cause, moves, isFatal: true, isStall: true };
  }

  async #start(): Promise<Thread> {
    if (this.#isClosed) throw new Error('the run has ended');
    const progressBuffer = WorkerProgress.bufferFor(this.#config);
    const worker = new Worker(new URL(/* @vite-ignore */ WORKER_FILE, import.meta.url), {
      workerData: { config: this.#config, progressBuffer },
      stdout: true,
    });
    const thread = {
      worker,
      progress: new WorkerProgress(progressBuffer),
      loaded: new Set<number>(),
    };
    this.#thread = thread;
    // What a bot prints must not end up in the report.
    worker.stdout.on('data', (chunk) => process.stderr.write(chunk));
    // If it ends between two games, the next one gets a new thread.
    for (const event of ['error', 'exit']) {
      worker.on(event, () => this.#thread === thread && this.#stop());
    }
    await this.#ask(thread, STARTING_MS);
    return thread;
  }

  /** Rejects if the thread ends, or shows no progress for so long. */
  async #ask({ worker, progress }: Thread, limitMs: number, request?: Request): Promise<Reply> {
    const done = new AbortController();
    const { signal } = done;
    const timeout = new Promise<never>((_, reject) => {
      let pulse: number | undefined;
      let changedAt = 0;
      const check = setInterval(() => {
        if (progress.pulse !== pulse) {
          pulse = progress.pulse;
          changedAt = performance.now();
        }
        if (performance.now() - changedAt > limitMs)
          reject(new TimeoutError(`no answer in ${limitMs / 1000} s`));
      }, 100);
      signal.onabort = () => clearInterval(check);
    });
    const exit = once(worker, 'exit', { signal }).then(([code]) =>
      Promise.reject(new Error(`it ended its thread with code ${code}`)),
    );
    if (request) worker.postMessage(request);
    try {
      return (await Promise.race([once(worker, 'message', { signal }), exit, timeout]))[0];
    } finally {
      done.abort();
    }
  }
}

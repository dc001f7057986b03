import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Fault, type Job, type Outcome, Progress, type RunConfig } from './job.js';

/** It lies beside the built command. */
const WORKER_FILE = './games-worker.js';

/** Loading a bot may take this long, however short a move's time is. */
const LEAST_LOADING_MS = 30_000;
/** Between two counted moves a Battlesnake bot is asked at most so often: `/`, `/start`, `/move`, `/end`. */
const MAX_REQUESTS = 4;

class TimeoutError extends Error {}

/** One worker thread that plays games in turn. A thread that hangs or dies is replaced. */
export class WorkerRunner {
  #worker: Worker | undefined;
  readonly #config: RunConfig;
  readonly #progressBuffer: SharedArrayBuffer;
  readonly #progress: Progress;

  constructor(config: RunConfig) {
    this.#config = config;
    this.#progressBuffer = Progress.bufferFor(config.rules);
    this.#progress = new Progress(this.#progressBuffer);
  }

  /** Throws only if a bot cannot be loaded. */
  async play(job: Job): Promise<Outcome> {
    const worker = this.#worker ?? (await this.#start());
    const { entrants, moduleTimeoutMs, httpTimeoutMs } = this.#config;
    const usesHttp = job.seats.some((entrant) => entrants[entrant].kind === 'battlesnake');
    this.#progress.reset();
    worker.postMessage(job);
    try {
      const limitMs = moduleTimeoutMs + (usesHttp ? MAX_REQUESTS * httpTimeoutMs : 0);
      return (await this.#answerOf(worker, limitMs)) as Outcome;
    } catch (error) {
      await this.close();
      // The thread took the game with it. Playing it again gives its record and the others' places.
      return this.play({ ...job, knownFaults: this.#withFault(job.knownFaults ?? [], error) });
    }
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
    this.#worker = undefined;
  }

  #withFault(known: readonly Fault[], error: unknown): Fault[] {
    const { waitedFor: player, moves } = this.#progress;
    const isHung = error instanceof TimeoutError;
    const fault: Fault = {
      player,
      kind: isHung ? 'hung' : 'threw',
      cause: isHung ? `no answer in ${this.#config.moduleTimeoutMs / 1000} s` : String(error),
      moves,
      isFatal: true,
    };
    if (!known.some((other) => other.player === player)) return [...known, fault];
    if (known.some((other) => other.player === player && other.moves === 0)) throw error;
    // A bot that fails at another move each time is out from the start, so that this ends.
    return [...known.filter((other) => other.player !== player), { ...fault, moves: 0 }];
  }

  async #start(): Promise<Worker> {
    const file = new URL(/* @vite-ignore */ WORKER_FILE, import.meta.url);
    const worker = new Worker(file, {
      workerData: { config: this.#config, progressBuffer: this.#progressBuffer },
      stdout: true,
    });
    this.#worker = worker;
    // What a bot prints must not end up in the report.
    worker.stdout.on('data', (chunk) => process.stderr.write(chunk));
    // An error between two games would crash the command. The next game gets a new thread instead.
    worker.on('error', () => {
      if (this.#worker === worker) this.#worker = undefined;
    });
    const limitMs = Math.max(LEAST_LOADING_MS, this.#config.moduleTimeoutMs);
    await this.#answerOf(worker, limitMs).catch((error: Error) => {
      const problems = `${error?.message ?? error}`.split('\n');
      throw new AggregateError(
        problems.map((problem) => new Error(`cannot load the bot: ${problem}`)),
      );
    });
    return worker;
  }

  /** Rejects if the thread ends, or makes no move for so long. */
  async #answerOf(worker: Worker, limitMs: number): Promise<unknown> {
    const done = new AbortController();
    const { signal } = done;
    const timeout = new Promise<never>((_, reject) => {
      let moves = -1;
      let movedAt = 0;
      const check = setInterval(() => {
        if (this.#progress.moves !== moves) {
          moves = this.#progress.moves;
          movedAt = performance.now();
        }
        if (performance.now() - movedAt > limitMs)
          reject(new TimeoutError(`no answer in ${limitMs / 1000} s`));
      }, 100);
      signal.onabort = () => clearInterval(check);
    });
    const exit = once(worker, 'exit', { signal }).then(([code]) =>
      Promise.reject(new Error(`it ended its thread with code ${code}`)),
    );
    try {
      return (await Promise.race([once(worker, 'message', { signal }), exit, timeout]))[0];
    } finally {
      done.abort();
    }
  }
}

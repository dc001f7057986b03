import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { BenchConfig, Job, Outcome } from './job.js';

/** It lies beside the built command. */
const WORKER_FILE = './bench-worker.js';

class TimeoutError extends Error {}

/** One worker thread that plays games in turn. A thread that hangs or dies is replaced. */
export class WorkerRunner {
  #worker: Worker | undefined;
  /** The worker counts its moves here. */
  readonly #moveCount = new Int32Array(new SharedArrayBuffer(4));
  readonly #config: BenchConfig;
  readonly #timeoutSeconds: number;

  constructor(config: BenchConfig, timeoutSeconds: number) {
    this.#config = config;
    this.#timeoutSeconds = timeoutSeconds;
  }

  /** Throws only if a bot cannot be loaded. */
  async play(job: Job): Promise<Outcome> {
    const worker = this.#worker ?? (await this.#start());
    this.#moveCount[0] = 0;
    worker.postMessage(job);
    try {
      return (await this.#answerOf(worker)) as Outcome;
    } catch (error) {
      await this.close();
      const [result, cause] =
        error instanceof TimeoutError
          ? (['hung', error.message] as const)
          : (['threw', String(error)] as const);
      return { ...job, result, cause, moves: this.#moveCount[0], filled: 0, ms: 0, slowestMs: 0 };
    }
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #start(): Promise<Worker> {
    const file = new URL(/* @vite-ignore */ WORKER_FILE, import.meta.url);
    const worker = new Worker(file, {
      workerData: { config: this.#config, moveCount: this.#moveCount },
      stdout: true,
    });
    this.#worker = worker;
    // What a bot prints must not end up in the report.
    worker.stdout.on('data', (chunk) => process.stderr.write(chunk));
    // An error between two games would crash the command. It shows when the next game gets no answer.
    worker.on('error', () => {});
    await this.#answerOf(worker).catch((error: Error) => {
      // Node.js keeps a module's faulty line to itself.
      const tip = error?.name === 'SyntaxError' ? ' (node --check FILE shows the line)' : '';
      throw new Error(`cannot load the bot: ${error?.message ?? error}${tip}`);
    });
    return worker;
  }

  async #answerOf(worker: Worker): Promise<unknown> {
    const done = new AbortController();
    const { signal } = done;
    const timeout = new Promise<never>((_, reject) => {
      let moveCount = -1;
      let movedAt = 0;
      const check = setInterval(() => {
        if (this.#moveCount[0] !== moveCount) {
          moveCount = this.#moveCount[0];
          movedAt = performance.now();
        }
        if (performance.now() - movedAt > this.#timeoutSeconds * 1000)
          reject(new TimeoutError(`no answer in ${this.#timeoutSeconds} s`));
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

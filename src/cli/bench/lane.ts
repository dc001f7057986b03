import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Brief, Job, Outcome } from './job.js';

class Hang extends Error {}

/** One worker thread that plays games in turn. A thread that hangs or dies is replaced. */
export class Lane {
  #worker: Worker | undefined;
  /** The worker counts its moves here. */
  readonly #pulse = new Int32Array(new SharedArrayBuffer(4));
  readonly #brief: Brief;
  readonly #timeoutSeconds: number;

  constructor(brief: Brief, timeoutSeconds: number) {
    this.#brief = brief;
    this.#timeoutSeconds = timeoutSeconds;
  }

  /** Throws only if a bot cannot be loaded. */
  async play(job: Job): Promise<Outcome> {
    const worker = this.#worker ?? (await this.#start());
    this.#pulse[0] = 0;
    worker.postMessage(job);
    try {
      return (await this.#answerOf(worker)) as Outcome;
    } catch (error) {
      await this.close();
      const [result, cause] =
        error instanceof Hang
          ? (['hung', error.message] as const)
          : (['threw', String(error)] as const);
      return { ...job, result, cause, moves: this.#pulse[0], filled: 0, ms: 0, slowestMs: 0 };
    }
  }

  async close(): Promise<void> {
    await this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #start(): Promise<Worker> {
    const file = new URL(/* @vite-ignore */ `./${'bench-worker'}.js`, import.meta.url);
    const worker = new Worker(file, {
      workerData: { brief: this.#brief, pulse: this.#pulse },
      stdout: true,
    });
    this.#worker = worker;
    // What a bot prints must not end up in the report.
    worker.stdout.on('data', (chunk) => process.stderr.write(chunk));
    // One that comes between two games is found when the next gets no answer.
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
    const silence = new Promise<never>((_, reject) => {
      let [pulse, heardAt] = [-1, 0];
      const listen = setInterval(() => {
        if (this.#pulse[0] !== pulse) [pulse, heardAt] = [this.#pulse[0], performance.now()];
        if (performance.now() - heardAt > this.#timeoutSeconds * 1000)
          reject(new Hang(`no answer in ${this.#timeoutSeconds} s`));
      }, 100);
      signal.onabort = () => clearInterval(listen);
    });
    const exit = once(worker, 'exit', { signal }).then(([code]) =>
      Promise.reject(new Error(`it ended its thread with code ${code}`)),
    );
    try {
      return (await Promise.race([once(worker, 'message', { signal }), exit, silence]))[0];
    } finally {
      done.abort();
    }
  }
}

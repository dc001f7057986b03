import { setTimeout as sleep } from 'node:timers/promises';
import type { Refusal } from '../../../src/online/protocol.js';
import { log } from '../log.js';
import { reportError } from '../metrics.js';
import { RefusalError } from '../refusal.js';
import type { Database } from './database.js';
import type { JudgedBody } from './judge-thread.js';
import { Sqlite } from './sqlite.js';
import { type Asker, Thread } from './thread.js';

const DAY_MS = 86_400_000;
/** A daily's board closes so long after its date has begun in UTC, or sooner. */
const OPEN_DAYS = 3;
const TIDY_MS = 60_000;
/** A probe that takes longer has failed, and one that is younger is not made again. */
const PROBE_MS = 1000;
/** A nearly full disk may take a probe and not a result, so a failed write counts for so long, or until one succeeds. */
const FAILURE_MS = 60_000;

/** The threads behind the leaderboards. Reading has its own, so it goes on while a write waits. */
export class Leaderboards {
  readonly #judge = new Thread('./judge-thread.js');
  readonly #reader: Thread;
  readonly #writer: Thread;
  #probe: Promise<boolean> | undefined;
  #failedAt = Number.NEGATIVE_INFINITY;

  /** Throws if the database cannot be opened. Dailies are pruned `keepDays` after they have closed. */
  constructor(folder: string, keepDays: number) {
    const copy = Sqlite.migrate(folder);
    if (copy) log.info({ copy }, 'the database is migrated, and a copy of the old one is kept');
    this.#reader = new Thread('./database-thread.js', { folder });
    this.#writer = new Thread('./database-thread.js', { folder });
    this.#keepTidy(keepDays);
  }

  get waitingReplays(): number {
    return this.#judge.waiting;
  }

  read<Method extends keyof Database>(
    asker: Asker,
    method: Method,
    ...args: Parameters<Database[Method]>
  ): Promise<ReturnType<Database[Method]>> {
    return this.#reader.run([method, ...args], asker);
  }

  /** Rejects with the refusal that the database returns. */
  async write<Method extends keyof Database>(
    asker: Asker,
    method: Method,
    ...args: Parameters<Database[Method]>
  ): Promise<void> {
    const refusal = await this.#writer
      .run<Refusal | undefined>([method, ...args], asker)
      .catch((error) => {
        if (!(error instanceof RefusalError) && !/locked/.test(error.message))
          this.#failedAt = performance.now();
        throw error;
      });
    if (refusal) throw new RefusalError(refusal);
    this.#failedAt = Number.NEGATIVE_INFINITY;
  }

  async judge(asker: Asker, boardId: string, text: unknown): Promise<JudgedBody> {
    const judged = await this.#judge.run<JudgedBody | Refusal>([boardId, text], asker);
    if (typeof judged === 'string') throw new RefusalError(judged);
    return judged;
  }

  async canWrite(): Promise<boolean> {
    this.#probe ??= this.#writer
      .run(['probe'])
      .then(
        () => true,
        () => false,
      )
      .finally(() => setTimeout(() => (this.#probe = undefined), PROBE_MS));
    const hasWritten = await Promise.race([this.#probe, sleep(PROBE_MS, false)]);
    return hasWritten && performance.now() - this.#failedAt > FAILURE_MS;
  }

  /** The last connection to close leaves one whole file, with no log beside it. */
  async close(): Promise<void> {
    for (const thread of [this.#reader, this.#writer]) await thread.run(['close']);
  }

  async #keepTidy(keepDays: number): Promise<never> {
    for (;;) {
      await this.#tidy(keepDays).catch((error) => reportError(error, 'pruning has failed'));
      await sleep(TIDY_MS);
    }
  }

  async #tidy(keepDays: number): Promise<void> {
    const date = new Date(Date.now() - (OPEN_DAYS + keepDays) * DAY_MS).toISOString().slice(0, 10);
    let replays = 0;
    for (let pruned = -1; pruned !== 0; replays += pruned)
      pruned = await this.#writer.run(['prune', date]);
    if (replays > 0) log.info({ replays }, 'closed boards are pruned');
    await this.#writer.run(['clearTraces']);
  }
}

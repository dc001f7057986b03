import { Piscina } from 'piscina';
import { Holdings } from '../limits.js';
import { RefusalError } from '../refusal.js';

/** Past so many waiting tasks, of one owner or of all, the server says that it is busy. */
const MAX_OF_ONE = 300;
const MAX_OF_ALL = 1000;

/** Who a task is for. */
export interface Asker {
  readonly owner: string;
  /** Whether they have stopped waiting. */
  hasLeft(): boolean;
}

const theServer: Asker = { owner: '', hasLeft: () => false };

/** Runs one task at a time. Owners take turns, so that one with many tasks keeps no other waiting. */
export class Thread {
  readonly #pool: Piscina;
  readonly #tasks = new Holdings();
  /** By owner, in the order of their next turns. */
  readonly #queues = new Map<string, (() => void)[]>();
  #isBusy = false;

  /** The file lies beside the built server. */
  constructor(file: string, workerData?: object) {
    const filename = new URL(/* @vite-ignore */ file, import.meta.url).href;
    this.#pool = new Piscina({ filename, workerData, minThreads: 1, maxThreads: 1 });
  }

  get waiting(): number {
    return this.#tasks.total;
  }

  async run<T>(task: unknown, { owner, hasLeft }: Asker = theServer): Promise<T> {
    if (this.#tasks.of(owner) >= MAX_OF_ONE || this.waiting >= MAX_OF_ALL)
      throw new RefusalError('busy');
    const release = this.#tasks.take(owner);
    await this.#turnOf(owner);
    try {
      if (hasLeft()) throw new RefusalError('busy');
      return await this.#pool.run(task);
    } finally {
      release();
      this.#passTurn();
    }
  }

  async #turnOf(owner: string): Promise<void> {
    if (this.#isBusy)
      await new Promise<void>((begin) =>
        this.#queues.set(owner, [...(this.#queues.get(owner) ?? []), begin]),
      );
    this.#isBusy = true;
  }

  #passTurn(): void {
    const [next] = this.#queues;
    this.#isBusy = next !== undefined;
    if (!next) return;
    const [owner, [begin, ...later]] = next;
    this.#queues.delete(owner);
    if (later.length > 0) this.#queues.set(owner, later);
    begin();
  }
}

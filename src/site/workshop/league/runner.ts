// Plays a league's games in sandboxes, and finds the bot to blame when one freezes.
import { type Fault, isAtStartOf, type Job, withFault } from '../../../tournament/job.js';
import type { Problem } from '../../../workshop/problem.js';
import type { Entry, LeagueGame, SandboxProgress } from '../../../workshop/protocol.js';
import { Closed, Frozen, Sandbox } from '../sandbox.js';

export type PlayedGame = LeagueGame & Pick<Job, 'seed' | 'seats'>;

const frozenAt = ({ player = 0, moves = 0 }: SandboxProgress): Fault => ({
  player,
  moves,
  kind: 'hung',
  cause: '',
  isFatal: true,
});

/** Lets the runners of a league work side by side, or one of them alone. */
export class RunnerLock {
  readonly #running = new Set<Promise<unknown>>();
  #alone: Promise<unknown> | undefined;

  async shared<T>(work: () => Promise<T>): Promise<T> {
    while (this.#alone) await this.#alone;
    const running = work();
    this.#running.add(running);
    return running.finally(() => this.#running.delete(running));
  }

  async exclusive<T>(work: () => Promise<T>): Promise<T> {
    while (this.#alone) await this.#alone;
    const running = Promise.allSettled(this.#running).then(work);
    this.#alone = Promise.allSettled([running]).then(() => (this.#alone = undefined));
    return running;
  }
}

export class LeagueRunner {
  readonly #entries: readonly Entry[];
  readonly #lock: RunnerLock;
  #sandbox = new Sandbox();
  /** The entrants that this sandbox has loaded. */
  readonly #loaded = new Set<number>();
  #isClosed = false;

  constructor(entries: readonly Entry[], lock: RunnerLock) {
    this.#entries = entries;
    this.#lock = lock;
  }

  /** Gives the problem of a bot that cannot be loaded. */
  load(entrant: number): Promise<Problem | undefined> {
    return this.#tryTwice(
      () => this.#load(entrant),
      () =>
        this.#load(entrant).catch((error): Problem => {
          this.#recoverFrom(error);
          return { code: 'frozen' };
        }),
    );
  }

  play(job: Job): Promise<PlayedGame> {
    return this.#tryTwice(
      () => this.#play(job),
      () => this.#playTraced(job),
    );
  }

  close(): void {
    this.#isClosed = true;
    this.#sandbox.close();
  }

  /** Sandboxes share a process, and all die with it. So nobody is blamed until it happens again with no other at work. */
  async #tryTwice<T>(usually: () => Promise<T>, alone: () => Promise<T>): Promise<T> {
    try {
      return await this.#lock.shared(usually);
    } catch (error) {
      return this.#lock.exclusive(() => {
        this.#recoverFrom(error);
        return alone();
      });
    }
  }

  async #load(entrant: number): Promise<Problem | undefined> {
    const { problem } = await this.#sandbox.ask('enter', {
      entrant,
      entry: this.#entries[entrant],
    });
    if (!problem) this.#loaded.add(entrant);
    return problem;
  }

  async #play(job: Job, onAsking?: (asked: SandboxProgress) => void): Promise<PlayedGame> {
    const { seed, seats, knownFaults = [] } = job;
    for (const player of [0, 1] as const) {
      if (this.#loaded.has(seats[player]) || knownFaults.some(isAtStartOf(player))) continue;
      onAsking?.({ player });
      if (await this.#load(seats[player])) throw new Frozen();
    }
    const game = await this.#sandbox.ask(
      'play',
      { job, isTraced: onAsking !== undefined },
      onAsking,
    );
    return { ...game, seed, seats };
  }

  /** Hearing of every move is slow, but tells whose it was. That bot is then out from there. */
  async #playTraced(job: Job): Promise<PlayedGame> {
    let asked: SandboxProgress = {};
    try {
      return await this.#play(job, (progress) => (asked = progress));
    } catch (error) {
      this.#recoverFrom(error);
      return this.#playTraced({
        ...job,
        knownFaults: withFault(job.knownFaults ?? [], frozenAt(asked)),
      });
    }
  }

  /** Throws any error but that of a frozen sandbox. */
  #recoverFrom(error: unknown): void {
    if (!(error instanceof Frozen)) throw error;
    if (this.#isClosed) throw new Closed();
    this.#sandbox.close();
    this.#sandbox = new Sandbox();
    this.#loaded.clear();
  }
}

// Plays a league's games in one sandbox, and replaces it when it freezes.
import { type Fault, isAtStartOf, type Job, withFault } from '../../../tournament/job.js';
import type { Problem } from '../../../workshop/problem.js';
import type { Entry, LeagueGame, Progress } from '../../../workshop/protocol.js';
import { Closed, Frozen, Sandbox } from '../sandbox.js';

export type PlayedGame = LeagueGame & Pick<Job, 'seed' | 'seats'>;

const frozenAt = ({ player = 0, moves = 0 }: Progress): Fault => ({
  player,
  moves,
  kind: 'hung',
  cause: '',
  isFatal: true,
});

export class LeagueRunner {
  readonly #entries: readonly Entry[];
  #sandbox = new Sandbox();
  /** The entrants that this sandbox has loaded. */
  readonly #loaded = new Set<number>();
  #isClosed = false;

  constructor(entries: readonly Entry[]) {
    this.#entries = entries;
  }

  /** Gives the problem of a bot that cannot be loaded. */
  async load(entrant: number): Promise<Problem | undefined> {
    try {
      const { problem } = await this.#sandbox.ask('enter', {
        entrant,
        entry: this.#entries[entrant],
      });
      if (!problem) this.#loaded.add(entrant);
      return problem;
    } catch (error) {
      this.#replaceSandbox(error);
      return { code: 'frozen' };
    }
  }

  async play(job: Job, isTraced = false): Promise<PlayedGame> {
    const { seed, seats, knownFaults = [] } = job;
    const playWith = (fault: Fault): Promise<PlayedGame> =>
      this.play({ ...job, knownFaults: withFault(knownFaults, fault) });
    for (const player of [0, 1] as const) {
      if (this.#loaded.has(seats[player]) || knownFaults.some(isAtStartOf(player))) continue;
      if (await this.load(seats[player])) return playWith(frozenAt({ player }));
    }
    let asked: Progress = {};
    try {
      const game = await this.#sandbox.ask(
        'play',
        { job, isTraced },
        (progress) => (asked = progress),
      );
      return { ...game, seed, seats };
    } catch (error) {
      this.#replaceSandbox(error);
      // Only a traced game tells whose move it was. Tracing every game would be slow.
      return isTraced ? playWith(frozenAt(asked)) : this.play(job, true);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#sandbox.close();
  }

  #replaceSandbox(error: unknown): void {
    if (!(error instanceof Frozen)) throw error;
    if (this.#isClosed) throw new Closed();
    this.#sandbox = new Sandbox();
    this.#loaded.clear();
  }
}

// One run of a program, as the page sees it: commands go to its sandbox, and pictures come back.
import type { Problem } from '../../workshop/problem.js';
import type { Command, FrameRequest, GameSetup, Status } from '../../workshop/protocol.js';
import { Closed, Frozen, type Sandbox } from './sandbox.js';

export interface RunListener {
  appearance(): Omit<FrameRequest, 'timeMs' | 'commands'>;
  onFrame(picture: ImageBitmap | undefined): void;
  onProblem(problem: Problem): void;
}

export class GameRun {
  readonly setup: GameSetup;
  /** `undefined` until the first picture, and once the sandbox has gone. */
  status: Status | undefined;
  printed: Status['printed'] = [];
  readonly #sandbox: Sandbox;
  readonly #listener: RunListener;
  readonly #commands: Command[] = [];
  #isAsking = true;

  constructor(sandbox: Sandbox, code: string, setup: GameSetup, listener: RunListener) {
    this.setup = setup;
    this.#sandbox = sandbox;
    this.#listener = listener;
    this.#open(code).catch((error) => this.#onFailure(error));
  }

  send(command: Command): void {
    this.#commands.push(command);
    this.redraw();
  }

  redraw(): void {
    if (!this.#isAsking) this.#askForFrames().catch((error) => this.#onFailure(error));
  }

  close(): void {
    this.#sandbox.close();
  }

  async #open(code: string): Promise<void> {
    const { problem, printed = [] } = await this.#sandbox.ask('open', { code, setup: this.setup });
    if (!problem) return this.#askForFrames();
    this.printed = printed;
    this.close();
    this.#listener.onProblem(problem);
  }

  async #askForFrames(): Promise<void> {
    this.#isAsking = true;
    do {
      const timeMs = await new Promise<number>(requestAnimationFrame);
      const request = {
        timeMs,
        commands: this.#commands.splice(0),
        ...this.#listener.appearance(),
      };
      const { status, picture } = await this.#sandbox.ask('frame', request);
      const hadProblem = this.status?.problem !== undefined;
      this.status = status;
      this.printed = status.printed;
      this.#listener.onFrame(picture);
      if (status.problem && !hadProblem) this.#listener.onProblem(status.problem);
    } while (this.status.wantsFrame || this.#commands.length > 0);
    this.#isAsking = false;
  }

  #onFailure(error: unknown): void {
    if (error instanceof Closed) return;
    if (!(error instanceof Frozen)) throw error;
    this.status = undefined;
    this.#listener.onProblem({ code: 'frozen' });
  }
}

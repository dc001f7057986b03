import type { Controller, Direction } from '../engine/index.js';
import { isPromise } from '../match/index.js';

/** Asks bots one after the other, so that none is blamed for another's delay, and they draw on `Math.random` in order. */
export class OneAtATime {
  #busy: Promise<void> | undefined;

  /** Calls `next` at once, or when the bots that were asked before have answered. */
  ask(next: Controller['next']): Direction | PromiseLike<Direction> {
    const answer = this.#busy ? this.#busy.then(next) : next();
    if (isPromise(answer)) this.#waitFor(answer);
    return answer;
  }

  /** Resolves once no bot is thinking. */
  async idle(): Promise<void> {
    await this.#busy;
  }

  #waitFor(answer: PromiseLike<Direction>): void {
    const release = (): void => {
      if (this.#busy === busy) this.#busy = undefined;
    };
    const busy: Promise<void> = Promise.resolve(answer).then(release, release);
    this.#busy = busy;
  }
}

/** The one source of time. In a browser or a worker it is `requestAnimationFrame` and its twin. */
export interface Clock {
  requestFrame(callback: (nowMs: number) => void): number;
  cancelFrame(id: number): void;
}

export const browserClock: Clock = {
  requestFrame: (callback) => requestAnimationFrame(callback),
  cancelFrame: (id) => cancelAnimationFrame(id),
};

/** Calls `onFrame` with the time since the frame before, for as long as it returns true. */
export class FrameLoop {
  #request: number | undefined;
  #lastMs: number | undefined;
  readonly #clock: Clock;
  readonly #onFrame: (elapsedMs: number) => boolean;

  constructor(clock: Clock, onFrame: (elapsedMs: number) => boolean) {
    this.#clock = clock;
    this.#onFrame = onFrame;
  }

  /** Asks for a frame. Waking a loop that runs changes nothing, so there is never a second one. */
  wake(): void {
    this.#request ??= this.#clock.requestFrame(this.#run);
  }

  /** Time spent asleep is never counted. */
  sleep(): void {
    if (this.#request !== undefined) this.#clock.cancelFrame(this.#request);
    this.#request = this.#lastMs = undefined;
  }

  readonly #run = (nowMs: number): void => {
    const elapsedMs = nowMs - (this.#lastMs ?? nowMs);
    this.#request = undefined;
    this.#lastMs = nowMs;
    if (this.#onFrame(elapsedMs)) this.wake();
    else if (this.#request === undefined) this.#lastMs = undefined;
  };
}

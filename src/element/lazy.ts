import { report } from './events.js';
import type { ReactiveElement } from './reactive.js';

/** Something that is loaded when asked for. If the wish changes meanwhile, the late answer is dropped. */
export class Lazy<T> {
  value: T | undefined;
  isLoading = false;
  #wish: unknown;
  readonly #host: ReactiveElement;
  readonly #onLoad: (() => void) | undefined;

  constructor(host: ReactiveElement, onLoad?: () => void) {
    this.#host = host;
    this.#onLoad = onLoad;
  }

  /** The old value stays until the new one has come. With no wish, or after a failure, there is none. */
  want<Wish>(wish: Wish | undefined | false, load: (wish: Wish) => Promise<T>): T | undefined {
    if (wish === this.#wish) return this.value;
    this.#wish = wish;
    this.isLoading = wish !== undefined && wish !== false;
    const settle = (value?: T, error?: unknown): void => {
      if (wish !== this.#wish) return;
      this.value = value;
      this.isLoading = false;
      if (error) report(this.#host, error);
      this.#onLoad?.();
      this.#host.requestUpdate();
    };
    if (this.isLoading) load(wish as Wish).then(settle, (error) => settle(undefined, error));
    else this.value = undefined;
    return this.value;
  }
}

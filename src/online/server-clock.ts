import type { PongMessage } from './protocol.js';

/** Eight seconds of pings, so that the estimates follow a link that gets worse or better. */
const SAMPLES = 8;
/** For the frame in which a key is pressed, and for a message that is slower than any sample. */
const AHEAD_MARGIN_MS = 45;
const BEHIND_MARGIN_MS = 15;

/** The second largest, so that one stall moves nothing. */
function nearlyLargest(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => b - a);
  return sorted[sorted.length > 3 ? 1 : 0] ?? 0;
}

/**
 * The server's time, as far as pings tell it. Each way's delay is measured together with the
 * difference of the two clocks, so neither has to be known by itself.
 */
export class ServerClock {
  readonly now: () => number;
  #samples: { up: number; down: number }[] = [];
  #up = 0;
  #down = 0;

  constructor(now: () => number) {
    this.now = now;
  }

  /** Whether any ping has been answered. */
  get isSet(): boolean {
    return this.#samples.length > 0;
  }

  /** By this time the server will have a message that is sent now. */
  get ahead(): number {
    return this.now() + this.#up + AHEAD_MARGIN_MS;
  }

  /** All that the server sent until this time has arrived. */
  get behind(): number {
    return this.now() - this.#down - BEHIND_MARGIN_MS;
  }

  note({ sentAt, serverTime }: PongMessage): void {
    const sample = { up: serverTime - sentAt, down: this.now() - serverTime };
    this.#samples = [...this.#samples.slice(1 - SAMPLES), sample];
    this.#up = nearlyLargest(this.#samples.map(({ up }) => up));
    this.#down = nearlyLargest(this.#samples.map(({ down }) => down));
  }
}

import type { Streets } from './streets.js';
import type { Trace } from './trace.js';

/** One food to fetch. */
export interface Errand {
  readonly streets: Streets;
  readonly body: Trace;
  readonly length: number;
  /** A cell that was visited at time `t` can be entered again from `t + stay` on. */
  readonly stay: number;
  readonly food: number;
  /** By cell: 1 for food, which must not be eaten on the way. */
  readonly hasFood: Uint8Array;
  /** The cell behind the head, which not even a snake of one cell may turn to. */
  readonly behind: number;
}

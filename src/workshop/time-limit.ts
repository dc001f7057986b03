// Ends a program's move that takes too long, and finds the loop to blame.
import { ProgramError } from './problem.js';

export const MOVE_LIMIT_MS = 1000;

/** The clock is read after so many ticks. While they are quick, the number grows. */
const FIRST_BATCH = 8;
const MAX_BATCH = 2048;
const QUICK_BATCH_MS = 5;
/** Once the time is up, the program runs on for so long, to show which loops it is in. */
const SEARCH_MS = 50;

/** Taken before any program can replace it. `checkMode` also forbids the global for a while. */
export const now = performance.now.bind(performance);

function stackDepth(): number {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 200;
  const depth = new Error().stack?.split('\n').length ?? 0;
  Error.stackTraceLimit = stackTraceLimit;
  return depth;
}

export class TimeLimit {
  /** Set once the time is up, since the program may catch what is thrown. */
  error: ProgramError | undefined;
  #batch = FIRST_BATCH;
  #ticksLeft = FIRST_BATCH;
  #startMs: number | undefined;
  #checkedMs = 0;
  /** By line, the depth of the stack at each loop that has run since the time was up. */
  readonly #loops = new Map<number, number>();
  #searchEndMs: number | undefined;

  /** Compiled code calls this in each round of a loop and each call of a function. */
  readonly tick = (line: number, isLoop: boolean): void => {
    if (--this.#ticksLeft < 0) this.#check(line, isLoop);
  };

  /** Gives the program a new move's time. */
  restart(): void {
    this.#batch = this.#ticksLeft = FIRST_BATCH;
    this.error = this.#startMs = this.#searchEndMs = undefined;
  }

  #check(line: number, isLoop: boolean): void {
    if (this.error) throw this.error;
    const nowMs = now();
    this.#startMs ??= this.#checkedMs = nowMs;
    if (nowMs - this.#startMs < MOVE_LIMIT_MS) {
      const isQuick = nowMs - this.#checkedMs < QUICK_BATCH_MS;
      this.#batch = this.#ticksLeft = isQuick ? Math.min(4 * this.#batch, MAX_BATCH) : 1;
      this.#checkedMs = nowMs;
      return;
    }
    if (this.#searchEndMs === undefined) this.#loops.clear();
    this.#searchEndMs ??= nowMs + SEARCH_MS;
    if (isLoop && !this.#loops.has(line)) this.#loops.set(line, stackDepth());
    if (nowMs < this.#searchEndMs) return;
    this.error = new ProgramError('loop', this.#outermostLoop() ?? line);
    throw this.error;
  }

  /** Every loop that still runs is the endless one or lies inside it. */
  #outermostLoop(): number | undefined {
    const byDepth = [...this.#loops].sort(
      ([line, depth], [otherLine, otherDepth]) => depth - otherDepth || line - otherLine,
    );
    return byDepth[0]?.[0];
  }
}

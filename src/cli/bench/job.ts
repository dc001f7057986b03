import type { Crash, Rules } from '../../engine/index.js';
import type { PackedRecord } from '../../formats/record.js';

/** What every worker of one run is told. */
export interface BenchConfig {
  readonly rules: Rules;
  /** Built-in names or file URLs: the bot that is measured, and then its opponent, if it has one. */
  readonly bots: readonly string[];
  readonly keepsRecords: boolean;
}

/** One game. `seat` is the player that the measured bot steers. */
export interface Job {
  readonly seed: number;
  readonly seat: number;
}

type Fault = 'threw' | 'nonsense' | 'starved' | 'hung';

export interface Outcome extends Job {
  readonly result: 'won' | 'lost' | 'draw' | Fault;
  readonly cause?: Crash | string | undefined;
  readonly moves: number;
  /** The share of the open cells that its snake covered at the end. */
  readonly filled: number;
  /** The time that the measured bot took in all, and for its slowest answer. */
  readonly ms: number;
  readonly slowestMs: number;
  readonly record?: PackedRecord | undefined;
}

/** Sorts the worse of two games first: any other before a win, then the emptier board, then the slower. */
export function worseFirst(a: Outcome, b: Outcome): number {
  return (
    Number(a.result === 'won') - Number(b.result === 'won') ||
    a.filled - b.filled ||
    b.moves - a.moves ||
    a.seed - b.seed ||
    a.seat - b.seat
  );
}

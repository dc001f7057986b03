// What the command and its worker threads tell each other.
import type { Rules } from '../../engine/index.js';
import type { PackedRecord } from '../../formats/record.js';
import type { Job, Outcome } from '../../tournament/job.js';
import type { Entrant } from './entrants.js';

/** What every worker of one run is told. */
export interface RunConfig {
  readonly rules: Rules;
  /** Where the modes are that the rules name. */
  readonly modeFiles: readonly string[];
  readonly entrants: readonly Entrant[];
  /** The interpreter, if any entrant needs one. */
  readonly python: string | undefined;
  /** The time for one answer of a file, and for one of a server. */
  readonly fileTimeoutMs: number;
  readonly httpTimeoutMs: number;
  readonly keepsRecords: boolean;
}

/** A worker answers `load`, an entrant's index, with `Loaded`, and `play` with `Played`. */
export type Request = { readonly load: number } | { readonly play: Job };
export type Reply =
  { readonly value: unknown } | { readonly error: string; readonly isOfMode?: boolean };

export interface Loaded {
  /** Whether the bot sees the game as Battlesnake's protocol shows it. */
  readonly isBattlesnake: boolean;
}

export interface Played extends Outcome {
  readonly record: PackedRecord | undefined;
}

const MOVES = 0;
const ASKS = 1;
const WAITED_FOR = 2;
const FIRST_PID = 3;

/** What a worker is doing, in shared memory, so that it can be read while a bot blocks the thread. */
export class WorkerProgress {
  readonly #values: Int32Array;

  constructor(buffer: SharedArrayBuffer) {
    this.#values = new Int32Array(buffer);
  }

  static bufferFor({ entrants }: RunConfig): SharedArrayBuffer {
    return new SharedArrayBuffer((FIRST_PID + entrants.length) * Int32Array.BYTES_PER_ELEMENT);
  }

  get moves(): number {
    return this.#values[MOVES];
  }

  set moves(moves: number) {
    this.#values[MOVES] = moves;
  }

  /** Changes with each move, and each time that a bot is asked. */
  get pulse(): number {
    return this.#values[MOVES] + this.#values[ASKS];
  }

  /** The player whose bot was asked and has not answered. */
  get waitedFor(): number | undefined {
    const value = this.#values[WAITED_FOR];
    return value === 0 ? undefined : value - 1;
  }

  set waitedFor(player: number | undefined) {
    this.#values[WAITED_FOR] = player === undefined ? 0 : player + 1;
    this.#values[ASKS]++;
  }

  /** The processes of Python bots, which would outlive the thread. */
  get pids(): number[] {
    return [...this.#values.subarray(FIRST_PID)].filter((pid) => pid > 0);
  }

  setPid(entrant: number, pid: number | undefined): void {
    this.#values[FIRST_PID + entrant] = pid ?? 0;
  }

  resetGame(): void {
    this.#values.fill(0, 0, FIRST_PID);
  }
}

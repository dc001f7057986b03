// What the command and its worker threads tell each other.
import type { Crash, Rules } from '../../engine/index.js';
import type { PackedRecord } from '../../formats/record.js';

/** A bot as it was named on the command line, and where it is. */
export interface Entrant {
  readonly name: string;
  readonly kind: 'builtIn' | 'file' | 'battlesnake';
  /** Its built-in name, its file's full path, or its address. */
  readonly source: string;
}

/** What every worker of one run is told. */
export interface RunConfig {
  readonly rules: Rules;
  /** Where the modes are that the rules name. */
  readonly modeFiles: readonly string[];
  readonly entrants: readonly Entrant[];
  /** The time for one answer of a module, and for one of a Battlesnake bot. */
  readonly moduleTimeoutMs: number;
  readonly httpTimeoutMs: number;
  readonly keepsRecords: boolean;
}

export interface Fault {
  /** `undefined` if no one bot is to blame. */
  readonly player: number | undefined;
  readonly kind: 'threw' | 'nonsense' | 'starved' | 'hung' | 'down' | 'late' | 'wrong';
  readonly cause: string;
  /** How many moves had been made. */
  readonly moves: number;
  /** The bot is out of this game. Otherwise a move was made for it, and it played on. */
  readonly isFatal: boolean;
}

/** One game. */
export interface Job {
  readonly seed: number;
  /** By player, the index of the entrant that steers that snake. */
  readonly seats: readonly number[];
  /** Faults that ended a thread. The game is played again up to them, without asking those bots. */
  readonly knownFaults?: readonly Fault[];
}

export interface PlayerOutcome {
  /** How many players did better: 0 for the winner, and for all who share a draw. */
  readonly place: number;
  readonly score: number;
  readonly crash: Crash | undefined;
  /** The share of the open cells that its snake covered at the end. */
  readonly filled: number;
  /** How often its bot answered, the time that it took in all, and for its slowest answer. */
  readonly answers: number;
  readonly ms: number;
  readonly slowestMs: number;
}

export interface Outcome extends Job {
  readonly moves: number;
  /** The winner by the rules, of a game that was played to its end. */
  readonly winner: number | undefined;
  readonly players: readonly PlayerOutcome[];
  readonly faults: readonly Fault[];
  readonly record?: PackedRecord | undefined;
}

/** A worker's progress, in shared memory, so that it can be read while a bot blocks the thread. */
export class Progress {
  /** The moves made, then for each player whether its bot is being waited for. */
  readonly #values: Int32Array;

  constructor(buffer: SharedArrayBuffer) {
    this.#values = new Int32Array(buffer);
  }

  static bufferFor({ starts }: Rules): SharedArrayBuffer {
    return new SharedArrayBuffer((1 + starts.length) * Int32Array.BYTES_PER_ELEMENT);
  }

  get moves(): number {
    return this.#values[0];
  }

  set moves(moves: number) {
    this.#values[0] = moves;
  }

  /** The last player whose bot was asked and has not answered. */
  get waitedFor(): number | undefined {
    const player = this.#values.subarray(1).lastIndexOf(1);
    return player < 0 ? undefined : player;
  }

  setWaiting(player: number, isWaiting: boolean): void {
    this.#values[1 + player] = Number(isWaiting);
  }

  reset(): void {
    this.#values.fill(0);
  }
}

// A game between bots: what is asked for, and how it went.
import type { Crash } from '../engine/index.js';

export interface Fault {
  /** `undefined` if no one bot is to blame. */
  readonly player: number | undefined;
  readonly kind: 'threw' | 'nonsense' | 'starved' | 'hung' | 'down' | 'late' | 'wrong';
  readonly cause: string;
  /** How many moves had been made. */
  readonly moves: number;
  /** The bot is out of this game. Otherwise a move was made for it, and it played on. */
  readonly isFatal: boolean;
  /** It held up the whole run: it used up its time, or ended its thread or process. */
  readonly isStall?: boolean;
}

/** One game. */
export interface Job {
  readonly seed: number;
  /** By player, the index of the entrant that steers that snake. */
  readonly seats: readonly number[];
  /** The players whose bots have been withdrawn, and are never asked. */
  readonly absent?: readonly number[];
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

export interface Outcome extends Pick<Job, 'seed' | 'seats'> {
  readonly moves: number;
  /** The winner by the rules, of a game that was played to its end. */
  readonly winner: number | undefined;
  readonly players: readonly PlayerOutcome[];
  readonly faults: readonly Fault[];
}

export const isAtStartOf =
  (player: number | undefined) =>
  (fault: Fault): boolean =>
    fault.player === player && fault.moves === 0;

/** The `knownFaults` with which to play a game again. Throws if the bot was out from the start already. */
export function withFault(known: readonly Fault[], fault: Fault): Fault[] {
  const { player } = fault;
  if (!known.some((other) => other.player === player)) return [...known, fault];
  if (known.some(isAtStartOf(player))) throw new Error(fault.cause);
  // A bot that fails at another move each time is out from the start, so that this ends.
  return [...known.filter((other) => other.player !== player), { ...fault, moves: 0 }];
}

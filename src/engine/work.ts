// A measure of the engine's work. It counts operations and not time, so every machine gets the same figure.

/** Hears of the work of a start or a move while it is being done. It may throw to cut that short. */
export interface Meter {
  add(work: number): void;
}

export class WorkCount implements Meter {
  total = 0;

  add(work: number): void {
    this.total += work;
  }
}

/** What each operation counts for: about as many as the looks at a cell that take as long. */
export const WORK = {
  /** A mode asks about a cell or draws a random number, or a list is gone through by one entry. */
  look: 1,
  /** For each snake and each mode, in a move that goes through all the stages. */
  turn: 4,
  /** Something appears, changes, moves or goes. */
  change: 10,
  /** These two are read and checked each time that the rules are. A piece is painted too. */
  scriptedFood: 150,
  piece: 700,
} as const;

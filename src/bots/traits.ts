/** All that sets one rival apart from another. */
export interface Traits {
  /** For each decision. */
  readonly work: number;
  /** Added for each mode after the first, since each makes a move dearer to try. */
  readonly workPerMode: number;
  /** Whether it fights. One that does not searches only in modes where the terrain does not tell it enough. */
  readonly attacks: boolean;
  /** The chance, on each move, that it ignores the food and goes straight on. */
  readonly goStraightChance: number;
  /** The chance that it then goes straight on even into a crash. */
  readonly skipSafetyChance: number;
  /** Whether it keeps out of spaces that are too small for it. */
  readonly avoidsDeadEnds: boolean;
  /** Whether it minds heads that are at least as long, and cells that are marked to close. */
  readonly isWary: boolean;
}

const baseline: Traits = {
  work: 8000,
  workPerMode: 2000,
  attacks: false,
  goStraightChance: 0,
  skipSafetyChance: 0,
  avoidsDeadEnds: true,
  isWary: false,
};

const fighter: Traits = { ...baseline, attacks: true, isWary: true };

export const fighterWith = (work: number): Traits => ({ ...fighter, work, workPerMode: 0 });

/**
 * A change to how `easy` or `normal` play changes the campaign's rivals. The judge of the leaderboards
 * must then go on knowing the released ones: see `server/src/leaderboards/rival-moves.ts`.
 */
export const traitsByLevel = {
  easy: { ...baseline, goStraightChance: 0.45, skipSafetyChance: 0.2, avoidsDeadEnds: false },
  baseline,
  normal: { ...baseline, goStraightChance: 0.1, isWary: true },
  hard: { ...fighter, work: 25_000 },
  expert: { ...fighter, work: 150_000 },
} satisfies Record<string, Traits>;

// The options that every game has. Each mode adds its own: see `modes/index.ts`.
import type { Cell, Direction, Pose } from './geometry.js';

export type PresetName = 'standard' | 'classic' | 'arcade' | 'garden' | 'pocket' | 'dash';

export type Difficulty = 'easy' | 'normal' | 'hard';

/** From this score on, a move takes `ms`. With `ramp`, the time slides there from the stage before. */
export interface SpeedStage {
  readonly score: number;
  readonly ms: number;
  readonly ramp?: boolean;
}

/** A snake at the start: its head, and the way that it faces. */
export interface Start extends Pose {
  /** The cells behind the head, in order. By default `startLength` cells lie in a straight line. */
  readonly body?: readonly Cell[] | undefined;
}

/** A mode's piece, placed by a level. It has a direction if its kind has a sign for each. */
export interface MapPiece extends Cell {
  readonly kind: string;
  readonly direction?: Direction;
}

export interface BasicRules {
  /** Rows of free cells, walls and portals. Heads are in `starts`, and food in `foodScript`. */
  readonly map: readonly string[];
  /** One for each player. */
  readonly starts: readonly Start[];
  readonly startLength: number;
  readonly edges: 'solid' | 'wrap';
  /** Whether a head may enter the cell that a tail leaves on the same move. */
  readonly tail: 'solid' | 'yields';
  /** How many foods lie on the board at once. */
  readonly foodCount: number;
  /** The cells of the first foods, in order. */
  readonly foodScript: readonly Cell[];
  /** Points a food. */
  readonly points: number;
  readonly speed: readonly SpeedStage[];
  readonly difficulty: Difficulty;
  /** A person's snake moves only when it is steered. The engine ignores it, but it keeps such games and their scores apart. There only if true. */
  readonly stepwise?: boolean;
  /** Chance depends on all 53 bits of the seed, and not on 32 of them, which a program could try out. */
  readonly wideSeed?: boolean;
  /** There only if there are any. */
  readonly pieces?: readonly MapPiece[];
  /** The changes to released rules that this game is played with. There only if there are any. */
  readonly fixes?: readonly string[];
}

interface AllBasicOptions extends Omit<BasicRules, 'speed'> {
  readonly preset: PresetName;
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  /** Makes the board's outer ring a wall. */
  readonly walled: boolean;
  readonly players: number;
  /** Milliseconds a move, or stages of it by score. */
  readonly speed: number | readonly SpeedStage[];
}

export type BasicOptions = {
  readonly [Name in keyof AllBasicOptions]?: AllBasicOptions[Name] | undefined;
};

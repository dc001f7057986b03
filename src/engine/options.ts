import type { Cell, Pose } from './geometry.js';
import type { PresetName } from './presets.js';

export type Difficulty = 'easy' | 'normal' | 'hard';

/** From this score on, a move takes `ms`. With `ramp`, the time slides there from the stage before. */
export interface SpeedStage {
  readonly score: number;
  readonly ms: number;
  readonly ramp?: boolean;
}

/** Everything but the seed that decides a game, with no reference to a preset. */
export interface Rules {
  /** Rows of free cells, walls and portals. Heads are in `starts`, and food in `foodScript`. */
  readonly map: readonly string[];
  /** One head a player. The body lies straight behind it. */
  readonly starts: readonly Pose[];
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
  /** So many foods win the game. */
  readonly goal?: number | undefined;
  /** Every fifth meal brings a bonus, which is worth less as its countdown runs. */
  readonly bonus?: boolean | undefined;
  /** Every meal brings a wall. */
  readonly growingWalls?: boolean | undefined;
  /** The game is won by whoever is still alive when `elapsedMs` gets here. For one player. */
  readonly timeLimitMs?: number | undefined;
  /** The snake waits instead of crashing, and the game ends when it has no safe turn. For one player. */
  readonly peaceful?: boolean | undefined;
}

interface AllOptions extends Omit<Rules, 'speed'> {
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

/** Every option is optional, and overrides the preset. */
export type GameOptions = { readonly [Name in keyof AllOptions]?: AllOptions[Name] | undefined };

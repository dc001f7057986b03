import type { Cell, Direction, Snake } from '../engine/index.js';
import type { Palette, Theme } from './theme.js';

/** What one picture shows, beside the game itself. */
export interface Frame {
  /** How far the last move has got: 0 to 1. */
  readonly glide: number;
  /** Each player's direction on the coming move. */
  readonly nextDirections: readonly Direction[];
  /** Above 0, a marker shows each head and its heading. It closes in as this falls from 1. */
  readonly waiting: number;
  /** The time since the picture before. */
  readonly elapsedMs: number;
  /** A snake to race against. It is only drawn. */
  readonly ghost?: Snake | undefined;
  /** The cells that the bots mean to go through. */
  readonly plans?: readonly Cell[];
  /** By player: words to show beside the head while `waiting` is above 0, and in a crowd at all times. */
  readonly labels?: readonly (string | undefined)[];
  /** The seconds until several snakes set off. */
  readonly countdown?: number | undefined;
  /** The player whom a camera follows, and who stands out in a crowd. */
  readonly followed?: number | undefined;
  /** Whether the first snake has passed the best score. */
  readonly isCrowned?: boolean | undefined;
}

export interface Look {
  readonly theme: Theme;
  readonly colors: Palette;
  /** The CSS font family of words on the board. */
  readonly font?: string;
  /** Leaves out all motion that the game does not need. */
  readonly reducedMotion: boolean;
}

import type { Direction, GameView } from '../engine/index.js';
import type { Sprite } from './layer.js';
import type { Palette, Theme } from './theme.js';

/** All that one picture shows. */
export interface Frame {
  readonly game: GameView;
  /** How far the last move has got: 0 to 1. */
  readonly progress: number;
  /** Each player's direction on the coming move. */
  readonly intents: readonly Direction[];
  /** Above 0, a marker shows each head and its heading. It closes in as this falls from 1. */
  readonly waiting: number;
  /** The time since the picture before. */
  readonly elapsedMs: number;
  /** More to draw, under everything else and over it. */
  readonly guides?: Guides | undefined;
  readonly labels?: Guides | undefined;
}

export type Guides = (colors: Palette) => Sprite[];

export interface Look {
  readonly theme: Theme;
  readonly colors: Palette;
  /** Leaves out all motion that the game does not need. */
  readonly calm: boolean;
}

import { throwInvalid } from '../engine/index.js';
import type { DrawnGame } from './drawn-game.js';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A canvas of any kind. */
export interface Surface {
  width: number;
  height: number;
  getContext(kind: '2d', options?: { alpha: boolean }): Pen | null;
}

/** Every canvas can be drawn onto another, though `Surface` does not say so. */
export const imageOf = (surface: Surface): CanvasImageSource =>
  surface as unknown as CanvasImageSource;

/** CSS colours. On the element, `--snake-board`, `--snake-body` and so on override them. */
export interface Palette {
  readonly board: string;
  /** The board's second colour: chequers or lines. */
  readonly grid: string;
  readonly wall: string;
  readonly body: string;
  readonly head: string;
  /** A translucent colour that lies on the body: not at all at the head, in full at the tail. */
  readonly shade?: string;
  readonly food: string;
  /** Text and icons. */
  readonly ink: string;
  /** The ground of messages and buttons. */
  readonly panel: string;
  readonly accent: string;
  /** The ground of a best score that has just been beaten. */
  readonly best?: string;
}

/** A point on a snake's centre line. */
export interface SpinePoint {
  readonly x: number;
  readonly y: number;
  /** The direction of travel, in radians. */
  readonly angle: number;
  /** 1 for the plain body: less towards the tail's tip, more around a swallowed food. */
  readonly girth: number;
}

/** The part of a body that lies in one cell. */
export interface Piece {
  /** The direction in which the snake entered, in radians. */
  readonly angle: number;
  /** 1 for a right turn, -1 for a left one, 0 for none. */
  readonly bend: number;
  /** The stretch that the body covers, from 0 at the way in to 1 at the way out. */
  readonly from: number;
  readonly to: number;
  /** The centre line of that stretch. */
  readonly spine: readonly SpinePoint[];
  /** True for every second piece. */
  readonly odd: boolean;
  readonly player: number;
  /** Whether a skin's marks will lie on it, so that a theme can leave its own off. */
  readonly isMarked: boolean;
}

export interface Face {
  readonly mood: 'calm' | 'alarmed' | 'crashed' | 'happy';
  /** Where the eyes look, in radians from straight ahead. */
  readonly gaze: number;
  /** How far the mouth is open and the tongue is out: 0 to 1. */
  readonly mouth: number;
  readonly tongue: number;
  readonly blinks: boolean;
  /** How the pen is turned, in radians, for shadows that must still fall downward. */
  readonly angle: number;
  /** The game's time on the screen. It stands still while nothing moves, and is 0 with reduced motion. */
  readonly timeMs: number;
}

/** One snake's colours and marks, in place of the theme's. */
export interface Skin {
  readonly head: string;
  /** One colour, or several that take turns from cell to cell. */
  readonly body: readonly string[];
  /** In place of the palette's `shade`. */
  readonly shade?: string;
  /** Lies on the middle of each piece, which runs to the right. It may reach 0.35 from there. */
  mark?(pen: Pen, odd: boolean): void;
  /** Ears, horns and the like. They lie under the head, and may reach 1 from its centre. */
  headgear?(pen: Pen, face: Face): void;
}

/** Which neighbours of a wall are walls too, as offsets from it. */
type Joins = (dx: number, dy: number) => boolean;

/**
 * A theme only paints. The pen's unit is one cell, with the origin at the centre of the thing
 * painted (for `board`, at the top left of the cells). Heads and tails point right.
 */
export interface Theme {
  readonly palette: Palette;
  /** What changes on a dark page. */
  readonly dark?: Partial<Palette>;
  /** The room around the cells, in cells. */
  readonly margin: number;
  /** Over how many cells the body narrows to its tip. */
  readonly taper: number;
  /** The body's girth at its tip: 0 for a point. */
  readonly tip: number;
  /** Whether a skin and a fruit suit it. */
  readonly takesSkins?: boolean;
  /** What a lone snake wears. */
  readonly skin?: Skin;
  /** By player, what each of several wears. One with none has its player's colour. */
  readonly skins?: readonly (Skin | undefined)[];
  /** Head and tail slide from cell to cell like tiles, and never swing round a corner. */
  readonly tiled?: boolean;
  /** Styles for the element's score, messages and buttons. `--_dark` is 1 on a dark page, or else 0. */
  readonly css?: string;
  /** Fills the element behind the board. The unit is still a cell. */
  backdrop?(pen: Pen, colors: Palette, width: number, height: number): void;
  board(pen: Pen, colors: Palette, game: DrawnGame): void;
  wall(pen: Pen, colors: Palette, joins: Joins): void;
  /** Lies over the snake, and may reach 0.7 from its centre, as may food. */
  portal(pen: Pen, colors: Palette, pair: number, timeMs: number): void;
  food(pen: Pen, colors: Palette, timeMs: number): void;
  /** In place of `food`, by the names of `foodKinds`. */
  readonly foods?: Readonly<Record<string, Theme['food']>>;
  /** Clipped to its cell. A piece at rest is painted once and then copied, so it gets no time. */
  body(pen: Pen, colors: Palette, piece: Piece): void;
  /** The body ends 0.5 behind the head's centre. May reach 1 from it. */
  head(pen: Pen, colors: Palette, face: Face): void;
  /** Without it, the body ends in its own tip. */
  tail?(pen: Pen, colors: Palette, timeMs: number): void;
}

/** For a theme from outside. The element takes a name there, so that is an easy mistake. */
export function checkTheme<T extends Theme>(theme: T): T {
  if (typeof theme?.palette === 'object') return theme;
  const expected = "a theme, such as `await loadTheme('garden')` gives";
  return throwInvalid({ code: 'wrongType', option: 'theme' }, expected, theme);
}

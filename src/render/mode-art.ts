// What the renderer asks of a mode's look, and what painters of modes have in common.
import type { Cell, Condition, Direction, Item, Snake } from '../engine/index.js';
import type { DrawnGame } from './drawn-game.js';
import type { Effect } from './effects.js';
import type { Look } from './frame.js';
import type { Sprite } from './layer.js';
import { stroke, TURN } from './shapes.js';
import type { Palette, Pen, Skin } from './theme.js';

/** What a mode's art is painted from. */
export interface ArtContext extends Look {
  readonly game: DrawnGame;
  /** 0 with reduced motion. */
  readonly timeMs: number;
  /** By player: where the head is on the screen. */
  readonly heads: readonly Cell[];
  readonly conditions: readonly Condition[];
}

/** The pen's unit is one cell, with the origin at the item's centre. */
export interface ItemArt {
  paint(pen: Pen, item: Item, context: ArtContext): void;
  /** A still item keeps inside its cell, and costs nothing in a frame. Any other may go `reach` from it, by default 1. */
  isStill?(item: Item, game: DrawnGame): boolean;
  readonly reach?: number;
  /** Whether it can be seen through a shade, unless it is still. */
  readonly glows?: boolean;
}

/** A second picture of a snake. */
export interface Double {
  readonly snake: Snake;
  readonly skin: Skin;
  turned(direction: Direction): Direction;
}

/** A colour over a body, or over so many cells of its tail. */
export interface BodyTint {
  readonly color: string;
  readonly cells?: number;
}

/** A colour over the whole board: how thick it is on each cell, from 0 to 1, and the places round which that may change. */
export interface Shade {
  readonly color: string;
  readonly lights: readonly (Cell & { readonly reach: number })[];
  at(x: number, y: number): number;
}

/** How one mode looks. It is asked only in a game that has the mode. */
export interface ModeArt {
  readonly mode: { readonly name: string };
  /** The crashes that need nothing to run into, and so get no mark of an impact. */
  readonly withoutImpact?: readonly string[];
  /** By kind. `null` is for one that is not drawn. */
  readonly items?: Readonly<Record<string, ItemArt | null>>;
  /** By the kind of a `moment` event. */
  readonly moments?: Readonly<Record<string, (cell: Cell, startMs: number) => Effect>>;
  /** By kind: paints such a food in place of the theme's. It may be painted once and then copied, so it gets no time. */
  readonly foods?: Readonly<Record<string, (pen: Pen, colors: Palette) => void>>;
  /** Paints round a food, or in its place. `inner` paints the food, with what earlier modes add. */
  food?(pen: Pen, food: Item, context: ArtContext, inner: () => void): void;
  /** They lie under the snakes. */
  sprites?(context: ArtContext): Sprite[];
  /** They lie over the snakes. */
  topSprites?(context: ArtContext): Sprite[];
  tint?(condition: Condition): BodyTint | undefined;
  double?(game: DrawnGame): Double;
  shade?(context: ArtContext, glowing: readonly Cell[]): Shade | undefined;
}

export const INK = '#262138';
export const DANGER = '#e5283c';

/** Things that belong together share one of these, and a number of pips. */
export const pairColors = ['#ffb81f', '#3aa0ff', '#ff6fae', '#35cf7a', '#a879ff', '#ff7a3d'];

/** The share of its lifetime that an item has left. */
export const leftOf = ({ until, lifetime = 1 }: Item, { moves }: DrawnGame): number =>
  until === undefined ? 1 : (until - moves) / lifetime;

/** A ring that runs down, clockwise from the top. It has a rim, to show on any ground. */
export function gauge(pen: Pen, radius: number, left: number, color: string, rim: string): void {
  pen.beginPath();
  pen.arc(0, 0, radius, -TURN / 4, TURN * left - TURN / 4);
  stroke(pen, rim, 0.17);
  stroke(pen, color, 0.1);
}

/** A sprite at the head of each snake that has this condition. */
export function atHeads(
  { conditions, heads }: ArtContext,
  kind: string,
  reach: number,
  paint: (pen: Pen, condition: Condition) => void,
): Sprite[] {
  return conditions
    .filter((condition) => condition.kind === kind)
    .map((condition) => {
      const { x, y } = heads[condition.player];
      return {
        x,
        y,
        reach,
        paint: (layer) => layer.paintAt({ x, y }, (pen) => paint(pen, condition)),
      };
    });
}

/** Lets `paint` move the pen, and puts it back. */
export function isolated(pen: Pen, paint: () => void): void {
  pen.save();
  paint();
  pen.restore();
}

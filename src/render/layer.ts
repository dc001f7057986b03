import type { Cell } from '../engine/index.js';
import { cellSizes, type Patch } from './shapes.js';
import type { Pen, Surface } from './theme.js';
import { imageOf } from './theme.js';

/** Where the cells lie on the canvases, in device pixels. Whole numbers keep every edge sharp. */
export interface Layout {
  readonly cell: number;
  readonly margin: number;
  readonly width: number;
  readonly height: number;
  /** Whether the canvas shows only the part of the board round one head. */
  readonly hasCamera?: boolean;
}

/** Whether a place is within `reach` of a patch. */
export const isNear = ({ x, y }: Cell, { left, top, right, bottom }: Patch, reach = 0): boolean =>
  x >= left - reach && x <= right + reach && y >= top - reach && y <= bottom + reach;

export type CreateCanvas = (width: number, height: number) => Surface;

/** Two canvases, shown one on the other, and a way to make more for pictures that are reused. */
export interface Canvases {
  readonly board: Surface;
  readonly pieces: Surface;
  readonly createCanvas: CreateCanvas;
  /** For a camera: one opaque canvas, which the host shows in place of the other two. It is a third cheaper to show. */
  readonly view?: Surface;
}

const NO_SPILL: Cell = { x: 0, y: 0 };
/** Past this many, all are painted anew. */
const MAX_STAMPS = 3000;

/** A canvas measured in cells. `x` and `y` name a cell's centre, and may lie between cells. */
export class Layer {
  readonly pen: Pen;
  /** Whether the ground lies on it too, so that `tint` would colour all of a cell. */
  readonly hasGround: boolean;
  readonly #layout: Layout;
  readonly #createCanvas: CreateCanvas;
  readonly #stamps = new Map<string | undefined, Surface>();
  /** Where the board's top left corner is on the canvas, in pixels. */
  #left: number;
  #top: number;

  /** Sizes the canvas, which also clears it. */
  constructor(canvas: Surface, layout: Layout, createCanvas: CreateCanvas) {
    canvas.width = layout.width;
    canvas.height = layout.height;
    this.pen = canvas.getContext('2d') as Pen;
    cellSizes.set(this.pen, layout.cell);
    this.#layout = layout;
    this.hasGround = layout.hasCamera === true;
    this.#createCanvas = createCanvas;
    this.#left = this.#top = layout.margin;
  }

  /** Puts the board's top left corner at these whole pixels. */
  scrollTo(left: number, top: number): void {
    this.#left = left;
    this.#top = top;
  }

  /** Clears all of it, and keeps its stamps. */
  wipe(): void {
    const { width, height } = this.#layout;
    this.pen.setTransform(1, 0, 0, 1, 0, 0);
    this.pen.clearRect(0, 0, width, height);
  }

  /** Puts the pen's origin there, and makes its unit a cell. */
  moveTo({ x, y }: Cell, angle = 0, scale = 1): Pen {
    const { cell } = this.#layout;
    const cos = Math.cos(angle) * cell * scale;
    const sin = Math.sin(angle) * cell * scale;
    this.pen.setTransform(
      cos,
      sin,
      -sin,
      cos,
      this.#left + (x + 0.5) * cell,
      this.#top + (y + 0.5) * cell,
    );
    return this.pen;
  }

  /** Runs a painter there. Whatever it does to the pen is undone afterwards. */
  paintAt(at: Cell, paint: (pen: Pen) => void, angle = 0, scale = 1): void {
    this.pen.save();
    paint(this.moveTo(at, angle, scale));
    this.pen.restore();
  }

  /** Until the next `pen.restore()`, paints only on these cells. */
  clip(left: number, top: number, columns: number, rows: number): void {
    const { pen } = this;
    const { cell } = this.#layout;
    pen.save();
    pen.setTransform(1, 0, 0, 1, 0, 0);
    pen.beginPath();
    pen.rect(this.#left + left * cell, this.#top + top * cell, columns * cell, rows * cell);
    pen.clip();
  }

  /** After `clearRect`, Chromium composites the whole canvas anew. After this, only what changed. */
  clear(patches: readonly Patch[]): void {
    this.#fill(patches, 'destination-out', '#000');
  }

  /** Lays a colour on whatever is painted in a cell. */
  tint({ x, y }: Cell, color: string, strength: number): void {
    this.pen.globalAlpha = strength;
    this.#fill([{ left: x, top: y, right: x, bottom: y }], 'source-atop', color);
    this.pen.globalAlpha = 1;
  }

  /** Lays a colour over blocks of cells. */
  coverAll(patches: readonly Patch[], color: string): void {
    this.#fill(patches, 'source-over', color);
  }

  /** Lays a colour over these cells, as strongly as each asks. */
  cover(cells: Iterable<Cell>, color: string, strengthAt: (x: number, y: number) => number): void {
    const { pen } = this;
    const { cell } = this.#layout;
    pen.setTransform(cell, 0, 0, cell, this.#left, this.#top);
    pen.fillStyle = color;
    for (const { x, y } of cells) {
      const strength = strengthAt(x, y);
      if (strength === 0) continue;
      pen.globalAlpha = strength;
      pen.fillRect(x, y, 1, 1);
    }
    pen.globalAlpha = 1;
  }

  /**
   * Fills a cell with a picture that is painted once for each key, and copied after that. With no key it
   * is painted each time. It may `spill` so far over the cell's sides.
   */
  stamp(
    key: string | undefined,
    paint: (pen: Pen) => void,
    { x, y }: Cell,
    spill = NO_SPILL,
  ): void {
    const { cell } = this.#layout;
    const stamp = this.#stampFor(key, paint, spill);
    // In whole pixels, so that neighbours meet without a seam.
    const left = this.#left + Math.round(x * cell) - (stamp.width - cell) / 2;
    const top = this.#top + Math.round(y * cell) - (stamp.height - cell) / 2;
    this.pen.setTransform(1, 0, 0, 1, 0, 0);
    this.pen.drawImage(imageOf(stamp), left, top);
  }

  /** Like `stamp`, but where the pen is, and turned as that is. */
  stampAtPen(key: string, paint: (pen: Pen) => void, spill: Cell): void {
    const stamp = this.#stampFor(key, paint, spill);
    const width = stamp.width / this.#layout.cell;
    const height = stamp.height / this.#layout.cell;
    this.pen.drawImage(imageOf(stamp), -width / 2, -height / 2, width, height);
  }

  #stampFor(key: string | undefined, paint: (pen: Pen) => void, spill: Cell): Surface {
    const known = this.#stamps.get(key);
    if (known && key !== undefined) return known;
    if (this.#stamps.size > MAX_STAMPS) this.#stamps.clear();
    const { cell } = this.#layout;
    const width = cell + 2 * Math.ceil(spill.x * cell);
    const height = cell + 2 * Math.ceil(spill.y * cell);
    const stamp = known ?? this.#createCanvas(width, height);
    const pen = stamp.getContext('2d') as Pen;
    if (known) pen.clearRect(0, 0, width, height);
    pen.save();
    pen.setTransform(cell, 0, 0, cell, width / 2, height / 2);
    if (spill !== NO_SPILL) cellSizes.set(pen, cell);
    paint(pen);
    pen.restore();
    this.#stamps.set(key, stamp);
    return stamp;
  }

  #fill(patches: readonly Patch[], operation: GlobalCompositeOperation, color: string): void {
    const { pen } = this;
    const { cell } = this.#layout;
    pen.setTransform(cell, 0, 0, cell, this.#left, this.#top);
    pen.globalCompositeOperation = operation;
    pen.fillStyle = color;
    for (const { left, top, right, bottom } of patches)
      pen.fillRect(left, top, right - left + 1, bottom - top + 1);
    pen.globalCompositeOperation = 'source-over';
  }
}

/** Something painted afresh in every frame, no further than `reach` from its place. */
export interface Sprite extends Cell {
  readonly reach: number;
  /** With the same `key` as in the last frame it looks the same, and may be left as it is. */
  readonly key?: string | undefined;
  paint(layer: Layer): void;
}

import type { Cell } from '../engine/index.js';
import { cellSizes, type Patch } from './shapes.js';
import type { Pen, Surface } from './theme.js';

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
  /** For a camera: shows `board` at its own size, with its corner at these pixels of `pieces`. */
  moveBoard?(left: number, top: number): void;
}

/** A canvas measured in cells. `x` and `y` name a cell's centre, and may lie between cells. */
export class Layer {
  readonly pen: Pen;
  readonly #layout: Layout;
  readonly #createCanvas: CreateCanvas;
  readonly #stamps = new Map<string, Surface>();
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

  /** Fills a cell with a picture that is painted once for each key, and copied after that. It may `spill` so far over each side. */
  stamp(key: string, paint: (pen: Pen) => void, { x, y }: Cell, spill = 0): void {
    const { cell } = this.#layout;
    const rim = Math.ceil(spill * cell);
    let stamp = this.#stamps.get(key);
    if (!stamp) {
      stamp = this.#createCanvas(cell + 2 * rim, cell + 2 * rim);
      const pen = stamp.getContext('2d') as Pen;
      pen.setTransform(cell, 0, 0, cell, cell / 2 + rim, cell / 2 + rim);
      if (spill > 0) cellSizes.set(pen, cell);
      paint(pen);
      this.#stamps.set(key, stamp);
    }
    // In whole pixels, so that neighbours meet without a seam.
    this.pen.setTransform(1, 0, 0, 1, 0, 0);
    const image = stamp as unknown as CanvasImageSource;
    this.pen.drawImage(image, this.#left + x * cell - rim, this.#top + y * cell - rim);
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

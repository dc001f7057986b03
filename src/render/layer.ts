import type { Cell } from '../engine/index.js';
import { cellSizes } from './shapes.js';
import type { Pen, Surface } from './theme.js';

/** Where the cells lie on the canvases, in device pixels. Whole numbers keep every edge sharp. */
export interface Layout {
  readonly cell: number;
  readonly margin: number;
  readonly width: number;
  readonly height: number;
}

/** A block of cells, from its first to its last. */
export interface Patch {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export type CreateCanvas = (width: number, height: number) => Surface;

/** A canvas measured in cells. `x` and `y` name a cell's centre, and may lie between cells. */
export class Layer {
  readonly pen: Pen;
  readonly #layout: Layout;
  readonly #createCanvas: CreateCanvas;
  readonly #stamps = new Map<string, Surface>();

  /** Sizes the canvas, which also clears it. */
  constructor(canvas: Surface, layout: Layout, createCanvas: CreateCanvas) {
    canvas.width = layout.width;
    canvas.height = layout.height;
    this.pen = canvas.getContext('2d') as Pen;
    cellSizes.set(this.pen, layout.cell);
    this.#layout = layout;
    this.#createCanvas = createCanvas;
  }

  /** Clears all of it, and keeps its stamps. */
  wipe(): void {
    const { width, height } = this.#layout;
    this.pen.setTransform(1, 0, 0, 1, 0, 0);
    this.pen.clearRect(0, 0, width, height);
  }

  /** Puts the pen's origin there, and makes its unit a cell. */
  moveTo({ x, y }: Cell, angle = 0, scale = 1): Pen {
    const { cell, margin } = this.#layout;
    const cos = Math.cos(angle) * cell * scale;
    const sin = Math.sin(angle) * cell * scale;
    this.pen.setTransform(
      cos,
      sin,
      -sin,
      cos,
      margin + (x + 0.5) * cell,
      margin + (y + 0.5) * cell,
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
    const { cell, margin } = this.#layout;
    pen.save();
    pen.setTransform(1, 0, 0, 1, 0, 0);
    pen.beginPath();
    pen.rect(margin + left * cell, margin + top * cell, columns * cell, rows * cell);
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
    const { cell, margin } = this.#layout;
    pen.setTransform(cell, 0, 0, cell, margin, margin);
    pen.fillStyle = color;
    for (const { x, y } of cells) {
      const strength = strengthAt(x, y);
      if (strength === 0) continue;
      pen.globalAlpha = strength;
      pen.fillRect(x, y, 1, 1);
    }
    pen.globalAlpha = 1;
  }

  /** Fills a cell with a picture that is painted once for each key, and copied after that. */
  stamp(key: string, paint: (pen: Pen) => void, { x, y }: Cell): void {
    const { cell, margin } = this.#layout;
    let stamp = this.#stamps.get(key);
    if (!stamp) {
      stamp = this.#createCanvas(cell, cell);
      const pen = stamp.getContext('2d') as Pen;
      pen.setTransform(cell, 0, 0, cell, cell / 2, cell / 2);
      paint(pen);
      this.#stamps.set(key, stamp);
    }
    // In whole pixels, so that neighbours meet without a seam.
    this.pen.setTransform(1, 0, 0, 1, 0, 0);
    this.pen.drawImage(stamp as unknown as CanvasImageSource, margin + x * cell, margin + y * cell);
  }

  #fill(patches: readonly Patch[], operation: GlobalCompositeOperation, color: string): void {
    const { pen } = this;
    const { cell, margin } = this.#layout;
    pen.setTransform(cell, 0, 0, cell, margin, margin);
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

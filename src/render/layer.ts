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

  clear(left: number, top: number, columns: number, rows: number): void {
    const { cell, margin } = this.#layout;
    this.pen.setTransform(1, 0, 0, 1, 0, 0);
    this.pen.clearRect(margin + left * cell, margin + top * cell, columns * cell, rows * cell);
  }

  /** Shows a picture `size` cells wide that is painted once for each key, and copied after that. */
  stamp(
    key: string,
    size: number,
    paint: (pen: Pen) => void,
    at: Cell,
    angle = 0,
    scale = 1,
  ): void {
    const { cell, margin } = this.#layout;
    let stamp = this.#stamps.get(key);
    if (!stamp) {
      const pixels = cell + 2 * Math.ceil(((size - 1) / 2) * cell);
      stamp = this.#createCanvas(pixels, pixels);
      const pen = stamp.getContext('2d') as Pen;
      pen.setTransform(cell, 0, 0, cell, pixels / 2, pixels / 2);
      paint(pen);
      this.#stamps.set(key, stamp);
    }
    const image = stamp as unknown as CanvasImageSource;
    if (size === 1) {
      // In whole pixels, so that neighbours meet without a seam.
      this.pen.setTransform(1, 0, 0, 1, 0, 0);
      this.pen.drawImage(image, margin + at.x * cell, margin + at.y * cell);
    } else {
      const side = stamp.width / cell;
      this.moveTo(at, angle, scale).drawImage(image, -side / 2, -side / 2, side, side);
    }
  }
}

/** Something painted afresh in every frame, no further than `reach` from its place. */
export interface Sprite extends Cell {
  readonly reach: number;
  paint(layer: Layer): void;
}

// Draws a session inside the sandbox, where a mode's look can run, and hands out each picture.
import type { Clock } from '../canvas/clock.js';
import { GameLoop } from '../canvas/game-loop.js';
import type { Mark } from '../engine/index.js';
import { fitBoard, type Layout, type Pen, type Surface, standard } from '../render/index.js';
import { box, words } from '../render/shapes.js';
import type { Session } from '../session/index.js';
import type { FrameRequest } from './protocol.js';

const MARK_COLOR = '#ff8a00';

const createCanvas = (width: number, height: number): OffscreenCanvas & Surface =>
  new OffscreenCanvas(width, height);

function paintMark(pen: Pen, { color, text }: Mark): void {
  if (color || !text) {
    // A colour that the browser does not know leaves the one before it.
    pen.fillStyle = MARK_COLOR;
    pen.globalAlpha = 0.55;
    box(pen, color || MARK_COLOR, -0.4, -0.4, 0.8, 0.8, 0.2);
    pen.globalAlpha = 1;
  }
  if (!text) return;
  pen.scale(0.55, 0.55);
  words(pen, `${text}`, { fill: '#12393f', rim: '#fff', font: undefined, widest: 1.6 });
}

/** Its frames come when the page asks for them, so a program can never flood the page with pictures. */
export class StagePicture implements Clock {
  readonly loop: GameLoop;
  readonly #board = createCanvas(1, 1);
  readonly #pieces = createCanvas(1, 1);
  readonly #whole = createCanvas(1, 1);
  #onFrame: ((nowMs: number) => void) | undefined;
  #appearance = '';
  #layout!: Layout;

  constructor(session: Session) {
    const canvases = { board: this.#board, pieces: this.#pieces, createCanvas };
    this.loop = new GameLoop(session, canvases, this, () => {});
  }

  get wantsFrame(): boolean {
    return this.#onFrame !== undefined;
  }

  requestFrame(callback: (nowMs: number) => void): number {
    this.#onFrame = callback;
    return 0;
  }

  cancelFrame(): void {
    this.#onFrame = undefined;
  }

  fit({ game }: Session, { size, isDark, reducedMotion }: FrameRequest): void {
    const appearance = [size, isDark, reducedMotion].join();
    if (appearance === this.#appearance) return;
    this.#appearance = appearance;
    this.#layout = fitBoard(game, standard, size, size);
    Object.assign(this.#whole, { width: this.#layout.width, height: this.#layout.height });
    const colors = { ...standard.palette, ...(isDark && standard.dark) };
    this.loop.renderer.setAppearance({ theme: standard, colors, reducedMotion }, this.#layout);
    this.loop.wake();
  }

  /** Lets the session's time pass, and draws it. */
  advance(timeMs: number): void {
    const onFrame = this.#onFrame;
    this.#onFrame = undefined;
    onFrame?.(timeMs);
  }

  take(marks: readonly Mark[]): ImageBitmap {
    const { cell, margin } = this.#layout;
    const pen = this.#whole.getContext('2d') as OffscreenCanvasRenderingContext2D;
    pen.resetTransform();
    for (const layer of [this.#board, this.#pieces]) pen.drawImage(layer, 0, 0);
    for (const mark of marks) {
      pen.setTransform(
        cell,
        0,
        0,
        cell,
        margin + (mark.x + 0.5) * cell,
        margin + (mark.y + 0.5) * cell,
      );
      paintMark(pen, mark);
    }
    return this.#whole.transferToImageBitmap();
  }
}

import type { Cell, GameView } from '../engine/index.js';
import type { Frame, Look } from './frame.js';
import { type CreateCanvas, Layer } from './layer.js';
import type { Layout } from './layout.js';
import { Scene } from './scene.js';
import { paintBoard } from './scenery.js';
import type { Surface } from './theme.js';
import { keyOf } from './trail.js';

/** Two canvases, shown one on the other, and a way to make more for pictures that are reused. */
export interface Canvases {
  readonly board: Surface;
  readonly pieces: Surface;
  readonly createCanvas: CreateCanvas;
}

/** A block of cells, from its first to its last. */
interface Patch {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

function patchAround({ x, y }: Cell, reach = 0): Patch {
  const { round } = Math;
  return {
    left: round(x - reach),
    top: round(y - reach),
    right: round(x + reach),
    bottom: round(y + reach),
  };
}

/**
 * Draws one game. The board is painted once. In each frame the cells under what moves, now or in
 * the frame before, are cleared and painted again, so a frame costs the same at any length.
 */
export class Renderer {
  readonly #canvases: Canvases;
  readonly #scene: Scene;
  #setting: { look: Look; layout: Layout; layer: Layer; openCells: number } | undefined;
  #stale: Patch[] = [];

  constructor(canvases: Canvases, game: GameView) {
    this.#canvases = canvases;
    this.#scene = new Scene(game);
  }

  /** Sizes the canvases and paints the board, unless the last game left the same one. The next frame paints all the rest. */
  dress(look: Look, layout: Layout, keepsBoard = false): void {
    const { board, pieces, createCanvas } = this.#canvases;
    const { game } = this.#scene;
    if (!keepsBoard) paintBoard(new Layer(board, layout, createCanvas), game, look);
    this.#setting = {
      look,
      layout,
      layer: new Layer(pieces, layout, createCanvas),
      openCells: game.openCells,
    };
    this.#stale = game.snakes.flatMap((snake) => snake.cells().map((cell) => patchAround(cell)));
  }

  celebrate(): void {
    this.#scene.celebrate();
  }

  /** Returns whether a short effect needs more frames. */
  draw(frame: Frame): boolean {
    if (!this.#setting) return false;
    // A wall has grown.
    if (this.#setting.openCells !== frame.game.openCells)
      this.dress(this.#setting.look, this.#setting.layout);
    const { look, layer } = this.#setting;
    const scene = this.#scene;
    const touched: Patch[] = [];
    const { below, above } = scene.update(frame, look, (cell) => touched.push(patchAround(cell)));
    // Large patches first, so that the single cells inside them need no clearing of their own.
    const moving = below
      .concat(above)
      .map((sprite) => patchAround(sprite, sprite.reach))
      .concat(touched);

    const cleared = new Set<number>();
    for (const { left, top, right, bottom } of moving.concat(this.#stale)) {
      const before = cleared.size;
      for (let y = top; y <= bottom; y++) {
        for (let x = left; x <= right; x++) cleared.add(keyOf(x, y));
      }
      if (cleared.size > before) layer.clear(left, top, right - left + 1, bottom - top + 1);
    }
    this.#stale = moving;

    for (const sprite of below) sprite.paint(layer);
    for (const picture of scene.pictures) picture.paintCells(layer, cleared, look);
    for (const sprite of above) sprite.paint(layer);
    return scene.isBusy;
  }
}

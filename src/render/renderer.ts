import type { Cell } from '../engine/index.js';
import { paintBoard } from './board.js';
import { Camera } from './camera.js';
import { type DrawnGame, isCrowd } from './drawn-game.js';
import type { Frame, Look } from './frame.js';
import { type Canvases, Layer, type Layout, type Sprite } from './layer.js';
import type { ModeArt, Shade } from './mode-art.js';
import { type Happening, Scene } from './scene.js';
import { type Patch, wholeBoard } from './shapes.js';
import { cellOfKey, keyOfCell } from './trail.js';
import { ViewPainter } from './view-painter.js';

function patchAround({ x, y }: Cell, reach = 0): Patch {
  const { round } = Math;
  return {
    left: round(x - reach),
    top: round(y - reach),
    right: round(x + reach),
    bottom: round(y + reach),
  };
}

const overlap = (a: Patch, b: Patch): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

/**
 * Draws a game from its state and its events. The board has a canvas of its own, and is painted
 * only when it changes. In each frame the cells under what moves, now or in the frame before, are
 * cleared and painted again, so a frame costs the same at any length. A camera's view and a crowd
 * are left to a `ViewPainter`.
 */
export class Renderer {
  readonly #canvases: Canvases;
  #arts: readonly ModeArt[];
  #scene: Scene;
  #appearance: { look: Look; layout: Layout } | undefined;
  /** `undefined` until the next frame has cleared that canvas, and painted all of it. */
  #boardLayer: Layer | undefined;
  #piecesLayer: Layer | undefined;
  /** Whether the next frame paints every piece again. */
  #arePiecesOutdated = false;
  #paintedOpenCells = 0;
  /** What moved in the last frame. */
  #stale: Patch[] = [];
  /** The sprites with a key that are on the canvas, by their keys. */
  #keyed = new Map<string, Patch>();
  #isShaded = false;
  #viewPainter: ViewPainter | undefined;
  #camera = new Camera();

  /** Of the `arts`, it uses those of the game's modes. */
  constructor(canvases: Canvases, game: DrawnGame, arts: readonly ModeArt[]) {
    this.#arts = arts;
    this.#canvases = canvases;
    this.#scene = new Scene(game, arts);
  }

  /** With `hasSameRules`, what has been painted for the last game serves this one too, as far as it can. */
  setGame(game: DrawnGame, hasSameRules = false): void {
    if (game !== this.#scene.game) this.#camera = new Camera();
    this.#viewPainter = undefined;
    this.#scene = new Scene(game, this.#arts);
    this.#arePiecesOutdated = true;
    if (!hasSameRules) this.#piecesLayer = undefined;
    // Only modes make walls of their own.
    if (!hasSameRules || game.activeModes.length > 0) this.#boardLayer = undefined;
  }

  setArts(arts: readonly ModeArt[]): void {
    this.#arts = arts;
    this.setGame(this.#scene.game);
  }

  setAppearance(look: Look, layout: Layout): void {
    this.#appearance = { look, layout };
    this.#boardLayer = this.#piecesLayer = this.#viewPainter = undefined;
  }

  /** Call right after the move that the event is from. */
  handle(event: Happening): void {
    const mayHaveOtherWalls =
      event.type === 'correction' && this.#scene.game.openCells !== this.#paintedOpenCells;
    if (
      event.type === 'wall' ||
      (event.type === 'vanish' && event.kind === 'wall') ||
      mayHaveOtherWalls
    ) {
      this.#boardLayer = undefined;
      this.#paintedOpenCells = this.#scene.game.openCells;
      this.#viewPainter?.noteWall('cell' in event ? event.cell : undefined);
    }
    this.#scene.handle(event);
  }

  /** Returns whether an animation needs more frames. Until it has an appearance, it draws nothing. */
  draw(frame: Frame): boolean {
    if (!this.#appearance) return false;
    const { look, layout } = this.#appearance;
    const { board, pieces, createCanvas } = this.#canvases;
    const scene = this.#scene;
    if (layout.hasCamera || isCrowd(scene.game)) {
      if (!this.#viewPainter) this.#paintedOpenCells = scene.game.openCells;
      this.#boardLayer = this.#piecesLayer = undefined;
      this.#viewPainter ??= new ViewPainter(this.#canvases, look, layout, this.#camera);
      return this.#viewPainter.draw(scene, frame) || scene.isBusy;
    }
    if (!this.#boardLayer) {
      this.#boardLayer = new Layer(board, layout, createCanvas);
      this.#paintedOpenCells = scene.game.openCells;
      paintBoard(this.#boardLayer, scene.game, look);
    }
    const dirty: Patch[] = [];
    const { below, above, shade, context } = scene.update(frame, look, (cell) =>
      dirty.push(patchAround(cell)),
    );
    if (!this.#piecesLayer || this.#arePiecesOutdated || this.#isShaded !== (shade !== undefined)) {
      this.#piecesLayer?.wipe();
      this.#piecesLayer ??= new Layer(pieces, layout, createCanvas);
      this.#arePiecesOutdated = false;
      this.#isShaded = shade !== undefined;
      if (shade) this.#piecesLayer.coverAll([wholeBoard(scene.game)], shade.color);
      const bodies = scene.pictures.flatMap(({ snake }) => snake.cells());
      this.#keyed.clear();
      this.#stale = bodies.concat(scene.items.stillCells).map((cell) => patchAround(cell));
    }

    const layer = this.#piecesLayer;
    // Large patches first, so that the single cells inside them need no clearing of their own.
    const moving = (shade?.lights ?? [])
      .concat(
        below.filter(({ key }) => key === undefined),
        above,
      )
      .map((sprite) => patchAround(sprite, sprite.reach))
      .concat(dirty);
    const changed = moving.concat(this.#stale);
    const resting = this.#findResting(below, changed);
    const cleared = withoutCovered(changed);
    this.#stale = moving;
    layer.clear(cleared.patches);

    scene.items.paintCells(layer, cleared.keys, context);
    for (const picture of scene.pictures)
      if (picture.isFaded) picture.paintCells(layer, cleared.keys, look);
    for (const sprite of below) if (!resting.includes(sprite)) sprite.paint(layer);
    for (const picture of scene.pictures)
      if (!picture.isFaded) picture.paintCells(layer, cleared.keys, look);
    if (shade) coverWith(layer, cleared.keys, shade, scene.game);
    for (const sprite of above) sprite.paint(layer);
    return scene.isBusy;
  }

  /** The sprites that are as they were, with nothing `changed` on them. It adds the patches of all others with a key. */
  #findResting(sprites: readonly Sprite[], changed: Patch[]): Sprite[] {
    const before = this.#keyed;
    const now = new Map<string, Patch>();
    for (const sprite of sprites)
      if (sprite.key) now.set(sprite.key, patchAround(sprite, sprite.reach));
    this.#keyed = now;
    for (const [key, patch] of before) if (!now.has(key)) changed.push(patch);
    const resting = new Set(now.keys());
    // Painting one again may disturb the next.
    for (let count = -1; count !== resting.size; ) {
      count = resting.size;
      for (const key of resting) {
        const patch = now.get(key) as Patch;
        if (before.has(key) && !changed.some((other) => overlap(patch, other))) continue;
        resting.delete(key);
        changed.push(patch);
      }
    }
    return sprites.filter(({ key }) => key !== undefined && resting.has(key));
  }
}

function coverWith(
  layer: Layer,
  keys: Set<number>,
  { color, at }: Shade,
  { width, height }: DrawnGame,
): void {
  const cells = [...keys].map(cellOfKey).filter(({ x, y }) => x < width && y >= 0 && y < height);
  layer.cover(cells, color, at);
}

/** The patches that add a cell to those before them, and the keys of all their cells. */
function withoutCovered(all: Patch[]): { patches: Patch[]; keys: Set<number> } {
  const keys = new Set<number>();
  const patches = all.filter(({ left, top, right, bottom }) => {
    const before = keys.size;
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) keys.add(keyOfCell(x, y));
    }
    return keys.size > before;
  });
  return { patches, keys };
}

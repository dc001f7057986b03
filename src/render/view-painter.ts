// Paints all that is in view afresh in each frame: for a camera, where all of it moves, and for a crowd, where most does.

import type { Cell } from '../engine/index.js';
import { paintBoard } from './board.js';
import type { Camera } from './camera.js';
import type { DrawnGame } from './drawn-game.js';
import type { Frame, Look } from './frame.js';
import { type Canvases, isNear, Layer, type Layout, type Sprite } from './layer.js';
import { Minimap, paintFoodArrow } from './minimap.js';
import type { Scene, Shown } from './scene.js';
import { type Patch, wholeBoard } from './shapes.js';
import type { Surface } from './theme.js';
import { imageOf } from './theme.js';

/** The ground is painted beyond the view on a canvas of its own, and copied from there. It has a whole board of up to so many pixels a side. */
const MAX_GROUND_SIDE = 3000;
/** Otherwise it has so many cells more than the view on each side, and is painted again when the view leaves it. */
const SLACK = 8;

const ignore = (): void => {};

const shifted = ({ left, top, right, bottom }: Patch, { x, y }: Cell): Patch => ({
  left: left - x,
  top: top - y,
  right: right - x,
  bottom: bottom - y,
});

/** Where the board lies under this patch. Wrapping edges make it repeat, so that a player sees what is beyond them. */
function copiesUnder(
  { width, height, edges }: DrawnGame,
  { left, top, right, bottom }: Patch,
): Cell[] {
  if (edges === 'solid') return [{ x: 0, y: 0 }];
  const copies: Cell[] = [];
  for (let y = Math.floor(top / height) * height; y <= bottom; y += height)
    for (let x = Math.floor(left / width) * width; x <= right; x += width) copies.push({ x, y });
  return copies;
}

const onBoard = ({ width, height }: DrawnGame, { left, top, right, bottom }: Patch): Patch => ({
  left: Math.max(0, left),
  top: Math.max(0, top),
  right: Math.min(width - 1, right),
  bottom: Math.min(height - 1, bottom),
});

/** The board's canvas, and the cells that it has. Without a camera they lie inside the theme's margin. */
interface Ground {
  readonly canvas: Surface;
  readonly layer: Layer;
  readonly cells: Patch;
}

export class ViewPainter {
  readonly #canvases: Canvases;
  readonly #look: Look;
  readonly #layout: Layout;
  readonly #camera: Camera;
  readonly #pieces: Layer;
  #ground: Ground | undefined;
  /** Where walls have come or gone since the last frame. */
  #changedWalls: Cell[] = [];
  #minimap: Minimap | undefined;

  /** The `camera` outlasts a change of size or look. */
  constructor(canvases: Canvases, look: Look, layout: Layout, camera: Camera) {
    this.#canvases = canvases;
    this.#look = look;
    this.#layout = layout;
    this.#camera = camera;
    this.#pieces = new Layer(
      (layout.hasCamera && canvases.view) || canvases.pieces,
      layout,
      canvases.createCanvas,
    );
  }

  /** Call when a wall has come or gone there, or with no cell if any may have. */
  noteWall(cell?: Cell): void {
    if (cell) this.#changedWalls.push(cell);
    else this.#ground = undefined;
    this.#minimap = undefined;
  }

  /** Returns whether the camera is still moving. */
  draw(scene: Scene, frame: Frame): boolean {
    for (const cell of this.#changedWalls.splice(0)) this.#repaintGround(scene.game, cell);
    if (this.#layout.hasCamera) return this.#drawFollowing(scene, frame, frame.followed ?? 0);
    const { game } = scene;
    const { board, createCanvas } = this.#canvases;
    if (!this.#ground) {
      this.#ground = {
        canvas: board,
        layer: new Layer(board, this.#layout, createCanvas),
        cells: wholeBoard(game),
      };
      paintBoard(this.#ground.layer, game, this.#look);
    }
    this.#pieces.wipe();
    // A tail that has just wrapped lies a cell past the edge.
    const all = { left: -1, top: -1, right: game.width, bottom: game.height };
    this.#paintPieces(scene, scene.update(frame, this.#look, ignore), all);
    return false;
  }

  #drawFollowing(scene: Scene, frame: Frame, followed: number): boolean {
    const { game } = scene;
    const { cell, width, height } = this.#layout;
    const layer = this.#pieces;
    const middle = this.#camera.follow(game, {
      head: scene.pictures[followed].head,
      heading: game.snakes[followed].heading,
      columns: width / cell,
      rows: height / cell,
      elapsedMs: frame.elapsedMs,
      reducedMotion: this.#look.reducedMotion,
    });
    // In whole pixels, so that the ground and the pieces move as one.
    const left = Math.round(width / 2 - (middle.x + 0.5) * cell);
    const top = Math.round(height / 2 - (middle.y + 0.5) * cell);
    const view = {
      left: Math.floor(-left / cell),
      top: Math.floor(-top / cell),
      right: Math.floor((width - 1 - left) / cell),
      bottom: Math.floor((height - 1 - top) / cell),
    };
    this.#copyGround(this.#groundUnder(game, view), left, top);

    const copies = copiesUnder(game, view);
    const shown = scene.update(frame, this.#look, ignore, view, copies.length > 1);
    for (const copy of copies) {
      layer.scrollTo(left + copy.x * cell, top + copy.y * cell);
      this.#paintPieces(scene, shown, shifted(view, copy));
    }
    layer.scrollTo(left, top);
    if (game.status === 'playing' && copies.length === 1)
      paintFoodArrow(layer, game, shown.context.heads[followed], view, this.#look);
    this.#minimap ??= new Minimap(game, this.#look, this.#layout, this.#canvases.createCanvas);
    this.#minimap.paint(layer, followed, view);
    return this.#camera.isMoving;
  }

  /** Paints the ground again unless it has all of the view, and returns it. */
  #groundUnder(game: DrawnGame, view: Patch): Ground {
    const { cell } = this.#layout;
    const isWhole =
      game.edges === 'solid' && Math.max(game.width, game.height) * cell <= MAX_GROUND_SIDE;
    const known = this.#ground;
    const corners = [
      { x: view.left, y: view.top },
      { x: view.right, y: view.bottom },
    ];
    if (known && (isWhole || corners.every((corner) => isNear(corner, known.cells)))) return known;
    const rim = isWhole ? Math.ceil(this.#look.theme.margin) : SLACK;
    const inner = isWhole ? wholeBoard(game) : view;
    const ground = {
      left: inner.left - rim,
      top: inner.top - rim,
      right: inner.right + rim,
      bottom: inner.bottom + rim,
    };
    const width = (ground.right - ground.left + 1) * cell;
    const height = (ground.bottom - ground.top + 1) * cell;
    const { createCanvas } = this.#canvases;
    const canvas = known?.canvas ?? createCanvas(1, 1);
    // An opaque one is copied, and not blended.
    canvas.getContext('2d', { alpha: false });
    const layer = new Layer(canvas, { cell, margin: 0, width, height }, createCanvas);
    layer.scrollTo(-ground.left * cell, -ground.top * cell);
    layer.coverAll([ground], this.#look.colors.wall);
    for (const copy of copiesUnder(game, ground)) {
      const part = shifted(ground, copy);
      layer.scrollTo(-part.left * cell, -part.top * cell);
      this.#paintOpaqueBoard(layer, game, part);
    }
    this.#ground = { canvas, layer, cells: ground };
    return this.#ground;
  }

  /** A theme's board may let a backdrop show through, and a camera has none. */
  #paintOpaqueBoard(layer: Layer, game: DrawnGame, part: Patch): void {
    layer.coverAll([onBoard(game, part)], this.#look.colors.board);
    paintBoard(layer, game, this.#look, onBoard(game, part));
  }

  /** `left` and `top` are where the board's corner is in the view. Beyond the board all is wall. */
  #copyGround({ canvas, cells }: Ground, left: number, top: number): void {
    const { pen } = this.#pieces;
    const { cell, width, height } = this.#layout;
    const x = left + cells.left * cell;
    const y = top + cells.top * cell;
    pen.setTransform(1, 0, 0, 1, 0, 0);
    if (x > 0 || y > 0 || x + canvas.width < width || y + canvas.height < height) {
      pen.fillStyle = this.#look.colors.wall;
      pen.fillRect(0, 0, width, height);
    }
    pen.drawImage(imageOf(canvas), x, y);
  }

  /** A wall changes its neighbours' pictures too. */
  #repaintGround(game: DrawnGame, { x, y }: Cell): void {
    // A board that repeats has the cell in several places.
    if (this.#layout.hasCamera && game.edges === 'wrap') this.#ground = undefined;
    if (!this.#ground) return;
    const { layer } = this.#ground;
    layer.clip(x - 1, y - 1, 3, 3);
    const part = { left: x - 2, top: y - 2, right: x + 2, bottom: y + 2 };
    if (this.#layout.hasCamera) {
      layer.coverAll([part], this.#look.colors.wall);
      this.#paintOpaqueBoard(layer, game, part);
    } else {
      layer.wipe();
      paintBoard(layer, game, this.#look, onBoard(game, part));
    }
    layer.pen.restore();
  }

  #paintPieces(
    { game, items, pictures }: Scene,
    { below, above, shade, context }: Shown,
    view: Patch,
  ): void {
    const layer = this.#pieces;
    const paintAll = (sprites: readonly Sprite[]): void => {
      for (const sprite of sprites)
        if (isNear(sprite, view, sprite.reach + 0.5)) sprite.paint(layer);
    };
    items.paintWithin(layer, view, context);
    for (const picture of pictures)
      if (picture.isFaded) picture.paintWithin(layer, view, this.#look);
    paintAll(below);
    for (const picture of pictures)
      if (!picture.isFaded) picture.paintWithin(layer, view, this.#look);
    if (shade) layer.cover(cellsOf(onBoard(game, view)), shade.color, shade.at);
    paintAll(above);
  }
}

function* cellsOf({ left, top, right, bottom }: Patch): Generator<Cell> {
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) yield { x, y };
}

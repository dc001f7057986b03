// What tells a player of the board beyond the camera's view: a small map, and an arrow to the food.

import { type Cell, leaderOf } from '../engine/index.js';
import type { DrawnGame } from './drawn-game.js';
import type { Look } from './frame.js';
import { type CreateCanvas, isNear, type Layer, type Layout } from './layer.js';
import { INK } from './mode-art.js';
import { skinOf } from './rivals.js';
import { GOLD, oval, type Patch, polygon, star, stroke } from './shapes.js';
import type { Pen, Surface } from './theme.js';
import { imageOf } from './theme.js';

/** In cells of the view: the map's longer side, and its distance from the corner. */
const SIDE = 4.6;
const INSET = 0.3;
/** With more foods than this it shows none. */
const MAX_FOODS = 16;
/** Of a longer snake, it shows so many cells, evenly spread. */
const MAX_SEGMENTS = 150;
/** Along each side, so many cells are looked at for walls. */
const MAX_SAMPLES = 100;
/** It is painted again after so many moves. A snake has gone a few of its pixels by then. */
const MOVES_APART = 2;

export class Minimap {
  readonly #game: DrawnGame;
  readonly #look: Look;
  readonly #layout: Layout;
  readonly #ground: Surface;
  readonly #canvas: Surface;
  /** Its pixels for one cell of the board. */
  readonly #scale: number;
  #paintedFor = '';

  constructor(game: DrawnGame, look: Look, layout: Layout, createCanvas: CreateCanvas) {
    this.#game = game;
    this.#look = look;
    this.#layout = layout;
    this.#scale = (SIDE * layout.cell) / Math.max(game.width, game.height);
    const width = Math.ceil(game.width * this.#scale);
    const height = Math.ceil(game.height * this.#scale);
    this.#ground = createCanvas(width, height);
    this.#canvas = createCanvas(width, height);
    this.#paintGround();
  }

  /** In the bottom left corner. */
  paint({ pen }: Layer, followed: number, view: Patch): void {
    const { moves, status } = this.#game;
    const key = `${Math.floor(moves / MOVES_APART)} ${followed} ${status}`;
    if (key !== this.#paintedFor) this.#paintSnakes(followed, view);
    this.#paintedFor = key;
    const inset = Math.round(INSET * this.#layout.cell);
    pen.setTransform(1, 0, 0, 1, 0, 0);
    const image = imageOf(this.#canvas);
    pen.drawImage(image, inset, this.#layout.height - inset - this.#canvas.height);
  }

  #paintGround(): void {
    const game = this.#game;
    const { colors } = this.#look;
    const { width, height } = this.#ground;
    const pen = this.#ground.getContext('2d') as Pen;
    pen.globalAlpha = 0.92;
    pen.fillStyle = colors.panel;
    pen.fillRect(0, 0, width, height);
    pen.globalAlpha = 1;
    pen.fillStyle = pen.strokeStyle = colors.wall;
    pen.lineWidth = this.#layout.cell / 6;
    pen.strokeRect(0, 0, width, height);
    const step = Math.ceil(Math.max(game.width, game.height) / MAX_SAMPLES);
    const size = step * this.#scale;
    for (let y = 0; y < game.height; y += step) {
      for (let x = 0; x < game.width; x += step)
        if (game.at({ x, y }) === 'wall')
          pen.fillRect(x * this.#scale, y * this.#scale, size, size);
    }
  }

  #paintSnakes(followed: number, { left, top, right, bottom }: Patch): void {
    const { snakes, food } = this.#game;
    const { colors, theme } = this.#look;
    const scale = this.#scale;
    const dot = this.#layout.cell / scale / 6;
    const pen = this.#canvas.getContext('2d') as Pen;
    pen.setTransform(1, 0, 0, 1, 0, 0);
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    pen.drawImage(imageOf(this.#ground), 0, 0);
    pen.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
    pen.fillStyle = 'rgba(128,128,128,0.25)';
    pen.fillRect(left, top, right - left, bottom - top);
    for (const [player, snake] of snakes.entries()) {
      pen.fillStyle = skinOf(theme, player, snakes.length)?.head ?? colors.body;
      const step = Math.ceil(snake.length / MAX_SEGMENTS);
      for (let index = 0; index < snake.length && snake.alive; index += step) {
        const { x, y } = snake.segment(index);
        pen.fillRect(x - dot / 4, y - dot / 4, dot / 2, dot / 2);
      }
    }
    if (food.length <= MAX_FOODS)
      for (const { x, y } of food) oval(pen, colors.food, x, y, dot * 0.7);
    this.#markLeader(pen, dot);
    const { head } = snakes[followed];
    oval(pen, '#fff', head.x, head.y, dot);
    stroke(pen, INK, dot / 2);
  }

  #markLeader(pen: Pen, dot: number): void {
    const leader = leaderOf(this.#game);
    if (leader === undefined) return;
    const { head } = this.#game.snakes[leader];
    pen.save();
    pen.translate(head.x, head.y);
    polygon(pen, GOLD, star(dot * 1.6, 5));
    pen.closePath();
    stroke(pen, INK, dot / 4);
    pen.restore();
  }
}

/** While no food is in view, an arrow beside the head points to the nearest. */
export function paintFoodArrow(
  layer: Layer,
  { food }: DrawnGame,
  head: Cell,
  view: Patch,
  { colors }: Look,
): void {
  if (food.length === 0 || food.some((one) => isNear(one, view, -1))) return;
  const distanceTo = ({ x, y }: Cell): number => Math.hypot(x - head.x, y - head.y);
  const nearest = food.reduce((best, one) => (distanceTo(one) < distanceTo(best) ? one : best));
  const pen = layer.moveTo(head, Math.atan2(nearest.y - head.y, nearest.x - head.x));
  polygon(pen, colors.food, [2.4, -0.4, 3.2, 0, 2.4, 0.4, 2.6, 0]);
  pen.closePath();
  stroke(pen, colors.panel, 0.1);
}

import { type Cell, clamp, type Item } from '../engine/index.js';
import type { DrawnGame } from './drawn-game.js';
import { overshoot } from './effects.js';
import { isNear, type Layer, type Sprite } from './layer.js';
import { type ArtContext, DANGER, INK, type ItemArt, isolated, type ModeArt } from './mode-art.js';
import { box, oval, type Patch, stroke, words } from './shapes.js';
import type { Pen, Theme } from './theme.js';
import { keyOfCell } from './trail.js';

/** A food swells by a fraction of a pixel in this time, so the frames between need not paint it. */
const PULSE_STEP_MS = 80;
/** With more foods, finding those that can be left costs more than it saves. */
const MAX_RESTING = 8;
/** With more foods, they do not pulse, and are copies of one picture. That may reach so far over its cell. */
const MAX_PULSING = 32;
const FOOD_SPILL = { x: 0.25, y: 0.25 };

/** Whether a painter declares its parameters, and the time is not among them. */
const isTimeless = ({ length }: Theme['food']): boolean => length === 1 || length === 2;

export const SPAWN_MS = 260;

type Shown = readonly [item: Item, art: ItemArt];

/** For a kind that no look knows: its first letter, on a block if it is solid. */
const plainArt: ItemArt = {
  glows: true,
  paint(pen, { kind, isSolid }, { font }) {
    const color = isSolid ? DANGER : '#ffd23e';
    if (isSolid) box(pen, color, -0.45, -0.45, 0.9, 0.9, 0.14);
    else oval(pen, color, 0, 0, 0.42);
    stroke(pen, INK, 0.06);
    pen.scale(0.7, 0.7);
    words(pen, kind[0].toUpperCase(), {
      fill: isSolid ? '#fff' : INK,
      rim: color,
      font,
      widest: 1,
    });
  },
};

/** The food and the items of one game, as they appear, move and are eaten. */
export class ItemPictures {
  readonly #game: DrawnGame;
  readonly #arts: readonly ModeArt[];
  readonly #artByKind: ReadonlyMap<string, ItemArt | null>;
  /** By cell: when it appeared. What has no time here was there before this scene began. */
  readonly #spawnedAt = new Map<number, number>();
  /** By cell: where the last move has brought a food or an item from. */
  readonly #cameFrom = new Map<number, Cell>();
  /** Food that the engine has taken, but that the head on the screen has not reached yet. */
  #eaten: Item[] = [];
  /** The move that `#eaten` and `#cameFrom` are from, and the one that the items were last read on. */
  #eventMove = -1;
  #itemsMove = -1;
  readonly #foodKinds = new Set<string>();
  readonly #hasModes: boolean;
  readonly #foodArts: ReadonlyMap<string, Theme['food']>;
  #moving: Shown[] = [];
  #still = new Map<number, Shown>();

  constructor(game: DrawnGame, arts: readonly ModeArt[]) {
    this.#game = game;
    this.#arts = arts;
    this.#hasModes = game.activeModes.length > 0;
    for (const { kind } of game.food) this.#foodKinds.add(kind);
    this.#foodArts = new Map(arts.flatMap(({ foods = {} }) => Object.entries(foods)));
    this.#artByKind = new Map(arts.flatMap(({ items = {} }) => Object.entries(items)));
  }

  /** The food, and the items that can be seen through a shade. */
  get glowing(): Cell[] {
    return this.#moving
      .flatMap(([item, { glows }]): Cell[] => (glows ? [item] : []))
      .concat(this.#game.food);
  }

  get stillCells(): Cell[] {
    return [...this.#still.values()].map(([item]) => item);
  }

  spawn({ x, y }: Cell, nowMs: number): void {
    this.#spawnedAt.set(keyOfCell(x, y), nowMs);
  }

  /** A step glides. After a longer way the food appears anew. */
  shift(from: Cell, to: Cell, nowMs: number): void {
    this.#forgetLastMove();
    const start = this.#cameFrom.get(keyOfCell(from.x, from.y)) ?? from;
    if (Math.abs(to.x - from.x) > 1 || Math.abs(to.y - from.y) > 1) this.spawn(to, nowMs);
    else this.#cameFrom.set(keyOfCell(to.x, to.y), start);
  }

  eat(food: Item): void {
    this.#forgetLastMove();
    this.#spawnedAt.delete(keyOfCell(food.x, food.y));
    // Points may come from an item, or from nothing that lay there.
    if (this.#foodKinds.has(food.kind)) this.#eaten.push(food);
  }

  /** Call when the items may have changed with no move made. */
  refresh(): void {
    this.#itemsMove = -1;
  }

  /** Adds the sprites of this frame, and reports each cell whose still item has changed. */
  update(
    context: ArtContext,
    nowMs: number,
    glide: number,
    sprites: Sprite[],
    markDirty: (cell: Cell) => void,
    view?: Patch,
  ): void {
    this.#forgetLastMove();
    if (this.#itemsMove !== this.#game.moves && this.#hasModes) this.#readItems(markDirty);
    const sizeOf = ({ x, y }: Cell): number => {
      const since = this.#spawnedAt.get(keyOfCell(x, y));
      if (since === undefined || context.reducedMotion) return 1;
      if (nowMs - since >= SPAWN_MS) this.#spawnedAt.delete(keyOfCell(x, y));
      return overshoot(clamp((nowMs - since) / SPAWN_MS));
    };
    for (const [item, { paint, reach = 1 }] of this.#moving) {
      const size = reach === 1 ? sizeOf(item) : 1;
      const at = this.#glided(item, glide);
      sprites.push({
        x: at.x,
        y: at.y,
        reach,
        paint: (layer) => layer.paintAt(at, (pen) => paint(pen, item, context), 0, size),
      });
    }
    const pulseMs = context.timeMs - (context.timeMs % PULSE_STEP_MS);
    const pulse = context.theme.tiled ? 1 : 1 + Math.sin(pulseMs / 190) * 0.05;
    const mayRest = !this.#hasModes && this.#game.food.length <= MAX_RESTING;
    const mayCopy = this.#game.food.length > MAX_PULSING && !this.#arts.some(({ food }) => food);
    for (const food of this.#game.food) {
      this.#foodKinds.add(food.kind);
      if (view && !isNear(food, view, 2)) continue;
      const at = this.#glided(food, glide);
      if (mayCopy && at === food && sizeOf(food) === 1) {
        sprites.push(this.#copiedFood(food, context));
        continue;
      }
      const size = sizeOf(food) * pulse;
      const sprite = this.#foodSprite(at, size, (pen) => this.#paintFood(pen, food, context));
      const key = mayRest && isTimeless(context.theme.food) ? `${at.x} ${at.y} ${size}` : undefined;
      sprites.push({ ...sprite, key });
    }
    for (const food of this.#eaten)
      sprites.push(
        this.#foodSprite(food, clamp(3 - 3 * glide), (pen) =>
          this.#paintFood(pen, food, context, -1),
        ),
      );
  }

  /** Paints the still items that lie on these cells. */
  paintCells(layer: Layer, keys: ReadonlySet<number>, context: ArtContext): void {
    if (this.#still.size === 0) return;
    for (const key of keys) {
      const [item, art] = this.#still.get(key) ?? [];
      if (item) layer.paintAt(item, (pen) => art?.paint(pen, item, context));
    }
  }

  /** Paints the still items that lie in this patch. */
  paintWithin(layer: Layer, patch: Patch, context: ArtContext): void {
    for (const [item, art] of this.#still.values())
      if (isNear(item, patch)) layer.paintAt(item, (pen) => art.paint(pen, item, context));
  }

  #copiedFood(food: Item, context: ArtContext): Sprite {
    const paint = (pen: Pen): void => this.#paintFood(pen, food, { ...context, timeMs: 0 }, -1);
    const { x, y, kind } = food;
    return {
      x,
      y,
      reach: 1,
      paint: (layer) => layer.stamp(`food ${kind}`, paint, food, FOOD_SPILL),
    };
  }

  #glided(to: Cell, glide: number): Cell {
    const from = this.#cameFrom.get(keyOfCell(to.x, to.y));
    return from ? { x: from.x + (to.x - from.x) * glide, y: from.y + (to.y - from.y) * glide } : to;
  }

  #forgetLastMove(): void {
    if (this.#eventMove === this.#game.moves) return;
    this.#eventMove = this.#game.moves;
    this.#eaten = [];
    this.#cameFrom.clear();
  }

  #readItems(markDirty: (cell: Cell) => void): void {
    const game = this.#game;
    const before = this.#still;
    this.#itemsMove = game.moves;
    this.#still = new Map();
    this.#moving = [];
    for (const item of game.items) {
      const art = this.#artByKind.has(item.kind) ? this.#artByKind.get(item.kind) : plainArt;
      const key = keyOfCell(item.x, item.y);
      if (!art) continue;
      if (!art.isStill?.(item, game) || this.#still.has(key)) {
        this.#moving.push([item, art]);
        continue;
      }
      this.#still.set(key, [item, art]);
      if (before.get(key)?.[0] !== item) markDirty(item);
      before.delete(key);
    }
    for (const [item] of before.values()) markDirty(item);
  }

  #foodSprite(at: Cell, size: number, paint: (pen: Pen) => void): Sprite {
    const reach = this.#arts.length > 0 ? 1.2 : 1;
    return { x: at.x, y: at.y, reach, paint: (layer) => layer.paintAt(at, paint, 0, size) };
  }

  /** The theme's food, inside what the modes up to this one add to it. */
  #paintFood(pen: Pen, food: Item, context: ArtContext, last = this.#arts.length - 1): void {
    const { theme, colors, timeMs } = context;
    if (last < 0) {
      const own = theme.foods && Object.hasOwn(theme.foods, food.kind) && theme.foods[food.kind];
      const paint: Theme['food'] = own || this.#foodArts.get(food.kind) || theme.food;
      paint(pen, colors, timeMs);
      return;
    }
    const inner = (): void => isolated(pen, () => this.#paintFood(pen, food, context, last - 1));
    const wrap = this.#arts[last].food;
    if (wrap) wrap(pen, food, context, inner);
    else this.#paintFood(pen, food, context, last - 1);
  }
}

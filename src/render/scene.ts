import {
  type Cell,
  type EatEvent,
  type GameEvent,
  type GameView,
  type Item,
  offsets,
} from '../engine/index.js';
import { confetti, type Effect, meal, overshoot } from './effects.js';
import type { Frame, Look } from './frame.js';
import { ghostSprites, labelSprites, planSprites } from './guides.js';
import { itemPainters } from './items/index.js';
import type { Sprite } from './layer.js';
import { hitMarker, impact } from './markers.js';
import { clamp } from './shapes.js';
import { SnakePicture } from './snake-picture.js';
import { keyOf } from './trail.js';

const SPAWN_MS = 260;
const IMPACT_MS = 260;
const TURN_GOLD_MS = 1200;
const MAX_EFFECTS = 4;
/** In a game that goes on, an older crash would look like something to avoid. */
const CRASH_SHOWN_MOVES = 5;

type MarkDirty = (cell: Cell) => void;

/** The sprites of one game, and the animations that its events have begun. It paints nothing. */
export class Scene {
  readonly game: GameView;
  readonly pictures: SnakePicture[];
  #nowMs = 0;
  /** Until when an animation needs frames. */
  #busyUntilMs = 0;
  #effects: Effect[] = [];
  /** Food that the engine has taken, but that the head on the screen has not reached yet. */
  #eaten: { cell: Cell; move: number }[] = [];
  /** When each thing happened. What has no time here was so before this scene began. */
  readonly #spawnedAt = new Map<number, number>();
  readonly #crashedAt = new Map<number, number>();
  #wonAt: number | undefined;

  constructor(game: GameView) {
    this.game = game;
    this.pictures = game.snakes.map((_, player) => new SnakePicture(game, player));
  }

  get isBusy(): boolean {
    return this.#nowMs < this.#busyUntilMs;
  }

  /** Call right after the move that the event is from. */
  handle(event: GameEvent): void {
    if (event.type === 'eat') {
      this.#eat(event);
    } else if (event.type === 'spawn') {
      this.#spawnedAt.set(keyOf(event.cell.x, event.cell.y), this.#animateFor(SPAWN_MS));
    } else if (event.type === 'crash') {
      this.#crashedAt.set(event.player, this.#animateFor(IMPACT_MS));
    } else if (event.type === 'end' && this.#isWonAlone) {
      this.#wonAt = this.#animateFor(TURN_GOLD_MS);
      this.celebrate();
    }
  }

  celebrate(): void {
    this.#addEffect(confetti(this.game, this.#nowMs));
  }

  /** Moves to this frame. Returns the sprites below the bodies and above them. */
  update(frame: Frame, look: Look, markDirty: MarkDirty): { below: Sprite[]; above: Sprite[] } {
    const { game } = this;
    const { colors } = look;
    this.#nowMs += frame.elapsedMs;
    this.#eaten = this.#eaten.filter(({ move }) => move === game.moves);
    this.#effects = this.#effects.filter(
      ({ startMs, durationMs }) => this.#nowMs < startMs + durationMs,
    );
    if (this.#isWonAlone) this.#turnGold(look, markDirty);

    const below = [
      ...planSprites(frame.plans ?? [], colors.ink),
      ...(frame.ghost ? ghostSprites(frame.ghost, frame.glide, colors.ink) : []),
      ...game.food.map((cell) => this.#food(cell, look, this.#spawnSize(cell, look))),
      ...game.items.map((item) => itemSprite(item, look)),
      ...this.#eaten.map(({ cell }) => this.#food(cell, look, clamp(3 - 3 * frame.glide))),
      ...this.#effectSprites(look, false),
    ];
    const above = [
      ...this.pictures.flatMap((picture) => picture.update(frame, look, this.#nowMs, markDirty)),
      ...game.portals.flatMap((pair, index) => pair.map((cell) => this.#portal(cell, index, look))),
      ...game.snakes.flatMap((_, player) => this.#crash(player, look)),
      ...this.#effectSprites(look, true),
      ...labelSprites(game, frame, colors),
    ];
    return { below, above };
  }

  get #isWonAlone(): boolean {
    return this.game.status === 'won' && this.game.snakes.length === 1;
  }

  /** Asks for frames for so long, and returns the time now. */
  #animateFor(durationMs: number): number {
    this.#busyUntilMs = Math.max(this.#busyUntilMs, this.#nowMs + durationMs);
    return this.#nowMs;
  }

  /** How far an animation has got: 0 to 1. */
  #progressSince(startMs: number | undefined, durationMs: number, look: Look): number {
    if (startMs === undefined || look.reducedMotion) return 1;
    return clamp((this.#nowMs - startMs) / durationMs);
  }

  #addEffect(effect: Effect): void {
    this.#effects = [...this.#effects.slice(1 - MAX_EFFECTS), effect];
    this.#animateFor(effect.startMs - this.#nowMs + effect.durationMs);
  }

  #effectSprites(look: Look, onTop: boolean): Sprite[] {
    if (look.reducedMotion) return [];
    return this.#effects
      .filter((effect) => (effect.onTop ?? false) === onTop && this.#nowMs > effect.startMs)
      .map((effect) =>
        effect.spriteAt((this.#nowMs - effect.startMs) / effect.durationMs, look.colors),
      );
  }

  #eat({ player, cell, kind, points, growth }: EatEvent): void {
    const { moves, snakes, tickMs } = this.game;
    this.#spawnedAt.delete(keyOf(cell.x, cell.y));
    if (!(kind in itemPainters)) this.#eaten.push({ cell, move: moves });
    if (growth > 0) this.pictures[player].swallow();
    // The crumbs fly when the head on the screen gets there.
    const startMs = this.#nowMs + Math.min(tickMs / 2, 200);
    this.#addEffect(meal({ ...cell, heading: snakes[player].heading }, points, startMs));
  }

  /** The winner turns to gold, from its head to its tail. */
  #turnGold(look: Look, markDirty: MarkDirty): void {
    const [picture] = this.pictures;
    const { snake } = picture;
    const from = Math.floor(picture.goldShare * snake.length);
    picture.goldShare = this.#progressSince(this.#wonAt, TURN_GOLD_MS, look);
    for (let index = from; index < picture.goldShare * snake.length; index++) {
      markDirty(snake.segment(index));
    }
  }

  #spawnSize({ x, y }: Cell, look: Look): number {
    return overshoot(this.#progressSince(this.#spawnedAt.get(keyOf(x, y)), SPAWN_MS, look));
  }

  #food(cell: Cell, { theme, colors, reducedMotion }: Look, size: number): Sprite {
    const pulse = reducedMotion || theme.tiled ? 0 : Math.sin(this.#nowMs / 190) * 0.045;
    const scale = size * (1 + pulse);
    return {
      x: cell.x,
      y: cell.y,
      reach: 1,
      paint: (layer) => layer.stamp('food', 1.4, (pen) => theme.food(pen, colors), cell, 0, scale),
    };
  }

  #portal(cell: Cell, pair: number, { theme, colors, reducedMotion }: Look): Sprite {
    const spin = reducedMotion || theme.tiled ? 0 : this.#nowMs / 600;
    return {
      x: cell.x,
      y: cell.y,
      reach: 1,
      paint: (layer) =>
        layer.stamp(`portal${pair}`, 1.4, (pen) => theme.portal(pen, colors, pair), cell, spin),
    };
  }

  #crash(player: number, look: Look): Sprite[] {
    const { game } = this;
    const { alive, distance, head, facing } = game.snakes[player];
    const isOld = game.snakes.length > 1 && game.moves >= distance + CRASH_SHOWN_MOVES;
    if (alive || isOld) return [];
    const { x, y } = offsets[facing];
    const size = overshoot(this.#progressSince(this.#crashedAt.get(player), IMPACT_MS, look));
    const star = impact({ x: head.x + x * 0.5, y: head.y + y * 0.5 }, size);
    const hit = game.next(head, facing);
    return hit ? [hitMarker(hit), star] : [star];
  }
}

/** A kind with no art of its own looks like food. */
function itemSprite(item: Item, { theme, colors }: Look): Sprite {
  const paint = itemPainters[item.kind] ?? theme.food;
  return {
    x: item.x,
    y: item.y,
    reach: 1,
    paint: (layer) => paint(layer.moveTo(item), colors, item),
  };
}

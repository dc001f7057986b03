import { type Cell, type GameView, offsets, type Snake } from '../engine/index.js';
import { confetti, type Effect, meal, overshoot } from './effects.js';
import type { Frame, Look } from './frame.js';
import type { Sprite } from './layer.js';
import { bonus, culprit, impact } from './marks.js';
import { clamp } from './shapes.js';
import { SnakePicture } from './snake-picture.js';

const SPROUT_MS = 260;
const IMPACT_MS = 260;
const GILDING_MS = 1200;

/** What is on the screen in one game, and what has just happened there. It paints no pixel itself. */
export class Scene {
  readonly game: GameView;
  readonly pictures: SnakePicture[];
  /** Until when a short effect needs frames. */
  #busyUntilMs = 0;
  #nowMs = 0;
  #effects: Effect[] = [];
  #scores: number[];
  #lastFood: readonly Cell[] = [];
  /** Food that the engine has taken, but that the head has not reached yet. */
  #eaten: { cell: Cell; move: number }[] = [];
  /** When a food, a crashed snake or the won game was first seen so. */
  readonly #seenAt = new WeakMap<object, number>();

  constructor(game: GameView) {
    this.game = game;
    this.pictures = game.snakes.map((_, player) => new SnakePicture(game, player));
    this.#scores = game.snakes.map((snake) => snake.score);
    for (const cell of game.food) this.#seenAt.set(cell, -Infinity);
  }

  get isBusy(): boolean {
    return this.#nowMs < this.#busyUntilMs;
  }

  celebrate(): void {
    this.#play(confetti(this.game, this.#nowMs));
  }

  /** Moves to this frame. Returns the sprites below the bodies and above them. */
  update(
    frame: Frame,
    look: Look,
    touch: (cell: Cell) => void,
  ): { below: Sprite[]; above: Sprite[] } {
    const { game } = this;
    this.#nowMs += frame.elapsedMs;
    this.#noticeMeals();
    this.#lastFood = game.food;
    this.#gildWinner(look, touch);

    const below = frame.guides?.(look.colors) ?? [];
    for (const cell of game.food) below.push(this.#food(cell, look));
    if (game.bonus) below.push(bonus(game.bonus, look.colors));
    for (const { cell } of this.#eaten)
      below.push(this.#food(cell, look, clamp(3 - 3 * frame.progress)));
    const above = this.pictures.flatMap((picture) =>
      picture.update(frame, look, this.#nowMs, touch),
    );
    game.portals.forEach((pair, index) => {
      above.push(...pair.map((cell) => this.#portal(cell, index, look)));
    });
    // In a game that goes on, an old crash would look like something to avoid.
    for (const snake of game.snakes)
      if (!snake.alive && (snake.distance + 5 > game.moves || game.snakes.length === 1))
        above.push(...this.#crash(snake, look));

    this.#effects = this.#effects.filter(
      (effect) => this.#nowMs < effect.startMs + effect.durationMs,
    );
    for (const effect of look.calm ? [] : this.#effects) {
      const t = (this.#nowMs - effect.startMs) / effect.durationMs;
      if (t > 0) (effect.onTop ? above : below).push(effect.spriteAt(t, look.colors));
    }
    return { below, above: frame.labels ? above.concat(frame.labels(look.colors)) : above };
  }

  #play(effect: Effect): void {
    this.#effects = [...this.#effects.slice(-3), effect];
    this.#busyUntilMs = Math.max(this.#busyUntilMs, effect.startMs + effect.durationMs);
  }

  /** From 0 when `thing` is first asked about to 1 after `durationMs`. */
  #age(thing: object, durationMs: number, { calm }: Look): number {
    const since = this.#seenAt.get(thing) ?? this.#nowMs;
    this.#seenAt.set(thing, since);
    this.#busyUntilMs = Math.max(this.#busyUntilMs, since + durationMs);
    return calm ? 1 : clamp((this.#nowMs - since) / durationMs);
  }

  #noticeMeals(): void {
    const { moves, snakes, tickMs } = this.game;
    this.#eaten = this.#eaten.filter(({ move }) => move === moves);
    snakes.forEach(({ score, head, heading }, player) => {
      if (score === this.#scores[player]) return;
      // A bonus scores too, but leaves no food to shrink.
      if (this.#lastFood.some(({ x, y }) => x === head.x && y === head.y))
        this.#eaten.push({ cell: head, move: moves });
      this.#seenAt.set(head, -Infinity);
      this.#play(
        meal(
          { ...head, heading },
          score - this.#scores[player],
          this.#nowMs + Math.min(tickMs / 2, 200),
        ),
      );
      this.#scores[player] = score;
    });
  }

  #gildWinner(look: Look, touch: (cell: Cell) => void): void {
    const { game } = this;
    if (game.winner === undefined || game.snakes.length > 1) return;
    if (!this.#seenAt.has(game)) this.celebrate();
    const picture = this.pictures[game.winner];
    const { snake, gilded } = picture;
    picture.gilded = this.#age(game, GILDING_MS, look);
    for (let at = Math.floor(gilded * snake.length); at < picture.gilded * snake.length; at++) {
      touch(snake.segment(at));
    }
  }

  #food(cell: Cell, look: Look, left = 1): Sprite {
    const { theme, colors } = look;
    const breath = look.calm || theme.tiled ? 0 : Math.sin(this.#nowMs / 190) * 0.045;
    const scale = (overshoot(this.#age(cell, SPROUT_MS, look)) + breath) * left;
    return {
      x: cell.x,
      y: cell.y,
      reach: 1,
      paint: (layer) => layer.stamp('food', 1.4, (pen) => theme.food(pen, colors), cell, 0, scale),
    };
  }

  #portal(cell: Cell, pair: number, { theme, colors, calm }: Look): Sprite {
    const spin = calm || theme.tiled ? 0 : this.#nowMs / 600;
    return {
      x: cell.x,
      y: cell.y,
      reach: 1,
      paint: (layer) =>
        layer.stamp(`portal${pair}`, 1.4, (pen) => theme.portal(pen, colors, pair), cell, spin),
    };
  }

  #crash(snake: Snake, look: Look): Sprite[] {
    const { head, facing } = snake;
    const { x, y } = offsets[facing];
    const star = impact(
      { x: head.x + x * 0.5, y: head.y + y * 0.5 },
      overshoot(this.#age(snake, IMPACT_MS, look)),
    );
    const hit = this.game.next(head, facing);
    return hit ? [culprit(hit), star] : [star];
  }
}

import { type Cell, clamp, type EatEvent, type GameEvent, offsets } from '../engine/index.js';
import { type DrawnGame, isCrowd } from './drawn-game.js';
import {
  confetti,
  dizziness,
  type Effect,
  meal,
  nearMiss,
  overshoot,
  starburst,
} from './effects.js';
import type { Frame, Look } from './frame.js';
import { ghostSprites, labelSprites, nameSprites, planSprites } from './guides.js';
import { ItemPictures, SPAWN_MS } from './item-pictures.js';
import { isNear, type Sprite } from './layer.js';
import { halo, hitMarker, impact } from './markers.js';
import type { ArtContext, ModeArt, Shade } from './mode-art.js';
import { type Patch, wholeBoard } from './shapes.js';
import { SnakePicture } from './snake-picture.js';
import type { Pen } from './theme.js';
import { keyOfCell } from './trail.js';

const IMPACT_MS = 260;
const TURN_GOLD_MS = 1200;
const MAX_EFFECTS = 10;
/** In a game that goes on, an older crash would look like something to avoid. */
const CRASH_SHOWN_MOVES = 5;
/** In cells. It goes round a food, and what a mode paints on it. */
const WIDE_MARKER = 1.8;

type Bite = Omit<EatEvent, 'type'> & { readonly type: 'bite' };

/** What a move did, and what the session made of it. */
export type Happening =
  | Exclude<GameEvent, EatEvent>
  /** `streak` counts the quick meals in a row before this one. */
  | (EatEvent & { readonly streak: number })
  | { readonly type: 'nearMiss'; readonly point: Cell }
  /** A meal that is shown before it counts. Its `eat` then adds only the points. */
  | Bite
  | { readonly type: 'passedBest' | 'newBest' | 'correction' };

type MarkDirty = (cell: Cell) => void;

/** What one frame shows, beside the bodies and the still items. */
export interface Shown {
  readonly below: Sprite[];
  readonly above: Sprite[];
  readonly shade: Shade | undefined;
  readonly context: ArtContext;
}

/** The sprites of one game, and the animations that its events have begun. It paints nothing. */
export class Scene {
  readonly game: DrawnGame;
  /** By player, and then any doubles of the first. */
  pictures: SnakePicture[];
  readonly items: ItemPictures;
  readonly #arts: readonly ModeArt[];
  #nowMs = 0;
  /** Until when an animation needs frames. */
  #busyUntilMs = 0;
  #effects: Effect[] = [];
  /** When each thing happened. What has no time here was so before this scene began. */
  readonly #crashedAt = new Map<number, number>();
  readonly #crashedOn = new Map<number, number>();
  #wonAt: number | undefined;
  /** The cells of the bites that have not counted yet. */
  readonly #bitten = new Set<number>();
  #needsCorrection = false;
  /** Those of the last frame. */
  #view: Patch;
  #followed: number | undefined;
  /** The players whose snakes have been put on the board anew since the last frame. */
  readonly #respawned = new Set<number>();

  constructor(game: DrawnGame, arts: readonly ModeArt[]) {
    const { activeModes } = game;
    this.game = game;
    this.#arts = arts.filter(({ mode }) => activeModes.includes(mode.name));
    this.items = new ItemPictures(game, this.#arts);
    this.pictures = this.#newPictures();
    this.#view = wholeBoard(game);
  }

  get isBusy(): boolean {
    return this.#nowMs < this.#busyUntilMs;
  }

  /** Call right after the move that the event is from. */
  handle(event: Happening): void {
    const { game } = this;
    switch (event.type) {
      case 'eat':
        this.#eat(event);
        break;
      case 'bite':
        this.#swallow(event);
        this.#bitten.add(keyOfCell(event.cell.x, event.cell.y));
        break;
      case 'correction':
        this.#needsCorrection = true;
        this.items.refresh();
        break;
      case 'respawn':
        this.#respawned.add(event.player);
        break;
      case 'spawn':
        this.items.spawn(event.cell, this.#animateFor(SPAWN_MS));
        break;
      case 'shift':
        this.items.shift(event.from, event.cell, this.#animateFor(SPAWN_MS));
        break;
      case 'moment':
        for (const { moments } of this.#arts) {
          const effect = moments?.[event.kind]?.(event.cell, this.#arrivalMs);
          if (effect && this.#isInView(event.cell)) this.#addEffect(effect);
        }
        break;
      case 'nearMiss':
        this.#addEffect(nearMiss(event.point, this.#nowMs));
        break;
      case 'crash':
        this.#crashedAt.set(event.player, this.#animateFor(IMPACT_MS));
        this.#crashedOn.set(event.player, game.moves - 1);
        if (this.#standsOut(event.player))
          this.#addEffect(dizziness(game.snakes[event.player].head, this.#nowMs));
        break;
      case 'passedBest':
        this.#addEffect(starburst(game.snakes[0].head, this.#arrivalMs));
        break;
      case 'newBest':
        this.#addEffect(confetti(this.#view, this.#nowMs));
        break;
      case 'end':
        if (game.status !== 'won') break;
        this.#wonAt = this.#animateFor(TURN_GOLD_MS);
        if (this.#isWonAlone) this.#addEffect(confetti(this.#view, this.#nowMs));
        else this.#addEffect(starburst(game.snakes[game.winner ?? 0].head, this.#nowMs));
    }
  }

  /** Moves to this frame. It may leave out what is far from the `camera`'s view, unless that `wraps` round an edge. */
  update(frame: Frame, look: Look, markDirty: MarkDirty, camera?: Patch, wraps = false): Shown {
    const view = wraps ? undefined : camera;
    const { game } = this;
    const { colors } = look;
    this.#nowMs += frame.elapsedMs;
    this.#view = camera ?? wholeBoard(game);
    this.#followed = frame.followed;
    this.#effects = this.#effects.filter(
      ({ startMs, durationMs }) => this.#nowMs < startMs + durationMs,
    );
    if (this.#needsCorrection) this.pictures = this.pictures.map((old) => old.corrected(markDirty));
    this.#needsCorrection = false;
    this.#replaceLostPictures(markDirty);
    if (this.#isWonAlone) this.#turnGold(look, markDirty);

    // This runs in every frame, where one list that grows is much cheaper than many that are joined.
    const ghost = frame.ghost ? ghostSprites(frame.ghost, frame.glide, colors.ink) : [];
    const below = planSprites(frame.plans ?? [], colors.ink).concat(ghost);
    const above: Sprite[] = [];
    for (const picture of this.pictures) {
      const sprites = picture.update(frame, look, this.#nowMs, markDirty, view);
      (picture.isFaded ? below : above).push(...sprites);
    }
    const context = this.#contextFor(look);
    const { followed } = frame;
    if (isCrowd(game) && followed !== undefined && game.snakes[followed]?.alive) {
      const { disc, ring } = halo(context.heads[followed]);
      below.push(disc);
      above.push(ring);
    }
    this.items.update(context, this.#nowMs, frame.glide, below, markDirty, view);
    if (this.#arts.length > 0) this.#addModeArt(context, below, above, markDirty);
    game.portals.forEach((pair, index) => {
      for (const cell of pair) above.push(this.#portal(cell, index, look));
    });
    game.snakes.forEach(({ alive }, player) => {
      if (!alive) above.push(...this.#crash(player, look));
    });
    for (const { startMs, durationMs, onTop, spriteAt } of this.#effects) {
      if (look.reducedMotion || this.#nowMs <= startMs) continue;
      (onTop ? above : below).push(spriteAt((this.#nowMs - startMs) / durationMs, look));
    }
    if (isCrowd(game)) above.push(...nameSprites(game, frame, context.heads, look, this.#view));
    if (frame.waiting > 0) above.push(...labelSprites(game, frame, look, this.#view));
    const shade = this.#arts.find((art) => art.shade)?.shade?.(context, this.items.glowing);
    return { below, above, shade, context };
  }

  #replaceLostPictures(markDirty: MarkDirty): void {
    const { game, pictures } = this;
    if (!game.respawns) {
      if (pictures.some((picture) => picture.hasLostTrack)) this.pictures = this.#newPictures();
      return;
    }
    for (const player of game.snakes.keys()) {
      if (!this.#respawned.delete(player) && !pictures[player].hasLostTrack) continue;
      pictures[player].cells.forEach(markDirty);
      pictures[player] = new SnakePicture(game, player);
    }
  }

  #isInView(cell: Cell): boolean {
    return this.game.edges === 'wrap' || isNear(cell, this.#view, 3);
  }

  /** In a crowd, only the followed player's meals and crashes are made much of. */
  #standsOut(player: number): boolean {
    return !isCrowd(this.game) || player === this.#followed;
  }

  #newPictures(): SnakePicture[] {
    const { game } = this;
    const doubles = this.#arts.flatMap(({ double }) =>
      double ? new SnakePicture(game, 0, double(game)) : [],
    );
    return game.snakes.map((_, player) => new SnakePicture(game, player)).concat(doubles);
  }

  #contextFor(look: Look): ArtContext {
    const { game, pictures } = this;
    const heads = game.snakes.map((_, player) => pictures[player].head);
    const conditions = this.#arts.length > 0 ? game.conditions : [];
    return { ...look, game, timeMs: this.#timeFor(look), heads, conditions };
  }

  #addModeArt(context: ArtContext, below: Sprite[], above: Sprite[], markDirty: MarkDirty): void {
    for (const art of this.#arts) {
      below.push(...(art.sprites?.(context) ?? []));
      above.push(...(art.topSprites?.(context) ?? []));
    }
    if (!this.#arts.some(({ tint }) => tint)) return;
    this.game.snakes.forEach((_, player) => {
      const own = context.conditions.filter((condition) => condition.player === player);
      const tints = this.#arts.flatMap(({ tint }) =>
        own.flatMap((condition) => tint?.(condition) ?? []),
      );
      this.pictures[player].setTint(tints[0], markDirty);
    });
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

  /** When the head on the screen gets to where the last move took it. */
  get #arrivalMs(): number {
    return this.#nowMs + Math.min(this.game.tickMs / 2, 200);
  }

  #timeFor({ reducedMotion }: Look): number {
    return reducedMotion ? 0 : this.#nowMs;
  }

  #swallow({ player, cell, kind, growth }: Bite | EatEvent): void {
    this.items.eat({ ...cell, kind });
    if (growth > 0 && this.#standsOut(player)) this.pictures[player].swallow();
  }

  #eat(event: Happening & EatEvent): void {
    const { player, cell, points, streak } = event;
    if (!this.#bitten.delete(keyOfCell(cell.x, cell.y))) this.#swallow(event);
    const { heading } = this.game.snakes[player];
    if (points === 0 && event.growth === 0 && this.game.respawns) return;
    if (this.#standsOut(player))
      this.#addEffect(meal({ ...cell, heading }, points, streak, this.#arrivalMs));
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

  #portal(cell: Cell, pair: number, look: Look): Sprite {
    const { theme, colors } = look;
    const timeMs = this.#timeFor(look);
    return cellSprite(cell, (pen) => {
      if (!theme.tiled) pen.rotate(timeMs / 600);
      theme.portal(pen, colors, pair, timeMs);
    });
  }

  #crash(player: number, look: Look): Sprite[] {
    const { game } = this;
    const { distance, head, facing, crash, stoppedBy } = game.snakes[player];
    const isOld =
      game.snakes.length > 1 &&
      game.moves >= (this.#crashedOn.get(player) ?? distance) + CRASH_SHOWN_MOVES;
    if (isOld) return [];
    const cause = stoppedBy ?? crash ?? '';
    if (this.#arts.some(({ withoutImpact }) => withoutImpact?.includes(cause))) return [];
    const { x, y } = offsets[facing];
    const size = overshoot(this.#progressSince(this.#crashedAt.get(player), IMPACT_MS, look));
    const star = impact({ x: head.x + x * 0.5, y: head.y + y * 0.5 }, size);
    const hit = game.next(head, facing);
    // A star would hide the very thing that the snake ran into.
    if (!this.#standsOut(player)) return [star];
    if (hit && stoppedBy) return [hitMarker(hit, WIDE_MARKER)];
    return hit ? [hitMarker(hit), star] : [star];
  }
}

function cellSprite(cell: Cell, paint: (pen: Pen) => void): Sprite {
  return { x: cell.x, y: cell.y, reach: 1, paint: (layer) => layer.paintAt(cell, paint) };
}

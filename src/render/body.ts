import { type Cell, clamp, type Snake } from '../engine/index.js';
import { type DrawnGame, isCrowd } from './drawn-game.js';
import type { Look } from './frame.js';
import type { Layer } from './layer.js';
import { isolated } from './mode-art.js';
import { box } from './shapes.js';
import type { Palette, Pen, Piece, Skin } from './theme.js';
import { moveToMiddle } from './tiles.js';
import { angleOf, type Link, spinePoint, Trail } from './trail.js';

/** How many cells a swallowed food stays in sight, and how far its bulge reaches to each side. */
const SWALLOW_CELLS = 9;
const BULGE_REACH = 1;
const TIP_LENGTH = 0.17;
/** A piece that narrows is painted afresh in each frame, and a crowd has many tails. */
const CROWD_TAPER = 1.3;
const SAMPLES = 6;
/** In our smooth themes a gap is a thread between two rounded ends. In any other it is thin and faint. */
const THREAD_GIRTH = 0.13;
const CAP_LENGTH = 0.24;
const GAP_GIRTH = 0.5;
const GAP_OPACITY = 0.3;
export const PROTECTED_OPACITY = 0.5;

/** Where snakes respawn, their gaps are those of a protected snake, which is faint but whole. */
type GapStyle = 'thread' | 'faint' | 'protected' | undefined;

function gapGirth(style: GapStyle, t: number): number {
  if (style !== 'thread') return style === 'faint' ? GAP_GIRTH : 1;
  return Math.max(THREAD_GIRTH, Math.sqrt(clamp(1 - (Math.min(t, 1 - t) / CAP_LENGTH) ** 2)));
}
/** The shade deepens in so many steps. A move repaints one cell for each, whatever the length. */
const SHADE_STEPS = 24;
/** A shorter snake does not reach the full shade, which would make each step show. */
const FULL_SHADE_LENGTH = 12;

/** A colour over a piece, and how strong it is. */
type Wash = readonly [color: string, strength: number];

/** For a canvas that has nothing but this piece on it. */
function washed(paint: (pen: Pen) => void, washes: readonly Wash[]): (pen: Pen) => void {
  return (pen) => {
    isolated(pen, () => paint(pen));
    pen.globalCompositeOperation = 'source-atop';
    for (const [color, strength] of washes) {
      pen.globalAlpha = strength;
      box(pen, color, -0.5, -0.5, 1, 1);
    }
  };
}

/** How one piece is painted. */
export interface Coloring {
  readonly colors: Palette;
  readonly mark?: Skin['mark'] | undefined;
  readonly shade?: string | undefined;
  /** What a mode lays over it. */
  readonly tint?: string | undefined;
}

/** How far the present step has got, from 0 to 1, and how many more of this move are to come. */
export interface Steps {
  readonly progress: number;
  readonly behind: number;
}

/** A snake's body. Places along it are in serials (see `Link`), and fall between cells. */
export class Body {
  readonly trail = new Trail();
  /** How far the head and the tail are through their last step: 0 to 1. */
  headProgress = 1;
  tailProgress = 1;
  #neck = 0;
  #end = 0;
  #taper = 0;
  #tip = 0;
  /** The serials of the last cells where food was eaten. */
  #meals: number[] = [];
  #bulges: { at: number; size: number }[] = [];
  /** For each step of the shade, the serial of the piece nearest the head that has it. */
  #shadeStarts: number[] = [];
  #shadeSpan = FULL_SHADE_LENGTH;
  readonly #snake: Snake;
  readonly #player: number;
  readonly #respawns: boolean;
  readonly #isInCrowd: boolean;

  constructor(snake: Snake, player: number, game: DrawnGame) {
    this.#respawns = game.respawns === true;
    this.#isInCrowd = isCrowd(game);
    this.#snake = snake;
    this.#player = player;
  }

  /** Call on the move that the snake grows. */
  swallow(): void {
    this.#meals = [...this.#meals.slice(-4), this.#snake.distance];
  }

  /** Moves the body to this frame, and reports each cell whose piece is not at rest. */
  update(steps: Steps, { theme, reducedMotion }: Look, markDirty: (cell: Cell) => void): void {
    const { progress, behind } = steps;
    const { trail } = this;
    const snake = this.#snake;
    if (snake.distance - behind !== trail.head) {
      trail.follow(snake, markDirty, behind);
      if (!this.#isInCrowd) this.#moveShade(markDirty);
    }

    this.headProgress = progress;
    this.tailProgress = trail.hasTailMoved ? progress : 1;
    this.#neck = trail.head - 1 + this.headProgress;
    // A theme's own tail takes the place of most of the last cell.
    this.#end = trail.tail - 1 + this.tailProgress + (theme.tail ? 0.8 : 0);
    const taper = this.#isInCrowd ? Math.min(theme.taper, CROWD_TAPER) : theme.taper;
    this.#taper = Math.min(taper, (this.#neck - this.#end) * 0.65);
    this.#tip = theme.tip;
    this.#bulges = (reducedMotion || !snake.alive ? [] : this.#meals)
      .map((meal) => {
        const age = this.#neck - meal;
        return { at: meal + 0.3 - age / 2, size: 0.22 * clamp(2 - (2 * age) / SWALLOW_CELLS) };
      })
      .filter(({ size }) => size > 0);

    const markSpanDirty = (from: number, to: number): void => {
      const last = Math.min(to, trail.head - 1);
      for (let at = Math.max(Math.floor(from), trail.tail - 1); at <= last; at++)
        markDirty(trail.link(at));
    };
    markSpanDirty(this.#end - 1, this.#end + this.#taper + TIP_LENGTH);
    markSpanDirty(trail.head - 1, trail.head);
    for (const { at } of this.#bulges) markSpanDirty(at - BULGE_REACH, at + BULGE_REACH);
  }

  /** Paints the piece in one cell. Pieces at rest are copies, so that length costs nothing. */
  paintLink(
    layer: Layer,
    link: Link,
    { theme }: Look,
    { colors, mark, shade, tint }: Coloring,
  ): void {
    const { serial } = link;
    const from = clamp(this.#end - serial);
    const to = clamp(this.#neck - serial);
    if (from >= to) return;
    const isShaped =
      serial < this.#end + this.#taper + TIP_LENGTH ||
      this.#bulges.some(({ at }) => Math.abs(serial + 0.5 - at) < BULGE_REACH + 0.5);
    const gapStyle = theme.takesSkins ? 'thread' : 'faint';
    const gap = link.isGap ? (this.#respawns ? 'protected' : gapStyle) : undefined;
    const isFaint = gap === 'faint' || gap === 'protected';
    const paint = (pen: Pen): void => {
      const piece = this.#piece(link, from, to, { isShaped, isMarked: mark !== undefined, gap });
      pen.save();
      theme.body(pen, colors, piece);
      pen.restore();
      if (!mark || to < 0.6) return;
      moveToMiddle(pen, piece, theme.tiled);
      mark(pen, piece.odd);
    };
    const behindNeck = this.trail.head - 1 - serial;
    const steps = shade && !isFaint ? Math.floor((behindNeck * SHADE_STEPS) / this.#shadeSpan) : 0;
    const washes: Wash[] = [];
    if (tint && !isFaint) washes.push([tint, 1]);
    if (shade && steps > 0) washes.push([shade, steps / SHADE_STEPS]);
    const isWashedApart = layer.hasGround && washes.length > 0;
    const isAtRest = !isShaped && to === 1 && from === 0;
    const key = isAtRest
      ? `${this.#player}${colors.body}${link.heading}${link.bend}${serial & 1}${link.isGap}`
      : undefined;

    if (isFaint) layer.pen.globalAlpha = gap === 'faint' ? GAP_OPACITY : PROTECTED_OPACITY;
    if (isWashedApart) layer.stamp(key && key + washes.join(), washed(paint, washes), link);
    else if (key) layer.stamp(key, paint, link);
    else {
      layer.clip(link.x, link.y, 1, 1);
      paint(layer.moveTo(link));
      layer.pen.restore();
    }
    if (isFaint) layer.pen.globalAlpha = 1;
    if (!isWashedApart) for (const [color, strength] of washes) layer.tint(link, color, strength);
  }

  #moveShade(markDirty: (cell: Cell) => void): void {
    const { trail } = this;
    this.#shadeSpan = Math.max(this.#snake.length, FULL_SHADE_LENGTH);
    this.#shadeStarts = Array.from({ length: SHADE_STEPS }, (_, step) => {
      const start = trail.head - 1 - Math.ceil(((step + 1) * this.#shadeSpan) / SHADE_STEPS);
      const before = this.#shadeStarts[step] ?? start;
      const last = Math.min(Math.max(before, start), trail.head - 1);
      for (let at = Math.max(Math.min(before, start) + 1, trail.tail); at <= last; at++)
        markDirty(trail.link(at));
      return start;
    });
  }

  #piece(
    link: Link,
    from: number,
    to: number,
    form: { isShaped: boolean; isMarked: boolean; gap: GapStyle },
  ): Piece {
    const { isShaped, isMarked, gap } = form;
    const { serial, bend } = link;
    const hasTip = serial < this.#end + TIP_LENGTH;
    let samples = isShaped ? SAMPLES / 2 : 1;
    if (hasTip || bend !== 0) samples = SAMPLES;
    if (gap === 'thread') samples = 4 * SAMPLES;
    const spine = [];
    for (let sample = 0; sample <= samples; sample++) {
      // Samples crowd at the tip, where the outline turns fastest.
      const t = from + (to - from) * (sample / samples) ** (hasTip ? 2.5 : 1);
      spine.push(spinePoint(link, t, (isShaped ? this.#girth(serial + t) : 1) * gapGirth(gap, t)));
    }
    const odd = (serial & 1) === 1;
    return {
      angle: angleOf(link.heading),
      bend,
      from,
      to,
      spine,
      odd,
      isMarked,
      player: this.#player,
    };
  }

  #girth(place: number): number {
    let girth = 1;
    if (this.#taper > 0) {
      const fromEnd = place - this.#end;
      const rounding = Math.sqrt(1 - (1 - clamp(fromEnd / TIP_LENGTH)) ** 2);
      girth = rounding * (1 - (1 - this.#tip) * (1 - clamp(fromEnd / this.#taper)) ** 2);
    }
    let swelling = 0;
    for (const { at, size } of this.#bulges) {
      const nearness = clamp(1 - Math.abs(place - at) / BULGE_REACH);
      swelling = Math.max(swelling, size * Math.sin((nearness * Math.PI) / 2) ** 2);
    }
    return girth * (1 + swelling);
  }
}

import { type Cell, clamp, offsets, type Pose } from '../engine/index.js';
import type { Look } from './frame.js';
import type { Layer, Sprite } from './layer.js';
import {
  GOLD,
  GOLD_RIM,
  line,
  oval,
  type Patch,
  polygon,
  scatter,
  star,
  stroke,
  TURN,
  words,
} from './shapes.js';
import type { Palette, Pen } from './theme.js';

/** A short animation. `spriteAt` is asked while `t` runs from 0 to 1. */
export interface Effect {
  readonly startMs: number;
  readonly durationMs: number;
  /** Otherwise it lies under the snakes, and never hides a head from its player. */
  readonly onTop?: boolean;
  spriteAt(t: number, look: Look): Sprite;
}

/** A longer streak of quick meals looks the same. */
const MAX_STREAK_STARS = 6;

const easeOut = (t: number): number => 1 - (1 - t) ** 3;

/** From 0 to a little over 1, and back to 1. */
export const overshoot = (t: number): number => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;

/** Paints so many things on a circle, each with the pen at its place and pointing outward. */
function around(
  layer: Layer,
  { x, y }: Cell,
  ring: { count: number; radius: number; turn: number; size: number },
  paint: (pen: Pen, index: number) => void,
): void {
  for (let index = 0; index < ring.count; index++) {
    const angle = ring.turn + (index * TURN) / ring.count;
    const at = { x: x + Math.cos(angle) * ring.radius, y: y + Math.sin(angle) * ring.radius };
    paint(layer.moveTo(at, angle, ring.size), index);
  }
}

function goldStar(pen: Pen): void {
  polygon(pen, GOLD, star(1, 5));
  pen.closePath();
  stroke(pen, GOLD_RIM, 0.16);
}

function ripple(pen: Pen, paint: string, radius: number, t: number): void {
  pen.beginPath();
  pen.arc(0, 0, 0.3 + easeOut(t) * radius, 0, TURN);
  stroke(pen, paint, 0.22 * (1 - t) ** 2 + 0.001);
}

/** Juice flies from a meal, and its points rise. Each quick meal in a row adds a star. */
export function meal(cell: Pose, points: number, streak: number, startMs: number): Effect {
  // On the top rows the points sink instead, to stay on the canvas.
  const rise = cell.y < 2 ? 1 : -1;
  // Beside a snake that goes up or down, they would otherwise be under it.
  const aside = Math.abs(offsets[cell.heading].y) * (cell.x < 2 ? 1 : -1);
  const stars = Math.min(streak, MAX_STREAK_STARS);
  return {
    startMs,
    durationMs: 560,
    spriteAt: (t, { colors, font }) => ({
      ...cell,
      reach: 2.4,
      paint(layer) {
        ripple(layer.moveTo(cell), colors.panel, 1, t);
        const drops = { count: 8, radius: 0.5 + easeOut(t), turn: cell.x, size: 1 - t };
        around(layer, cell, drops, (pen, index) =>
          oval(pen, colors.food, index % 2 ? 0 : -0.35, 0, 0.22, 0.13),
        );
        const ring = {
          count: stars,
          radius: 0.6 + easeOut(t) * 1.3,
          turn: t - 2,
          size: 0.34 * clamp(2 - 2 * t),
        };
        around(layer, cell, ring, goldStar);
        const size = overshoot(clamp(t * 4)) * clamp((1 - t) * 5) * (0.7 + stars * 0.04);
        const at = { x: cell.x + aside * 1.15, y: cell.y + rise * (0.8 + easeOut(t) * 0.6) };
        const lettering = { fill: colors.ink, rim: colors.panel, font, widest: 2.2 };
        words(layer.moveTo(at, 0, size), points < 0 ? `−${-points}` : `+${points}`, lettering);
      },
    }),
  };
}

interface Burst {
  /** How far its pieces fly, in cells. */
  readonly radius: number;
  readonly count?: number;
  readonly durationMs?: number;
  /** The colour of a ripple that goes with them. */
  readonly ring?: string;
  /** They close in on the cell instead, and so lead the eye there. */
  readonly isInward?: boolean;
}

/** Makes effects in which pieces fly from a cell. `paint` paints one, pointing outward. */
export function burst(
  { radius, count = 8, durationMs = 450, ring, isInward }: Burst,
  paint: (pen: Pen, colors: Palette) => void,
): (cell: Cell, startMs: number) => Effect {
  return (cell, startMs) => ({
    startMs,
    durationMs,
    spriteAt: (t, { colors }) => ({
      ...cell,
      reach: radius + 0.9,
      paint(layer) {
        const flown = isInward ? 1 - t : easeOut(t);
        if (ring) ripple(layer.moveTo(cell), ring, radius, isInward ? 1 - t : t);
        const pieces = {
          count,
          radius: 0.3 + flown * (radius - 0.3),
          turn: cell.x + cell.y,
          size: clamp(2.2 - 2.2 * t),
        };
        around(layer, cell, pieces, (pen) => paint(pen, colors));
      },
    }),
  });
}

/** Sparks fly where a snake scraped past. */
export function nearMiss(point: Cell, startMs: number): Effect {
  return {
    startMs,
    durationMs: 360,
    onTop: true,
    spriteAt: (t) => ({
      ...point,
      reach: 1.3,
      paint(layer) {
        const sparks = {
          count: 7,
          radius: 0.2 + easeOut(t) * 0.65,
          turn: point.x,
          size: 1 - t * t,
        };
        around(layer, point, sparks, (pen) => {
          line(pen, GOLD_RIM, 0.12, [0, 0, 0.26, 0]);
          stroke(pen, '#fff3b8', 0.07);
        });
      },
    }),
  };
}

/** Stars go round a head that has crashed. */
export function dizziness(head: Cell, startMs: number): Effect {
  return {
    startMs,
    durationMs: 1400,
    onTop: true,
    spriteAt: (t) => ({
      ...head,
      reach: 1.2,
      paint(layer) {
        const size = 0.22 * clamp(t * 8) * clamp((1 - t) * 5);
        around(layer, head, { count: 4, radius: 0.85, turn: t * 8, size }, goldStar);
      },
    }),
  };
}

/** For the meal that passes the best score, and for the winner of a round. */
export function starburst(head: Cell, startMs: number): Effect {
  return {
    startMs,
    durationMs: 900,
    spriteAt: (t) => ({
      ...head,
      reach: 4.2,
      paint(layer) {
        ripple(layer.moveTo(head, 0, 1.6), GOLD, 2, t);
        const size = 0.42 * clamp(2.5 - 2.5 * t);
        around(layer, head, { count: 10, radius: 0.5 + easeOut(t) * 3, turn: t, size }, goldStar);
      },
    }),
  };
}

const confettiColors = ['#f5b91e', '#ef4b5b', '#2f9be8', '#1fb583', '#8a6cf2'];

export function confetti({ left, top, right, bottom }: Patch, startMs: number): Effect {
  const width = right - left + 1;
  const height = bottom - top + 1;
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const size = Math.max(width, height);
  return {
    startMs,
    durationMs: 1800,
    onTop: true,
    spriteAt: (t) => ({
      ...centre,
      reach: size / 2 + 2,
      paint(layer) {
        for (let flake = 1; flake <= 70; flake++) {
          const spread = (scatter(flake, 2) - 0.5) * width * easeOut(t);
          const thrown = (0.45 + scatter(flake, 3) * 0.75) * easeOut(t) - 0.75 * t * t;
          const at = { x: centre.x + spread, y: top + height * (1 - thrown) - 1 };
          const pen = layer.moveTo(at, flake + t * 9, (size / 20) * clamp((1 - t) * 5));
          pen.fillStyle = confettiColors[flake % 5];
          pen.fillRect(-0.22, -0.12, 0.44, 0.28 * Math.cos(flake + t * 16));
        }
      },
    }),
  };
}

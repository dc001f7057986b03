import { type GameView, offsets, type Pose } from '../engine/index.js';
import type { Sprite } from './layer.js';
import { clamp, oval, scatter, TURN } from './shapes.js';
import type { Palette } from './theme.js';

/** A short animation. `spriteAt` is asked while `t` runs from 0 to 1. */
export interface Effect {
  readonly startMs: number;
  readonly durationMs: number;
  /** Otherwise it lies under the snakes, and never hides a head from its player. */
  readonly onTop?: boolean;
  spriteAt(t: number, colors: Palette): Sprite;
}

const easeOut = (t: number): number => 1 - (1 - t) ** 3;

/** From 0 to a little over 1, and back to 1. */
export const overshoot = (t: number): number => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;

/** Crumbs fly from a meal, and its points rise. */
export function meal(cell: Pose, points: number, startMs: number): Effect {
  // On the top rows the points sink instead, to stay on the canvas.
  const rise = cell.y < 2 ? 1 : -1;
  // Beside a snake that goes up or down, they would otherwise be under it.
  const aside = Math.abs(offsets[cell.heading].y) * (cell.x < 2 ? 1 : -1);
  return {
    startMs,
    durationMs: 520,
    spriteAt: (t, colors) => ({
      ...cell,
      reach: 2,
      paint(layer) {
        const pen = layer.moveTo(cell);
        const flown = 0.4 + easeOut(t) * 0.9;
        for (let crumb = 0; crumb < 7; crumb++) {
          const angle = (crumb * TURN) / 7 + cell.x;
          const away = flown * (crumb % 2 ? 1 : 0.75);
          oval(pen, colors.food, Math.cos(angle) * away, Math.sin(angle) * away, 0.13 * (1 - t));
        }
        // Browsers will not set a font of less than a pixel, so the pen shrinks instead.
        const size = clamp(t * 6) * clamp((1 - t) * 5);
        layer.moveTo(
          { x: cell.x + aside, y: cell.y + rise * (0.7 + easeOut(t) * 0.7) },
          0,
          size / 28,
        );
        pen.font = '800 20px system-ui, sans-serif';
        pen.textAlign = 'center';
        pen.fillStyle = colors.ink;
        pen.fillText(`+${points}`, 0, 7, 50);
      },
    }),
  };
}

const confettiColors = ['#f5b91e', '#ef4b5b', '#2f9be8', '#1fb583', '#8a6cf2'];

export function confetti({ width, height }: GameView, startMs: number): Effect {
  const centre = { x: (width - 1) / 2, y: (height - 1) / 2 };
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
          const at = { x: centre.x + spread, y: height * (1 - thrown) - 1 };
          const pen = layer.moveTo(at, flake + t * 9, (size / 20) * clamp((1 - t) * 5));
          pen.fillStyle = confettiColors[flake % 5];
          pen.fillRect(-0.22, -0.12, 0.44, 0.28 * Math.cos(flake + t * 16));
        }
      },
    }),
  };
}

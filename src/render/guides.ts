// What is drawn only on request: a ghost, a bot's plan, labels.
import { type Cell, offsets, type Snake } from '../engine/index.js';
import type { Sprite } from './layer.js';
import { oval } from './shapes.js';
import type { Palette, Pen } from './theme.js';
import { angleOf } from './trail.js';

function faint(at: Cell, reach: number, angle: number, paint: (pen: Pen) => void): Sprite {
  return {
    x: at.x,
    y: at.y,
    reach,
    paint(layer) {
      layer.pen.globalAlpha = 0.35;
      paint(layer.moveTo(at, angle));
      layer.pen.globalAlpha = 1;
    },
  };
}

/** Beads that nobody could take for a snake to crash into. Each glides from the cell before it. */
export function ghostSprites(snake: Snake, progress: number, color: string): Sprite[] {
  return Array.from({ length: snake.length }, (_, index) => {
    const { x, y, heading } = snake.segment(index);
    const at = {
      x: x - offsets[heading].x * (1 - progress),
      y: y - offsets[heading].y * (1 - progress),
    };
    return faint(at, 0.49, angleOf(heading), (pen) => {
      oval(pen, color, 0, 0, index ? 0.24 : 0.42);
      if (index) return;
      pen.globalAlpha = 0.9;
      for (const side of [-0.16, 0.16]) oval(pen, '#fff', 0.12, side, 0.1);
    });
  });
}

export function planSprites(cells: readonly Cell[], color: string): Sprite[] {
  return cells.map((cell) => faint(cell, 0, 0, (pen) => oval(pen, color, 0, 0, 0.15)));
}

/** Words with a rim that sets them off from whatever lies below. `size` is their height in cells. */
export function label(at: Cell, words: string, size: number, colors: Palette): Sprite {
  const widest = Math.min(words.length, 6);
  return {
    ...at,
    reach: size * (widest / 2 + 0.5),
    paint(layer) {
      const pen = layer.moveTo(at, 0, size / 20);
      Object.assign(pen, {
        font: '800 20px system-ui, sans-serif',
        textAlign: 'center',
        lineJoin: 'round',
      });
      Object.assign(pen, { lineWidth: 5, strokeStyle: colors.panel, fillStyle: colors.ink });
      pen.strokeText(words, 0, 7, widest * 20);
      pen.fillText(words, 0, 7, widest * 20);
    },
  };
}

// What is drawn for the players but is no part of the game: a ghost, a bot's plan, labels.

import { type Cell, offsets, type Snake } from '../engine/index.js';
import type { DrawnGame } from './drawn-game.js';
import type { Frame, Look } from './frame.js';
import type { Sprite } from './layer.js';
import { oval, words } from './shapes.js';
import type { Pen } from './theme.js';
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
      oval(pen, color, 0, 0, index === 0 ? 0.42 : 0.24);
      if (index > 0) return;
      pen.globalAlpha = 0.9;
      for (const side of [-0.16, 0.16]) oval(pen, '#fff', 0.12, side, 0.1);
    });
  });
}

export function planSprites(cells: readonly Cell[], color: string): Sprite[] {
  return cells.map((cell) => faint(cell, 0, 0, (pen) => oval(pen, color, 0, 0, 0.15)));
}

/** `size` is the height of the words, in cells. */
function label(at: Cell, text: string, size: number, { colors, font }: Look): Sprite {
  const widest = Math.min(text.length, 6);
  return {
    ...at,
    reach: size * (widest / 2 + 0.5),
    paint(layer) {
      words(layer.moveTo(at, 0, size), text, { fill: colors.ink, rim: colors.panel, font, widest });
    },
  };
}

/** Beside a snake that goes up or down, towards the middle. Otherwise above or below it, towards the edge. */
function labelPlace({ snakes, width, height }: DrawnGame, player: number, halfWidth: number): Cell {
  const { head, heading } = snakes[player];
  const { x, y } = head;
  if (heading === 'up' || heading === 'down') {
    return { x: x + (x < width / 2 ? 1 : -1) * (1.2 + halfWidth), y };
  }
  const isBelow = y < 2 || (y > height / 2 && y < height - 2);
  return { x: Math.max(1.5, Math.min(x, width - 2.5)), y: y + (isBelow ? 1.6 : -1.6) };
}

/** While the players wait: who is who, and the seconds to go. */
export function labelSprites(game: DrawnGame, frame: Frame, look: Look): Sprite[] {
  const { labels = [], countdown } = frame;
  const unit = Math.max(1, Math.min(game.width, game.height) / 22);
  const sprites = labels.flatMap((text, player) => {
    if (!text) return [];
    const isShort = text.length <= 3;
    const place = labelPlace(game, player, text.length > 1 ? (isShort ? 1 : 2) * unit : 0);
    return label(place, text, (isShort ? 1 : 0.7) * unit, look);
  });
  const centre = { x: (game.width - 1) / 2, y: (game.height - 1) / 2 };
  return countdown ? [...sprites, label(centre, `${countdown}`, 3.5 * unit, look)] : sprites;
}

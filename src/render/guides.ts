// What is drawn for the players but is no part of the game: a ghost, a bot's plan, labels.

import { type Cell, clamp, offsets, type Snake } from '../engine/index.js';
import { type DrawnGame, isCrowd } from './drawn-game.js';
import type { Frame, Look } from './frame.js';
import type { Sprite } from './layer.js';
import { oval, type Patch, words } from './shapes.js';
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

/** The most that a label takes across, in its own heights. A longer one is squeezed. */
const widthOf = (text: string): number => Math.min(text.length, 6);

/** `size` is the height of the words, in cells. */
function label(at: Cell, text: string, size: number, { colors, font }: Look): Sprite {
  const widest = widthOf(text);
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

/** The height of words in a view, in cells. */
const unitIn = ({ left, top, right, bottom }: Patch): number =>
  Math.max(1, (1 + Math.min(right - left, bottom - top)) / 22);

/** While the players wait: who is who, and the seconds to go. */
export function labelSprites(game: DrawnGame, frame: Frame, look: Look, view: Patch): Sprite[] {
  const { labels = [], countdown } = frame;
  const unit = unitIn(view);
  const sprites = (isCrowd(game) ? [] : labels).flatMap((text, player) => {
    if (!text) return [];
    const isShort = text.length <= 3;
    const place = labelPlace(game, player, text.length > 1 ? (isShort ? 1 : 2) * unit : 0);
    return label(place, text, (isShort ? 1 : 0.7) * unit, look);
  });
  // A camera has the player's own head in the middle.
  const above = frame.followed !== undefined && isCrowd(game) ? 5.5 * unit : 0;
  const centre = { x: (view.left + view.right) / 2, y: (view.top + view.bottom) / 2 - above };
  return countdown ? [...sprites, label(centre, `${countdown}`, 3.5 * unit, look)] : sprites;
}

/** In a crowd the names go with the heads. A player's own shows only while they may be looking for it. */
export function nameSprites(
  game: DrawnGame,
  frame: Frame,
  heads: readonly Cell[],
  look: Look,
  view: Patch,
): Sprite[] {
  // In steps, since a view's size changes by a cell as it moves.
  const size = 0.35 + 0.2 * Math.round(2 * unitIn(view));
  return (frame.labels ?? []).flatMap((text, player) => {
    const { alive, protectedMoves, heading } = game.snakes[player];
    const isOwn = player === frame.followed;
    if (!text || !alive || (isOwn && protectedMoves === 0 && frame.waiting === 0)) return [];
    const { x, y } = heads[player];
    // A player's own must hide nothing ahead of them.
    const isBelow = y < 2 || (isOwn && heading === 'up');
    const half = (size * widthOf(text)) / 2 - 0.5;
    const at = {
      x: clamp(x, half, game.width - 1 - half),
      y: y + (isBelow ? 1 : -1) * (1.4 + size / 2),
    };
    return copiedLabel(at, text, isOwn ? 1.3 * size : size, look);
  });
}

/** Words are slow to paint, and a crowd has many that move. */
function copiedLabel(at: Cell, text: string, size: number, { colors, font }: Look): Sprite {
  const widest = widthOf(text);
  const spill = { x: (size * widest) / 2, y: size * 0.7 };
  const paint = (pen: Pen): void => {
    pen.scale(size, size);
    words(pen, text, { fill: colors.ink, rim: colors.panel, font, widest });
  };
  return {
    ...at,
    reach: spill.x,
    paint: (layer) => layer.stamp(`${size} ${text}`, paint, at, spill),
  };
}

import type { Cell } from '../engine/index.js';
import type { Sprite } from './layer.js';
import { DANGER, INK } from './mode-art.js';
import {
  GOLD,
  GOLD_RIM,
  oval,
  polygon,
  star,
  stroke,
  TURN,
  trace,
  traceBox,
  white,
} from './shapes.js';
import type { Palette, Pen } from './theme.js';

const HALO_RADIUS = 1.05;

/** An arrow ahead of the head, and a ring round it for a player who is looking for the snake. */
export function headMarker(
  { x, y }: Cell,
  angle: number,
  size: number,
  ringed: boolean,
  colors: Palette,
): Sprite {
  return {
    x,
    y,
    reach: 1.9,
    paint(layer) {
      const pen = layer.moveTo({ x, y }, angle);
      const radius = ringed ? 0.65 + 0.45 * size : 0.6;
      trace(pen, [radius + 0.33, -0.28, radius + 0.62, 0, radius + 0.33, 0.28]);
      if (ringed) {
        pen.moveTo(radius, 0);
        pen.arc(0, 0, radius, 0, TURN);
      }
      stroke(pen, colors.panel, 0.22);
      stroke(pen, colors.ink, 0.11);
    },
  };
}

/** For the one head of a crowd that is the player's: a light disc under all snakes, and a ring over them. They need no colour to be seen. */
export function halo(at: Cell): { disc: Sprite; ring: Sprite } {
  const sprite = (paint: (pen: Pen) => void): Sprite => ({
    x: at.x,
    y: at.y,
    reach: 1.5,
    paint: (layer) => paint(layer.moveTo(at)),
  });
  return {
    disc: sprite((pen) => oval(pen, white(0.6), 0, 0, HALO_RADIUS)),
    ring: sprite((pen) => {
      pen.beginPath();
      pen.arc(0, 0, HALO_RADIUS, 0, TURN);
      stroke(pen, '#fff', 0.24);
      stroke(pen, INK, 0.12);
    }),
  };
}

/** For the back of a head, once the best score is passed. */
export function crown(pen: Pen): void {
  const points = [
    -0.36, -0.2, -0.78, -0.3, -0.6, -0.12, -0.86, 0, -0.6, 0.12, -0.78, 0.3, -0.36, 0.2,
  ];
  polygon(pen, GOLD, points);
  pen.closePath();
  stroke(pen, GOLD_RIM, 0.05);
}

/** A frame round the cell that a snake ran into. */
export function hitMarker(cell: Cell, side = 1): Sprite {
  return {
    ...cell,
    reach: side / 2 + 0.2,
    paint(layer) {
      const pen = layer.moveTo(cell);
      traceBox(pen, -side / 2, -side / 2, side, side, 0.2);
      stroke(pen, '#fff', 0.2);
      stroke(pen, DANGER, 0.11);
    },
  };
}

/** A star at the point of a crash. */
export function impact(point: Cell, size: number): Sprite {
  return {
    ...point,
    reach: 0.8,
    paint(layer) {
      const pen = layer.moveTo(point, 0.2, size);
      polygon(pen, DANGER, star(0.44, 8));
      polygon(pen, '#ffe066', star(0.28, 8));
    },
  };
}

// Shapes for the themes whose snakes are made of tiles.
import type { DrawnGame } from './drawn-game.js';
import { box, stroke, trace, tube } from './shapes.js';
import type { Face, Pen, Piece } from './theme.js';

/** What these themes have in common. The last tiles are smaller, so that the tail is easy to find. */
export const tiled = { tiled: true, takesSkins: false, taper: 3, tip: 0.3 };

/** Moves the pen to the middle of a piece's way through its cell, pointing along it, at the girth of the part that is there. */
export function moveToMiddle(pen: Pen, { angle, bend, from, spine }: Piece, isTiled = false): void {
  const tangent = angle + (bend * Math.PI) / 4;
  const cos = Math.cos(tangent);
  const sin = Math.sin(tangent);
  const inward = isTiled ? 0 : bend * (Math.SQRT1_2 - 0.5);
  const girth = spine[spine.length >> 1].girth * (1 - from);
  pen.transform(cos * girth, sin * girth, -sin * girth, cos * girth, -sin * inward, cos * inward);
}

/**
 * Joins a piece to its neighbours with a band, and moves the pen to its tile, pointing to the head.
 * The last tile slides out of its cell, and a fed one swells.
 */
export function joinTile(pen: Pen, paint: string, piece: Piece, reach: number): void {
  const { angle, bend, from, spine } = piece;
  tube(pen, paint, piece, reach);
  const size = 1 + (spine[spine.length >> 1].girth - 1) * 0.6;
  pen.rotate(angle + (bend * Math.PI) / 2);
  pen.transform(size, 0, 0, size, from, 0);
}

export function square(pen: Pen, paint: string, side: number, radius = 0): void {
  box(pen, paint, -side / 2, -side / 2, side, side, radius);
}

/** The lines between the cells. */
export function gridLines(
  pen: Pen,
  paint: string,
  { width, height }: DrawnGame,
  thickness: number,
): void {
  pen.fillStyle = paint;
  for (let x = 1; x < width; x++) pen.fillRect(x - thickness / 2, 0, thickness, height);
  for (let y = 1; y < height; y++) pen.fillRect(0, y - thickness / 2, width, thickness);
}

/** Two square eyes that shift the way the head is about to go. */
export function tileEyes(pen: Pen, paint: string, { mood, gaze, blinks }: Face): void {
  const x = 0.08 + Math.cos(gaze) * 0.08;
  for (const side of [-0.19, 0.19]) {
    const y = side + Math.sin(gaze) * 0.13;
    if (mood === 'crashed') {
      trace(pen, [x - 0.3, y - 0.09, x - 0.12, y + 0.09], [x - 0.3, y + 0.09, x - 0.12, y - 0.09]);
      stroke(pen, paint, 0.07);
    } else {
      const open = blinks || mood === 'happy' ? 0.06 : 0.18;
      box(pen, paint, x - open / 2, y - 0.09, open, 0.18);
    }
  }
}

import { black, oval, polygon, stroke, trace, white } from './shapes.js';
import type { Pen, Piece } from './theme.js';
import { middleOf } from './tiles.js';

const ring = (pen: Pen, paint: string): void => {
  oval(pen, 'transparent', 0, 0, 0.17);
  stroke(pen, paint, 0.08);
};
const line =
  (points: number[]) =>
  (pen: Pen, paint: string): void => {
    trace(pen, points);
    stroke(pen, paint, 0.13);
  };

/** By player, from the second: each with the sign that stands for it in text. */
export const patterns: { sign: string; paint(pen: Pen, paint: string): void }[] = [
  { sign: '●', paint: (pen, paint) => oval(pen, paint, 0, 0, 0.17) },
  { sign: '❙', paint: line([0, -0.24, 0, 0.24]) },
  { sign: '❯', paint: line([-0.12, -0.2, 0.1, 0, -0.12, 0.2]) },
  { sign: '○', paint: ring },
  { sign: '▶', paint: (pen, paint) => polygon(pen, paint, [-0.16, -0.2, 0.22, 0, -0.16, 0.2]) },
  { sign: '━', paint: line([-0.2, 0, 0.2, 0]) },
  { sign: '╱', paint: line([-0.15, 0.2, 0.15, -0.2]) },
];

/** Marks a rival's piece, so that snakes differ by pattern as well as by colour. */
export function paintPattern(pen: Pen, piece: Piece, isTiled: boolean): void {
  if (piece.player === 0 || piece.to < 0.6) return;
  const { x, y, angle, girth } = middleOf(piece);
  if (!isTiled) pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(girth, girth);
  patterns[piece.player - 1].paint(pen, piece.player % 2 === 1 ? black(0.6) : white(0.9));
}

import { middleOf } from './motifs.js';
import { oval, polygon, shade, shine, stroke, trace } from './shapes.js';
import type { Pen, Theme } from './theme.js';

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

/** The same theme, in which snakes differ by pattern as well as colour. */
export function withPatterns(theme: Theme): Theme {
  return {
    ...theme,
    body(pen, colors, piece) {
      pen.save();
      theme.body(pen, colors, piece);
      pen.restore();
      if (piece.player === 0 || piece.to < 0.6) return;
      const { x, y, angle, girth } = middleOf(piece);
      if (!theme.tiled) pen.translate(x, y);
      pen.rotate(angle);
      pen.scale(girth, girth);
      patterns[piece.player - 1].paint(pen, piece.player % 2 ? shade(0.6) : shine(0.9));
    },
  };
}

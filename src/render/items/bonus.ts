import type { Item } from '../../engine/index.js';
import { polygon, star, stroke, TURN } from '../shapes.js';
import type { Palette, Pen } from '../theme.js';

/** A gold star in a ring that runs down. */
export function bonus(pen: Pen, colors: Palette, { left = 1 }: Item): void {
  pen.rotate(-TURN / 4);
  polygon(pen, '#f5b91e', star(0.44, 5));
  stroke(pen, '#8a5a00', 0.05);
  pen.beginPath();
  pen.arc(0, 0, 0.58, 0, TURN * left);
  stroke(pen, colors.ink, 0.09);
}

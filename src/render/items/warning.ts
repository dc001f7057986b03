import type { Item } from '../../engine/index.js';
import { box, stroke, trace } from '../shapes.js';
import type { Palette, Pen } from '../theme.js';

/** A cell that will turn to wall: red stripes, and a block of wall that grows as the time runs out. */
export function warning(pen: Pen, colors: Palette, { left = 0 }: Item): void {
  box(pen, 'rgba(229,40,60,.2)', -0.5, -0.5, 1, 1);
  trace(pen, [-0.42, 0.42, 0.42, -0.42], [-0.42, -0.08, -0.08, -0.42], [0.08, 0.42, 0.42, 0.08]);
  stroke(pen, 'rgba(229,40,60,.6)', 0.1);
  const side = 0.7 * (1 - left);
  box(pen, colors.wall, -side / 2, -side / 2, side, side, side / 5);
}

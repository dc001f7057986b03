import { box, line } from '../shapes.js';
import type { ModeArt } from './art.js';

/** A cell that will turn to wall: red stripes, and a block of wall that grows as the time runs out. */
export const shrinking: ModeArt = {
  items: {
    warning: {
      isStill: () => true,
      paint(pen, { left = 0 }, { colors }) {
        box(pen, 'rgba(229,40,60,.2)', -0.5, -0.5, 1, 1);
        line(
          pen,
          'rgba(229,40,60,.6)',
          0.1,
          [-0.42, 0.42, 0.42, -0.42],
          [-0.42, -0.08, -0.08, -0.42],
          [0.08, 0.42, 0.42, 0.08],
        );
        const side = 0.7 * (1 - left);
        box(pen, colors.wall, -side / 2, -side / 2, side, side, side / 5);
      },
    },
  },
};

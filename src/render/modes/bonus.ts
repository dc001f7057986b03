import { polygon, star, stroke, TURN } from '../shapes.js';
import { gauge, type ModeArt } from './art.js';

/** A gold star in a ring that runs down. */
export const bonus: ModeArt = {
  items: {
    bonus: {
      glows: true,
      paint(pen, { left = 1 }, { colors }) {
        gauge(pen, 0.6, left, colors.ink, colors.panel);
        pen.rotate(-TURN / 4);
        polygon(pen, '#f5b91e', star(0.44, 5));
        stroke(pen, '#8a5a00', 0.05);
      },
    },
  },
};

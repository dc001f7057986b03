import type { ShieldedFood } from '../../engine/index.js';
import { burst } from '../effects.js';
import { line, polygon, stroke } from '../shapes.js';
import { angleOf } from '../trail.js';
import { INK, isolated, type ModeArt } from './art.js';

const STEEL = '#7fb2e8';

export const shields: ModeArt = {
  food(pen, { shields: sides = [], isFixed }: ShieldedFood, _context, inner) {
    isolated(pen, () => {
      pen.scale(0.86, 0.86);
      inner();
    });
    for (const side of isFixed ? [] : sides) {
      isolated(pen, () => {
        pen.rotate(angleOf(side));
        for (const y of [-0.3, 0, 0.3])
          polygon(pen, INK, [0.55, y - 0.11, 0.78, y, 0.55, y + 0.11]);
        line(pen, INK, 0.25, [0.5, -0.46, 0.5, 0.46]);
        stroke(pen, STEEL, 0.14);
      });
    }
  },

  moments: {
    shatter: burst({ radius: 1.7 }, (pen) => polygon(pen, STEEL, [-0.2, -0.2, 0.3, 0, -0.1, 0.2])),
  },
};

import type { Arrow, Item } from '../../engine/index.js';
import type { DrawnGame } from '../drawn-game.js';
import { burst } from '../effects.js';
import { box, line, polygon, stroke } from '../shapes.js';
import { angleOf } from '../trail.js';
import { INK, type ModeArt } from './art.js';

const ORANGE = '#ff8a1f';
const FADING_MOVES = 6;

const movesLeft = ({ until = Infinity }: Item, { moves }: DrawnGame): number => until - moves;

export const arrows: ModeArt = {
  items: {
    arrow: {
      isStill: (arrow, game) => movesLeft(arrow, game) > FADING_MOVES,
      reach: 0.49,
      paint(pen, arrow, { game }) {
        // Its corners would stick out from under a bend.
        if (arrow.until !== undefined && game.at(arrow) === 'snake') return;
        // One that stays for good is set in a plate.
        if (arrow.until === undefined) box(pen, '#59637a', -0.47, -0.47, 0.94, 0.94, 0.14);
        const size = Math.min(1, 0.4 + (0.6 * movesLeft(arrow, game)) / FADING_MOVES);
        pen.rotate(angleOf((arrow as Arrow).direction));
        pen.scale(size, size);
        polygon(
          pen,
          ORANGE,
          [-0.33, -0.12, 0, -0.12, 0, -0.32, 0.37, 0, 0, 0.32, 0, 0.12, -0.33, 0.12],
        );
        pen.closePath();
        stroke(pen, INK, 0.05);
      },
    },
  },

  moments: {
    arrow: burst({ radius: 1.3, ring: ORANGE }, (pen) =>
      line(pen, ORANGE, 0.1, [-0.1, -0.15, 0.1, 0, -0.1, 0.15]),
    ),
  },
};

import { blastCells } from '../../engine/index.js';
import { burst } from '../effects.js';
import { box, line, oval, polygon, star, stroke, white } from '../shapes.js';
import type { Pen } from '../theme.js';
import { DANGER, INK, leftOf, type ModeArt } from './art.js';

const blast = blastCells({ x: 0, y: 0 });

function bomb(pen: Pen): void {
  line(pen, '#c89a55', 0.07, [0.16, -0.22, 0.26, -0.38, 0.38, -0.36]);
  oval(pen, INK, -0.03, 0.07, 0.36);
  // The pale rim shows it on a dark board.
  stroke(pen, '#e6eaf5', 0.08);
  oval(pen, DANGER, 0.02, 0.12, 0.13);
  oval(pen, white(0.55), -0.16, -0.07, 0.06, 0.11, 0.7);
}

export const mines: ModeArt = {
  items: {
    mine: {
      reach: 2.4,
      glows: true,
      isStill: ({ until }) => until === undefined,
      paint(pen, mine, { game, timeMs }) {
        if (mine.until === undefined) {
          bomb(pen);
          return;
        }
        // Every cell that the blast will reach is crossed, and fills as the fuse burns.
        const heat = 1 - leftOf(mine, game);
        for (const { x, y } of blast) {
          if (game.at({ x: mine.x + x, y: mine.y + y }) === 'edge') continue;
          box(pen, `rgba(240,60,40,${0.18 + heat * 0.4})`, x - 0.47, y - 0.47, 0.94, 0.94, 0.14);
          line(
            pen,
            DANGER,
            0.06,
            [x - 0.12, y - 0.12, x + 0.12, y + 0.12],
            [x - 0.12, y + 0.12, x + 0.12, y - 0.12],
          );
        }
        pen.scale(1.1 + heat * 0.4, 1.1 + heat * 0.4);
        bomb(pen);
        pen.translate(0.38, -0.36);
        pen.rotate(timeMs / 60);
        polygon(pen, '#ffd23e', star(0.22, 6));
      },
    },
  },

  moments: {
    blast: burst({ radius: 2.4, count: 12, ring: '#ff7a1f', durationMs: 550 }, (pen) => {
      polygon(pen, '#ff6a1f', star(0.7, 7));
      polygon(pen, '#ffe066', star(0.42, 7));
    }),
  },
};

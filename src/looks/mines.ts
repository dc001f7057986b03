import { knock, sweep } from '../audio/sounds.js';
import { blastOffsets, mines as mode } from '../engine/modes/mines.js';
import { burst } from '../render/effects.js';
import { DANGER, INK, leftOf } from '../render/mode-art.js';
import { box, line, oval, polygon, star, stroke, white } from '../render/shapes.js';
import type { Pen } from '../render/theme.js';
import { defineLook } from './look.js';

function bomb(pen: Pen): void {
  line(pen, '#c89a55', 0.07, [0.16, -0.22, 0.26, -0.38, 0.38, -0.36]);
  oval(pen, INK, -0.03, 0.07, 0.36);
  // The pale rim shows it on a dark board.
  stroke(pen, '#e6eaf5', 0.08);
  oval(pen, DANGER, 0.02, 0.12, 0.13);
  oval(pen, white(0.55), -0.16, -0.07, 0.06, 0.11, 0.7);
}

export const mines = defineLook({
  mode,
  text: {
    en: {
      name: 'Mines',
      hint: 'Pass close and the fuse is lit. Get your head out of the red.',
      causes: {
        blast: {
          you: 'The blast got you',
          it: 'The blast got it',
          story: '{name} was caught in a blast',
        },
        mine: { you: 'You hit a mine', it: 'It hit a mine', story: '{name} hit a mine' },
      },
      pieces: { mine: 'Mine' },
    },
    'zh-CN': {
      name: '地雷',
      hint: '擦身而过会点燃引线，蛇头要赶快离开红区。',
      causes: {
        blast: { you: '被炸到了', it: '它被炸到了', story: '{name} 被炸到了' },
        mine: { you: '撞上了地雷', it: '它撞上了地雷', story: '{name} 撞上了地雷' },
      },
      pieces: { mine: '地雷' },
    },
  },
  sounds: {
    fuse: [knock([1900, 2300, 1900, 2300], 0.1)],
    blast: [sweep(120, 0.25, 0.45, 0.7, 'sawtooth'), sweep(70, 0.5, 0.4, 0.5, 'square')],
  },
  vibrations: { blast: [60] },
  withoutImpact: ['blast'],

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
        for (const { x, y } of blastOffsets) {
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
});

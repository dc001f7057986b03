import { sweep } from '../audio/sounds.js';
import type { Item } from '../engine/index.js';
import { statues as mode } from '../engine/modes/statues.js';
import type { DrawnGame } from '../render/drawn-game.js';
import { burst } from '../render/effects.js';
import { box, line, polygon, stroke, white } from '../render/shapes.js';
import { defineLook } from './look.js';

const STONE = '#8d93a3';
const CRACK = '#3b4050';
/** For its last moves a stone is cracked, and shakes. */
const CRUMBLING_MOVES = 8;

const isIntact = ({ until = 0 }: Item, { moves }: DrawnGame): boolean =>
  until - moves > CRUMBLING_MOVES;

export const statues = defineLook({
  mode,
  text: {
    en: {
      name: 'Statues',
      hint: 'After a meal, you leave a trail of stone.',
      causes: {
        stone: { you: 'You hit a stone', it: 'It hit a stone', story: '{name} hit a stone' },
      },
    },
    'zh-CN': {
      name: '石化',
      hint: '吃完果子，走过的地方会暂时变成石头。',
      causes: {
        stone: { you: '撞上了石头', it: '它撞上了石头', story: '{name} 撞上了石头' },
      },
    },
  },
  sounds: { petrify: [sweep(130, 0.55, 0.3, 0.25, 'square')] },

  items: {
    stone: {
      isStill: isIntact,
      reach: 0.49,
      paint(pen, stone, { game, timeMs }) {
        const isCracked = !isIntact(stone, game);
        if (isCracked) pen.transform(0.9, 0, 0, 0.9, Math.sin(timeMs / 40 + stone.x) * 0.03, 0);
        box(pen, STONE, -0.44, -0.44, 0.88, 0.88, [0.3, 0.16, 0.26, 0.14]);
        stroke(pen, CRACK, 0.06);
        box(pen, white(0.25), -0.3, -0.32, 0.56, 0.2, 0.1);
        if (isCracked)
          line(
            pen,
            CRACK,
            0.06,
            [-0.05, -0.42, 0.1, -0.1, -0.12, 0.1, 0.05, 0.42],
            [0.1, -0.1, 0.42, 0],
          );
        else line(pen, CRACK, 0.04, [0.12, 0.22, 0.26, 0.14]);
      },
    },
  },

  tint: ({ kind, amount }) =>
    kind === 'cursed' ? { color: 'rgba(141,147,163,0.7)', cells: amount } : undefined,

  moments: {
    petrify: burst({ radius: 1.5, ring: STONE }, (pen) =>
      polygon(pen, STONE, [-0.2, -0.15, 0.22, -0.08, 0, 0.2]),
    ),
  },
});

import { chime } from '../audio/sounds.js';
import { shields as mode, type ShieldedFood } from '../engine/modes/shields.js';
import { burst } from '../render/effects.js';
import { INK, isolated } from '../render/mode-art.js';
import { line, polygon, stroke } from '../render/shapes.js';
import { angleOf } from '../render/trail.js';
import { defineLook } from './look.js';

const STEEL = '#7fb2e8';
const BRIGHT_STEEL = '#f2f6fc';

export const shields = defineLook({
  mode,
  text: {
    en: {
      name: 'Shields',
      hint: 'Come at the food from a side with no spikes.',
      causes: {
        spikes: {
          you: 'You hit the spikes',
          it: 'It hit the spikes',
          story: '{name} hit the spikes',
        },
      },
    },
    'zh-CN': {
      name: '盾牌',
      hint: '只能从没有尖刺的一侧吃果子。',
      causes: {
        spikes: { you: '撞上了尖刺', it: '它撞上了尖刺', story: '{name} 撞上了尖刺' },
      },
    },
  },
  sounds: { shatter: [chime([2637, 2093, 3136], 0.025, 0.2)] },

  food(pen, { shields: sides = [], isFixed }: ShieldedFood, _context, inner) {
    isolated(pen, () => {
      pen.scale(0.86, 0.86);
      inner();
    });
    for (const side of isFixed ? [] : sides) {
      isolated(pen, () => {
        pen.rotate(angleOf(side));
        // Pale for a dark board, with a dark outline for a light one.
        for (const y of [-0.32, 0, 0.32]) {
          polygon(pen, BRIGHT_STEEL, [0.55, y - 0.16, 0.88, y, 0.55, y + 0.16]);
          stroke(pen, INK, 0.05);
        }
        line(pen, INK, 0.25, [0.5, -0.46, 0.5, 0.46]);
        stroke(pen, STEEL, 0.14);
      });
    }
  },

  moments: {
    shatter: burst({ radius: 1.7 }, (pen) => polygon(pen, STEEL, [-0.2, -0.2, 0.3, 0, -0.1, 0.2])),
  },
});

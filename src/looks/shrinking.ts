import { shrinking as mode } from '../engine/modes/shrinking.js';
import { box, line, stroke } from '../render/shapes.js';
import { defineLook } from './look.js';

/** A cell that will turn to wall: red stripes, and a block of wall that grows as the time runs out. */
export const shrinking = defineLook({
  mode,
  text: {
    en: {
      name: 'Closing in',
      hint: 'After a minute the walls close in, ring by ring.',
    },
    'zh-CN': {
      name: '缩圈',
      hint: '一分钟后，围墙一圈圈向内收拢。',
    },
  },

  items: {
    warning: {
      isStill: () => true,
      paint(pen, { left = 0 }, { colors }) {
        box(pen, 'rgba(229,40,60,.2)', -0.5, -0.5, 1, 1);
        line(
          pen,
          'rgba(150,10,30,.6)',
          0.15,
          [-0.42, 0.42, 0.42, -0.42],
          [-0.42, -0.08, -0.08, -0.42],
          [0.08, 0.42, 0.42, 0.08],
        );
        // A bright core shows the stripes on a dark board.
        stroke(pen, '#ff7a85', 0.08);
        const side = 0.7 * (1 - left);
        box(pen, colors.wall, -side / 2, -side / 2, side, side, side / 5);
      },
    },
  },
});

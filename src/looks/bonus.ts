import { bonus as mode } from '../engine/modes/bonus.js';
import { gauge } from '../render/mode-art.js';
import { polygon, star, stroke, TURN } from '../render/shapes.js';
import { defineLook } from './look.js';

/** A gold star in a ring that runs down. */
export const bonus = defineLook({
  mode,
  text: {
    en: {
      name: 'Bonus',
      hint: 'A star now and then. Be quick: it loses value.',
    },
    'zh-CN': {
      name: '奖励星星',
      hint: '不时出现一颗星星，越早吃到分越高。',
    },
  },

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
});

import { sweep } from '../audio/sounds.js';
import { type FlyingFood, flying as mode } from '../engine/modes/flying.js';
import { burst } from '../render/effects.js';
import { isolated } from '../render/mode-art.js';
import { oval, stroke } from '../render/shapes.js';
import { defineLook } from './look.js';

const FEATHER_RIM = 'rgba(60,80,130,0.7)';

/** Wings, and a dot towards where the food goes next. */
export const flying = defineLook({
  mode,
  text: {
    en: {
      name: 'Flying food',
      hint: 'The food has wings. Cut it off!',
    },
    'zh-CN': {
      name: '飞果',
      hint: '果子长了翅膀，快去截住它！',
    },
  },
  sounds: { bounce: [sweep(520, 1.5, 0.05, 0.12)] },

  food(pen, food: FlyingFood, { timeMs, colors }, inner) {
    const { driftX = 0, driftY = 0, isSolid, isFixed } = food;
    if (isSolid || isFixed) {
      inner();
      return;
    }
    isolated(pen, () => {
      pen.globalAlpha = 0.4;
      for (const [far, size] of [
        [0.62, 0.09],
        [0.86, 0.06],
      ])
        oval(pen, colors.ink, driftX * far, driftY * far, size);
    });
    for (const side of [-1, 1]) {
      isolated(pen, () => {
        pen.transform(side, 0, 0, 1, side * 0.22, -0.08);
        pen.rotate(Math.sin(timeMs / 70) * 0.4 - 0.4);
        oval(pen, '#fff', 0.26, 0.12, 0.22, 0.1, 0.3);
        stroke(pen, FEATHER_RIM, 0.04);
        oval(pen, '#fff', 0.32, -0.03, 0.32, 0.13);
        stroke(pen, FEATHER_RIM, 0.04);
      });
    }
    inner();
  },

  moments: {
    bounce: burst({ radius: 0.8, count: 4 }, (pen) => {
      oval(pen, '#fff', 0, 0, 0.2, 0.08);
      stroke(pen, FEATHER_RIM, 0.03);
    }),
  },
});

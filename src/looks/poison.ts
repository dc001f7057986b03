import { chime } from '../audio/sounds.js';
import { poison as mode } from '../engine/modes/poison.js';
import { burst } from '../render/effects.js';
import { atHeads, gauge, INK } from '../render/mode-art.js';
import { box, fill, line, oval, stroke, TURN } from '../render/shapes.js';
import { defineLook } from './look.js';

const VENOM = '#9a3fe0';
const FUMES = '#a6f03c';

/** A toadstool with crossed eyes, which no fruit could be taken for. */
export const poison = defineLook({
  mode,
  text: {
    en: {
      name: 'Poison',
      hint: 'A toadstool takes your steering for a moment.',
    },
    'zh-CN': {
      name: '毒蘑菇',
      hint: '吃到毒蘑菇，蛇会失控乱走几步。',
    },
  },
  sounds: {
    poison: [{ ...chime([415, 392, 370, 349], 0.09), slide: 0.85, wave: 'square', loudness: 0.25 }],
  },
  vibrations: { poison: [20, 30, 20, 30, 20] },

  items: {
    poison: {
      glows: true,
      paint(pen, _item, { timeMs }) {
        const rise = (timeMs / 900) % 1;
        oval(pen, FUMES, 0.34, -0.35 - rise * 0.4, 0.11 * (1 - rise));
        box(pen, '#f3ecd9', -0.24, -0.05, 0.48, 0.52, 0.16);
        stroke(pen, INK, 0.05);
        for (const x of [-0.11, 0.11])
          line(pen, INK, 0.04, [x - 0.05, 0.17, x + 0.05, 0.27], [x - 0.05, 0.27, x + 0.05, 0.17]);
        pen.beginPath();
        pen.arc(0, 0.05, 0.5, Math.PI, 0);
        pen.closePath();
        fill(pen, VENOM);
        stroke(pen, INK, 0.05);
        for (const [x, y, size] of [
          [-0.24, -0.1, 0.08],
          [0.02, -0.27, 0.1],
          [0.26, -0.09, 0.07],
        ])
          oval(pen, FUMES, x, y, size);
      },
    },
  },

  tint: ({ kind }) => (kind === 'poisoned' ? { color: 'rgba(154,63,224,0.6)' } : undefined),

  sprites: (context) =>
    atHeads(context, 'poisoned', 1.3, (pen, { left }) => {
      gauge(pen, 0.85, left, VENOM, context.colors.panel);
      for (let bubble = 0; bubble < 3; bubble++) {
        const angle = context.timeMs / 150 + (bubble * TURN) / 3;
        oval(pen, FUMES, Math.cos(angle) * 1.08, Math.sin(angle) * 1.08, 0.13);
        stroke(pen, INK, 0.03);
      }
    }),

  moments: {
    poison: burst({ radius: 1.8, ring: VENOM }, (pen) => oval(pen, VENOM, 0, 0, 0.3)),
  },
});

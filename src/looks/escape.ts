import { chime } from '../audio/sounds.js';
import { escapeAfter as mode } from '../engine/modes/escape.js';
import { burst } from '../render/effects.js';
import { INK } from '../render/mode-art.js';
import { box, line, oval, polygon, star, stroke } from '../render/shapes.js';
import { defineLook } from './look.js';

const GLOW = '#35e08a';

/** A shut door, and once it is open a chequered flag in a glow. */
export const escapeAfter = defineLook({
  mode,
  text: {
    en: {
      causes: {
        exit: {
          you: 'You hit the exit before it opened',
          it: 'It hit the exit before it opened',
          story: '{name} hit the shut exit',
        },
      },
      pieces: { exit: 'Exit' },
    },
    'zh-CN': {
      causes: {
        exit: {
          you: '撞上了还没打开的出口',
          it: '它撞上了还没打开的出口',
          story: '{name} 撞上了还没打开的出口',
        },
      },
      pieces: { exit: '出口' },
    },
  },
  sounds: { exitOpens: [chime([523, 784, 1047, 1568], 0.09)] },

  items: {
    exit: {
      glows: true,
      paint(pen, { isSolid }, { timeMs }) {
        if (isSolid) box(pen, '#1f8f57', -0.47, -0.47, 0.94, 0.94, [0.4, 0.4, 0.08, 0.08]);
        else oval(pen, 'rgba(53,224,138,0.45)', 0, 0, 0.78 + Math.sin(timeMs / 160) * 0.1);
        stroke(pen, GLOW, 0.08);
        if (isSolid) pen.scale(0.7, 0.7);
        line(pen, INK, 0.14, [-0.32, -0.42, -0.32, 0.46]);
        stroke(pen, '#fff', 0.08);
        box(pen, '#fff', -0.3, -0.42, 0.72, 0.48);
        stroke(pen, INK, 0.04);
        for (const square of [0, 2, 4])
          box(
            pen,
            INK,
            -0.3 + (square % 3) * 0.24,
            -0.42 + Math.floor(square / 3) * 0.24,
            0.24,
            0.24,
          );
      },
    },
  },

  moments: {
    exitOpens: burst(
      { radius: 3.5, count: 12, ring: GLOW, isInward: true, durationMs: 800 },
      (pen) => polygon(pen, GLOW, star(0.34, 4)),
    ),
  },
});

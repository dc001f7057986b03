import { sweep } from '../audio/sounds.js';
import { flip as mode } from '../engine/modes/flip.js';
import { burst } from '../render/effects.js';
import { INK } from '../render/mode-art.js';
import { line, oval, stroke } from '../render/shapes.js';
import { defineLook } from './look.js';

const MAGENTA = '#e83fb0';

/** A ring marks the tail, which the next meal makes the head. */
export const flip = defineLook({
  mode,
  text: {
    en: {
      name: 'Flip',
      hint: 'After each meal, your tail becomes your head.',
    },
    'zh-CN': {
      name: '首尾互换',
      hint: '每吃一口，尾巴就变成头。',
    },
  },
  sounds: { flip: [sweep(300, 3, 0.14), sweep(900, 0.33, 0.3, 0.3)] },

  sprites: ({ game, colors }) =>
    game.snakes.flatMap((snake) => {
      if (!snake.alive || snake.length < 2) return [];
      const { x, y } = snake.segment(snake.length - 1);
      return {
        x,
        y,
        reach: 1,
        paint(layer) {
          const pen = layer.moveTo({ x, y });
          oval(pen, 'rgba(232,63,176,0.2)', 0, 0, 0.6);
          stroke(pen, colors.panel, 0.16);
          stroke(pen, MAGENTA, 0.09);
        },
      };
    }),

  moments: {
    flip: burst({ radius: 3, ring: MAGENTA, isInward: true, durationMs: 600 }, (pen) => {
      line(pen, INK, 0.2, [0.15, -0.22, -0.15, 0, 0.15, 0.22]);
      stroke(pen, MAGENTA, 0.12);
    }),
  },
});

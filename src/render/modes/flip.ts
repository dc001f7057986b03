import { burst } from '../effects.js';
import { line, oval, stroke } from '../shapes.js';
import { INK, type ModeArt } from './art.js';

const MAGENTA = '#e83fb0';

/** A ring marks the tail, which the next meal makes the head. */
export const flip: ModeArt = {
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
};

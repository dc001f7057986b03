import { sweep } from '../audio/sounds.js';
import { MAGNET_REACH, magnet as mode } from '../engine/modes/magnet.js';
import { burst } from '../render/effects.js';
import { DANGER, INK } from '../render/mode-art.js';
import { line, stroke } from '../render/shapes.js';
import { angleOf } from '../render/trail.js';
import { defineLook } from './look.js';

const FIELD = '#3a8dff';

/** A horseshoe in front of each head, and waves that run in from the edge of its reach. */
export const magnet = defineLook({
  mode,
  text: {
    en: {
      name: 'Magnet',
      hint: 'Get close, and the food comes to you.',
    },
    'zh-CN': {
      name: '磁铁',
      hint: '靠近一点，果子就会自己飞过来。',
    },
  },
  sounds: { pull: [sweep(330, 1.7, 0.07, 0.14, 'sawtooth')] },

  sprites: ({ game, heads, timeMs }) =>
    heads.flatMap(({ x, y }, player) => {
      const { alive, heading } = game.snakes[player];
      if (!alive) return [];
      return {
        x,
        y,
        reach: MAGNET_REACH + 0.7,
        paint(layer) {
          const pen = layer.moveTo({ x, y }, angleOf(heading));
          for (let wave = 0; wave < 3; wave++) {
            const t = (timeMs / 1100 + wave / 3) % 1;
            pen.globalAlpha = 0.25 + t * 0.5;
            pen.beginPath();
            pen.arc(0.5, 0, MAGNET_REACH - t * (MAGNET_REACH - 0.9), -1.25, 1.25);
            stroke(pen, FIELD, 0.08);
          }
          pen.globalAlpha = 1;
          pen.beginPath();
          pen.moveTo(1.1, 0.26);
          pen.arc(0.85, 0, 0.26, Math.PI / 2, -Math.PI / 2);
          pen.lineTo(1.1, -0.26);
          stroke(pen, INK, 0.25);
          stroke(pen, DANGER, 0.16);
          line(pen, '#eef2f8', 0.16, [1.04, 0.26, 1.1, 0.26], [1.04, -0.26, 1.1, -0.26]);
        },
      };
    }),

  moments: {
    pull: burst({ radius: 0.9, count: 5, durationMs: 250 }, (pen) =>
      line(pen, FIELD, 0.08, [-0.2, 0, -0.05, 0.1, 0.05, -0.1, 0.2, 0]),
    ),
  },
});

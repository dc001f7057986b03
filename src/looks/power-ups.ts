import { chime, knock, sweep } from '../audio/sounds.js';
import { powerUps as mode } from '../engine/modes/power-ups.js';
import { gauge, INK, type ItemArt, leftOf } from '../render/mode-art.js';
import { fill, line, oval, polygon, stroke } from '../render/shapes.js';
import type { Pen } from '../render/theme.js';
import { defineLook } from './look.js';

/** Each has a colour, and a white sign that reaches 0.3 from its centre. */
const pickups: Record<string, { color: string; sign(pen: Pen): void }> = {
  slow: {
    color: '#1f8fe8',
    sign: (pen) => polygon(pen, '#fff', [-0.2, -0.26, 0.2, -0.26, -0.2, 0.26, 0.2, 0.26]),
  },
  ghost: {
    color: '#8a5cf0',
    sign(pen) {
      pen.beginPath();
      pen.arc(0, -0.05, 0.23, Math.PI, 0);
      for (const [x, y] of [
        [0.23, 0.28],
        [0.11, 0.17],
        [0, 0.28],
        [-0.11, 0.17],
        [-0.23, 0.28],
      ])
        pen.lineTo(x, y);
      fill(pen, '#fff');
      for (const x of [-0.09, 0.09]) oval(pen, INK, x, -0.04, 0.045);
    },
  },
  shed: {
    color: '#e8407a',
    sign(pen) {
      line(pen, '#fff', 0.08, [-0.1, 0.08, 0.17, -0.27], [0.1, 0.08, -0.17, -0.27]);
      for (const x of [-0.15, 0.15]) {
        oval(pen, 'transparent', x, 0.17, 0.09);
        stroke(pen, '#fff', 0.06);
      }
    },
  },
  double: {
    color: '#e07c00',
    sign(pen) {
      line(pen, '#fff', 0.07, [-0.29, -0.04, -0.11, 0.14], [-0.29, 0.14, -0.11, -0.04]);
      line(
        pen,
        '#fff',
        0.085,
        [0.03, -0.13, 0.1, -0.2, 0.2, -0.19, 0.25, -0.09, 0.04, 0.19, 0.27, 0.19],
      );
    },
  },
};

function pickupArt(kind: string): ItemArt {
  const { color, sign } = pickups[kind];
  return {
    glows: true,
    paint(pen, item, { game, colors }) {
      gauge(pen, 0.62, leftOf(item, game), color, colors.panel);
      oval(pen, color, 0, 0, 0.45);
      stroke(pen, INK, 0.05);
      sign(pen);
    },
  };
}

const kinds = Object.keys(pickups);
const colorsByKind = Object.fromEntries(kinds.map((kind) => [kind, pickups[kind].color]));

export const powerUps = defineLook({
  mode,
  text: {
    en: {
      name: 'Power-ups',
      hint: 'Slow time, double points, pass through yourself, trim your tail.',
    },
    'zh-CN': {
      name: '道具',
      hint: '捡道具：减速、双倍得分、穿身、剪尾巴。',
    },
  },
  sounds: {
    slow: [sweep(880, 0.3, 0.6)],
    ghost: [{ ...chime([440, 622, 440, 622], 0.09, 0.35), wave: 'sine', slide: 1.1 }],
    shed: [knock([1500, 1200], 0.2)],
    double: [chime([988, 1319, 988, 1319], 0.05)],
  },

  items: Object.fromEntries(kinds.map((kind) => [kind, pickupArt(kind)])),

  tint: ({ kind }) => (kind === 'ghost' ? { color: 'rgba(226,214,255,0.7)' } : undefined),

  conditions: colorsByKind,
  moments: colorsByKind,
});

import { burst } from '../effects.js';
import { fill, line, oval, polygon, star, stroke } from '../shapes.js';
import type { Pen } from '../theme.js';
import { atHeads, gauge, INK, type ItemArt, leftOf, type ModeArt } from './art.js';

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

export const powerUps: ModeArt = {
  items: Object.fromEntries(kinds.map((kind) => [kind, pickupArt(kind)])),

  tint: ({ kind }) => (kind === 'ghost' ? { color: 'rgba(226,214,255,0.7)' } : undefined),

  /** Each power is a ring round the head, that runs down. */
  sprites: (context) =>
    kinds.flatMap((kind, index) =>
      atHeads(context, kind, 1.5, (pen, { left }) =>
        gauge(pen, 0.82 + index * 0.15, left, pickups[kind].color, context.colors.panel),
      ),
    ),

  moments: Object.fromEntries(
    kinds.map((kind) => {
      const { color } = pickups[kind];
      return [kind, burst({ radius: 2, ring: color }, (pen) => polygon(pen, color, star(0.3, 4)))];
    }),
  ),
};

import { chime, knock, sweep } from '../audio/sounds.js';
import { type CratedFood, crates as mode } from '../engine/modes/crates.js';
import { burst } from '../render/effects.js';
import { isolated } from '../render/mode-art.js';
import { box, line, oval, stroke, traceBox } from '../render/shapes.js';
import type { Pen } from '../render/theme.js';
import { defineLook } from './look.js';

const WOOD = '#dc9a4a';
const DARK_WOOD = '#6b3a14';
const MARK = '#ffab40';
const DUST = 'rgba(160,140,110,0.6)';

function crate(pen: Pen, paintFood: () => void): void {
  box(pen, WOOD, -0.47, -0.47, 0.94, 0.94, 0.08);
  stroke(pen, DARK_WOOD, 0.07);
  line(pen, DARK_WOOD, 0.04, [-0.44, -0.16, 0.44, -0.16], [-0.44, 0.16, 0.44, 0.16]);
  line(pen, '#f2c078', 0.11, [-0.36, -0.37, -0.36, 0.37], [0.36, -0.37, 0.36, 0.37]);
  oval(pen, '#fff3d9', 0, 0, 0.29);
  isolated(pen, () => {
    pen.scale(0.48, 0.48);
    paintFood();
  });
}

export const crates = defineLook({
  mode,
  text: {
    en: {
      name: 'Crates',
      hint: 'Push the crate onto the cross to open it.',
      pieces: { crate: 'Crate', mark: 'Mark' },
    },
    'zh-CN': {
      name: '推箱子',
      hint: '把箱子推到叉号上就能打开。',
      pieces: { crate: '箱子', mark: '目标点' },
    },
  },
  sounds: {
    push: [sweep(95, 0.8, 0.09, 0.35, 'sawtooth')],
    hop: [sweep(220, 3, 0.18)],
    unpack: [knock([320, 240]), chime([659, 880])],
  },

  items: {
    // In a game it is a food. This is for a map that cannot be played yet.
    crate: {
      paint: (pen, _item, { theme, colors }) => crate(pen, () => theme.food(pen, colors, 0)),
    },
    mark: {
      glows: true,
      paint(pen, _item, { timeMs }) {
        const side = 0.86 + Math.sin(timeMs / 220) * 0.05;
        traceBox(pen, -side / 2, -side / 2, side, side, 0.14);
        stroke(pen, DARK_WOOD, 0.16);
        pen.setLineDash([0.12, 0.17]);
        stroke(pen, MARK, 0.1);
        pen.setLineDash([]);
        line(pen, DARK_WOOD, 0.21, [-0.17, -0.17, 0.17, 0.17], [-0.17, 0.17, 0.17, -0.17]);
        stroke(pen, MARK, 0.12);
      },
    },
  },

  pieceOf: ({ crateHome }: CratedFood) => crateHome && 'crate',

  food(pen, { crateHome }: CratedFood, _context, inner) {
    if (!crateHome) {
      inner();
      return;
    }
    crate(pen, inner);
  },

  moments: {
    push: burst({ radius: 0.7, count: 5 }, (pen) => oval(pen, DUST, 0, 0, 0.16)),
    hop: burst({ radius: 1.2, ring: WOOD }, (pen) => oval(pen, DUST, 0, 0, 0.22)),
    unpack: burst({ radius: 1.6, ring: '#ffc928' }, (pen) => {
      box(pen, WOOD, -0.3, -0.1, 0.6, 0.2);
      stroke(pen, DARK_WOOD, 0.04);
    }),
  },
});

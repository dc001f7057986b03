import { chime, knock } from '../audio/sounds.js';
import { type Key, type LockedFood, locks as mode } from '../engine/modes/locks.js';
import { burst } from '../render/effects.js';
import { INK, isolated, pairColors } from '../render/mode-art.js';
import { black, box, line, oval, polygon, star, stroke, white } from '../render/shapes.js';
import type { Pen } from '../render/theme.js';
import { defineLook } from './look.js';

const colorOf = (number = 0): string => pairColors[number % pairColors.length];

/** With several locks about, a key and its lock also have the same number of pips. */
function pips(pen: Pen, number: number, y: number): void {
  const count = (number % pairColors.length) + 1;
  for (let pip = 0; pip < count; pip++) {
    oval(pen, '#fff', (pip - (count - 1) / 2) * 0.16, y, 0.065);
    stroke(pen, INK, 0.03);
  }
}

function padlock(pen: Pen, color: string): void {
  pen.beginPath();
  pen.arc(0, -0.1, 0.15, Math.PI, 0);
  stroke(pen, INK, 0.15);
  stroke(pen, '#e4e9f2', 0.07);
  box(pen, color, -0.26, -0.08, 0.52, 0.4, 0.08);
  stroke(pen, INK, 0.05);
  oval(pen, INK, 0, 0.08, 0.06);
  line(pen, INK, 0.05, [0, 0.1, 0, 0.22]);
}

function cage(pen: Pen, color: string): void {
  box(pen, black(0.25), -0.45, -0.45, 0.9, 0.9, 0.16);
  stroke(pen, INK, 0.1);
  stroke(pen, color, 0.05);
  line(
    pen,
    '#8f9bb0',
    0.07,
    [-0.22, -0.39, -0.22, 0.39],
    [0, -0.39, 0, 0.39],
    [0.22, -0.39, 0.22, 0.39],
  );
}

export const locks = defineLook({
  mode,
  text: {
    en: {
      name: 'Locks',
      hint: 'Take the key first. A lock is as hard as a wall.',
      causes: {
        lock: { you: 'You hit a lock', it: 'It hit a lock', story: '{name} hit a lock' },
      },
      pieces: { key: 'Key', lock: 'Lock' },
    },
    'zh-CN': {
      name: '钥匙',
      hint: '先拿钥匙再开锁。锁和墙一样硬。',
      causes: {
        lock: { you: '撞上了锁', it: '它撞上了锁', story: '{name} 撞上了锁' },
      },
      pieces: { key: '钥匙', lock: '锁' },
    },
  },
  sounds: {
    key: [chime([1568, 2093], 0.05, 0.35)],
    unlock: [knock([700, 1000], 0.18)],
  },

  items: {
    key: {
      glows: true,
      paint(pen, { lockNumber }: Key, { timeMs, game }) {
        if (lockNumber !== undefined && game.food.length > 1) pips(pen, lockNumber, 0.56);
        pen.rotate(-0.7 + Math.sin(timeMs / 260) * 0.14);
        pen.beginPath();
        pen.arc(-0.27, 0, 0.18, 0, Math.PI * 2);
        for (const [x, y, toX, toY] of [
          [-0.09, 0, 0.48, 0],
          [0.44, 0, 0.44, 0.19],
          [0.22, 0, 0.22, 0.15],
        ]) {
          pen.moveTo(x, y);
          pen.lineTo(toX, toY);
        }
        stroke(pen, INK, 0.23);
        stroke(pen, colorOf(lockNumber), 0.13);
      },
    },
    lock: {
      isStill: () => true,
      paint(pen) {
        box(pen, '#59637a', -0.47, -0.47, 0.94, 0.94, 0.14);
        box(pen, white(0.18), -0.38, -0.38, 0.76, 0.76, 0.1);
        padlock(pen, colorOf());
      },
    },
  },

  food(pen, { key, lockNumber = 0 }: LockedFood, { game }, inner) {
    if (!key) {
      inner();
      return;
    }
    isolated(pen, () => {
      pen.scale(0.75, 0.75);
      inner();
    });
    cage(pen, colorOf(lockNumber));
    if (game.food.length > 1) pips(pen, lockNumber, -0.5);
    pen.transform(0.85, 0, 0, 0.85, 0.2, 0.2);
    padlock(pen, colorOf(lockNumber));
  },

  moments: {
    key: burst({ radius: 1 }, (pen) => polygon(pen, '#ffc928', star(0.24, 4))),
    unlock: burst({ radius: 1.5, ring: '#ffc928' }, (pen) =>
      line(pen, '#8f9bb0', 0.12, [-0.1, -0.2, 0.1, 0.2]),
    ),
  },
});

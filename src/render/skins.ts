// Every mark points to the head, so that the way of each coil can be read in any skin.
import { black, box, line, oval, polygon, star, stroke, white } from './shapes.js';
import type { Pen, Skin } from './theme.js';

const INK = '#23202e';

/** Paints on the right of the head, and mirrored on its left. */
function bothSides(pen: Pen, paint: () => void): void {
  for (const side of [1, -1]) {
    pen.save();
    pen.scale(1, side);
    paint();
    pen.restore();
  }
}

function roundEars(pen: Pen, outer: string, inner: string): void {
  bothSides(pen, () => {
    oval(pen, outer, -0.36, 0.54, 0.22);
    stroke(pen, black(0.45), 0.05);
    oval(pen, inner, -0.37, 0.58, 0.11);
  });
}

function feelers(pen: Pen, stalk: string, tip: string, timeMs: number): void {
  const sway = Math.sin(timeMs / 110) * 0.04;
  bothSides(pen, () => {
    line(pen, stalk, 0.06, [0.2, 0.2, 0.52, 0.42, 0.66, 0.46 + sway]);
    oval(pen, tip, 0.68, 0.46 + sway, 0.1);
  });
}

/** A band across the body, bowed towards the head. */
function band(pen: Pen, paint: string, x: number, width: number): void {
  const back = x - width / 2;
  const front = x + width / 2;
  pen.beginPath();
  pen.moveTo(back - 0.08, -0.35);
  pen.quadraticCurveTo(back + 0.2, 0, back - 0.08, 0.35);
  pen.lineTo(front - 0.08, 0.35);
  pen.quadraticCurveTo(front + 0.2, 0, front - 0.08, -0.35);
  pen.fillStyle = paint;
  pen.fill();
}

export const skins = {
  ocean: {
    head: '#2f9dff',
    body: ['#2f9dff'],
    shade: 'rgba(110,50,230,0.6)',
    mark(pen) {
      oval(pen, white(0.75), 0.14, 0, 0.14);
      oval(pen, white(0.55), -0.13, 0.04, 0.08);
      oval(pen, white(0.4), -0.3, -0.02, 0.05);
    },
    headgear: (pen) =>
      bothSides(pen, () => {
        polygon(pen, '#8fe3ff', [0, 0.4, -0.42, 0.84, -0.42, 0.64, -0.66, 0.66, -0.45, 0.3]);
        stroke(pen, '#1b5fb0', 0.05);
      }),
  },
  candy: {
    head: '#ff6fae',
    body: ['#ff6fae'],
    shade: 'rgba(160,90,255,0.45)',
    mark: (pen) => band(pen, '#fff5fa', 0, 0.24),
    headgear: (pen) =>
      bothSides(pen, () => {
        polygon(pen, '#fff5fa', [-0.4, 0.2, -0.12, 0.76, -0.66, 0.72]);
        pen.closePath();
        stroke(pen, '#b83572', 0.05);
      }),
  },
  tiger: {
    head: '#ff9520',
    body: ['#ff9520'],
    shade: 'rgba(210,60,0,0.45)',
    mark: (pen) => bothSides(pen, () => polygon(pen, INK, [-0.24, 0.35, 0.02, 0.35, 0.18, 0.02])),
    headgear: (pen) => roundEars(pen, '#ff9520', '#ffe2c0'),
  },
  bee: {
    head: '#ffd028',
    body: ['#ffd028'],
    shade: 'rgba(240,130,0,0.4)',
    mark: (pen) => band(pen, INK, 0, 0.32),
    headgear: (pen, { timeMs }) => feelers(pen, '#8a6a1c', '#e09a00', timeMs),
  },
  rainbow: {
    head: '#ff5a6e',
    body: ['#a56bff', '#4b8dff', '#22c7d6', '#4fd455', '#ffd836', '#ff9a2e', '#ff5a6e'],
    shade: white(0.3),
  },
  panda: {
    head: '#fbfaf5',
    body: ['#fbfaf5'],
    shade: 'rgba(110,130,160,0.4)',
    mark: (pen, odd) => band(pen, INK, 0, odd ? 0.42 : 0.08),
    headgear: (pen) => roundEars(pen, INK, '#625d70'),
  },
  coral: {
    head: '#f2402f',
    body: ['#f2402f'],
    shade: 'rgba(110,0,50,0.4)',
    mark(pen) {
      band(pen, '#ffe27a', 0, 0.38);
      band(pen, INK, 0, 0.2);
    },
  },
  melon: {
    head: '#4fc24a',
    body: ['#ff6274'],
    shade: 'rgba(255,215,190,0.5)',
    mark(pen) {
      for (const [x, y] of [
        [0.16, 0],
        [-0.14, -0.17],
        [-0.14, 0.17],
      ])
        oval(pen, INK, x, y, 0.1, 0.055);
    },
  },
  frost: {
    head: '#a9e9ff',
    body: ['#a9e9ff'],
    shade: 'rgba(40,110,235,0.6)',
    mark(pen) {
      line(pen, '#fff', 0.07, [-0.24, 0, 0.22, 0], [-0.2, -0.2, -0.02, 0, -0.2, 0.2]);
      line(pen, '#fff', 0.07, [0.06, -0.16, 0.22, 0, 0.06, 0.16]);
    },
    headgear: (pen) =>
      bothSides(pen, () => {
        polygon(pen, '#f2fdff', [0.1, 0.4, -0.1, 0.8, -0.24, 0.54, -0.6, 0.76, -0.5, 0.3]);
        stroke(pen, '#4a90c8', 0.05);
      }),
  },
  lava: {
    head: '#ff7a1f',
    body: ['#ff7a1f'],
    shade: 'rgba(200,0,40,0.55)',
    mark(pen) {
      polygon(pen, '#4a2028', [-0.3, -0.27, 0.1, -0.27, 0.34, 0, 0.1, 0.27, -0.3, 0.27, -0.14, 0]);
      oval(pen, '#ffd84a', 0.08, 0, 0.07);
    },
  },
  galaxy: {
    head: '#7a5cf5',
    body: ['#7a5cf5'],
    shade: 'rgba(255,60,170,0.55)',
    mark(pen, odd) {
      line(pen, white(0.45), 0.06, [-0.32, 0, 0.05, 0]);
      pen.translate(0.1, 0);
      polygon(pen, odd ? '#ffe98a' : '#fff', star(odd ? 0.23 : 0.15, 4));
    },
    headgear: (pen, { timeMs }) => feelers(pen, '#7a5cf5', '#59e0c0', timeMs),
  },
  robot: {
    head: '#aebccd',
    body: ['#aebccd'],
    shade: 'rgba(40,70,110,0.5)',
    mark(pen, odd) {
      line(pen, '#4a5668', 0.05, [-0.26, -0.33, -0.26, 0.33]);
      polygon(pen, odd ? '#19e0ff' : '#ff5a6e', [-0.08, -0.16, 0.2, 0, -0.08, 0.16]);
      pen.closePath();
      stroke(pen, '#4a5668', 0.05);
    },
    headgear: (pen) =>
      bothSides(pen, () => {
        line(pen, '#77859a', 0.06, [-0.25, 0.5, -0.25, 0.8]);
        box(pen, '#77859a', -0.43, 0.4, 0.36, 0.26, 0.06);
        oval(pen, '#ff5a6e', -0.25, 0.82, 0.08);
      }),
  },
  dragon: {
    head: '#e62e34',
    body: ['#e62e34'],
    shade: 'rgba(255,150,0,0.5)',
    mark(pen) {
      polygon(pen, '#ffd23e', [-0.28, -0.2, 0.3, 0, -0.28, 0.2, -0.14, 0]);
      pen.closePath();
      stroke(pen, '#8a1a12', 0.04);
    },
    headgear: (pen, { timeMs }) =>
      bothSides(pen, () => {
        polygon(pen, '#ffd23e', [-0.05, 0.42, -0.3, 0.74, -0.3, 0.6, -0.72, 0.66, -0.4, 0.3]);
        stroke(pen, '#8a5a00', 0.05);
        pen.beginPath();
        pen.moveTo(0.5, 0.15);
        pen.quadraticCurveTo(0.7, 0.6, 0.3, 0.78 + Math.sin(timeMs / 130) * 0.06);
        stroke(pen, '#f0a500', 0.06);
      }),
  },
  gold: {
    head: '#ffc928',
    body: ['#ffc928'],
    shade: 'rgba(190,90,0,0.5)',
    mark(pen, odd) {
      polygon(
        pen,
        odd ? '#e6334f' : '#1fa9e8',
        [-0.2, -0.11, -0.08, -0.2, 0.26, 0, -0.08, 0.2, -0.2, 0.11],
      );
      pen.closePath();
      stroke(pen, '#fff6cf', 0.05);
    },
  },
} satisfies Record<string, Skin>;

import { black, line, oval, polygon, star, stroke, white } from './shapes.js';
import type { Pen } from './theme.js';

interface Fruit {
  /** The colour that flies when it is eaten. */
  readonly juice: string;
  paint(pen: Pen): void;
}

const STEM = '#7a4a26';
const LEAF = '#3fb54a';
const OUTLINE = 'rgba(60,20,0,0.5)';

/** On a shadow, and a little larger than its cell. */
function fruit(juice: string, paint: (pen: Pen) => void): Fruit {
  return {
    juice,
    paint(pen) {
      pen.scale(1.12, 1.12);
      oval(pen, black(0.16), 0, 0.42, 0.34, 0.11);
      paint(pen);
    },
  };
}

function fillOutlined(pen: Pen, paint: string): void {
  pen.closePath();
  stroke(pen, OUTLINE, 0.09);
  pen.fillStyle = paint;
  pen.fill();
}

function shine(pen: Pen, x: number, y: number, size: number): void {
  oval(pen, white(0.75), x, y, size * 0.55, size, 0.6);
}

function berry(pen: Pen, paint: string, x: number, y: number, radius: number): void {
  oval(pen, paint, x, y, radius);
  fillOutlined(pen, paint);
  shine(pen, x - radius * 0.4, y - radius * 0.35, radius * 0.28);
}

/** A shape that is the same on both sides, from its top by two curves to its bottom. */
function traceMirrored(pen: Pen, top: number, upper: number[], lower: number[]): void {
  pen.beginPath();
  for (const side of [1, -1]) {
    pen.moveTo(0, top);
    for (const [x1, y1, x2, y2, x, y] of [upper, lower])
      pen.bezierCurveTo(side * x1, y1, side * x2, y2, side * x, y);
  }
}

export const fruits = {
  orange: fruit('#ff8a14', (pen) => {
    berry(pen, '#ff8a14', 0, 0.04, 0.4);
    for (const [x, y] of [
      [0.2, 0.12],
      [0.1, 0.26],
      [0.25, -0.03],
    ])
      oval(pen, '#d96400', x, y, 0.025);
    oval(pen, LEAF, 0.14, -0.38, 0.19, 0.09, -0.4);
    oval(pen, STEM, 0, -0.32, 0.045);
  }),
  strawberry: fruit('#f5304a', (pen) => {
    traceMirrored(
      pen,
      -0.3,
      [0.2, -0.4, 0.42, -0.3, 0.39, -0.05],
      [0.36, 0.2, 0.14, 0.46, 0, 0.46],
    );
    fillOutlined(pen, '#f5304a');
    for (const [x, y] of [
      [-0.22, -0.04],
      [0, 0],
      [0.22, -0.04],
      [-0.11, 0.16],
      [0.11, 0.16],
      [0, 0.31],
    ])
      oval(pen, '#ffe98a', x, y, 0.028, 0.045);
    pen.transform(0, 0.6, 1, 0, 0, -0.31);
    polygon(pen, LEAF, star(0.33, 7));
  }),
  cherries: fruit('#d9173c', (pen) => {
    line(pen, '#3c7d2e', 0.06, [-0.22, 0.1, -0.1, -0.22, 0.1, -0.44, 0.2, -0.15, 0.23, 0.1]);
    oval(pen, LEAF, 0.28, -0.42, 0.19, 0.085, 0.2);
    berry(pen, '#c41236', 0.23, 0.16, 0.24);
    berry(pen, '#e62448', -0.2, 0.21, 0.25);
  }),
  banana: fruit('#ffcf24', (pen) => {
    pen.beginPath();
    pen.moveTo(0.2, -0.36);
    pen.bezierCurveTo(0.66, -0.1, 0.3, 0.66, -0.46, 0.26);
    pen.lineTo(-0.46, 0.16);
    pen.bezierCurveTo(-0.05, 0.16, 0.14, 0, 0.1, -0.32);
    fillOutlined(pen, '#ffcf24');
    pen.beginPath();
    pen.moveTo(0.2, -0.24);
    pen.bezierCurveTo(0.34, 0.1, 0.1, 0.34, -0.36, 0.23);
    stroke(pen, '#d99a00', 0.04);
    line(pen, STEM, 0.11, [0.15, -0.34, 0.12, -0.46], [-0.45, 0.21, -0.47, 0.21]);
  }),
  grapes: fruit('#9446e0', (pen) => {
    line(pen, STEM, 0.07, [0, -0.25, -0.05, -0.48]);
    for (const [x, y] of [
      [0, 0.31],
      [-0.14, 0.1],
      [0.14, 0.1],
      [-0.26, -0.14],
      [0.26, -0.14],
      [0, -0.14],
    ])
      berry(pen, '#9446e0', x, y, 0.155);
    oval(pen, LEAF, 0.18, -0.4, 0.18, 0.09, -0.3);
  }),
  watermelon: fruit('#ff4d62', (pen) => {
    pen.rotate(-0.3);
    const slice = (radius: number): void => {
      pen.beginPath();
      pen.moveTo(0, -0.44);
      pen.arc(0, -0.44, radius, 0.98, Math.PI - 0.98);
    };
    slice(0.86);
    fillOutlined(pen, '#259b45');
    for (const [radius, paint] of [
      [0.76, '#eaffd6'],
      [0.69, '#ff4d62'],
    ] as const) {
      slice(radius);
      pen.fillStyle = paint;
      pen.fill();
    }
    for (const [x, y] of [
      [0, -0.14],
      [-0.13, 0.06],
      [0.13, 0.06],
    ])
      oval(pen, '#3a1420', x, y, 0.033, 0.055, -x * 2);
  }),
  peach: fruit('#ff8f86', (pen) => {
    traceMirrored(
      pen,
      -0.44,
      [0.14, -0.3, 0.42, -0.22, 0.42, 0.08],
      [0.42, 0.36, 0.16, 0.44, 0, 0.38],
    );
    fillOutlined(pen, '#ff8f86');
    pen.beginPath();
    pen.moveTo(0, -0.36);
    pen.quadraticCurveTo(0.2, 0, 0.02, 0.34);
    stroke(pen, '#e0555e', 0.045);
    shine(pen, -0.22, -0.04, 0.11);
    for (const side of [-1, 1]) oval(pen, LEAF, side * 0.2, 0.39, 0.21, 0.09, side * -0.25);
  }),
  pineapple: fruit('#ffb21c', (pen) => {
    polygon(
      pen,
      LEAF,
      [-0.12, -0.1, -0.32, -0.44, -0.1, -0.34, 0, -0.58, 0.1, -0.34, 0.32, -0.44, 0.12, -0.1],
    );
    oval(pen, '#ffb21c', 0, 0.13, 0.3, 0.34);
    fillOutlined(pen, '#ffb21c');
    for (const side of [-1, 1]) {
      line(
        pen,
        '#c46a00',
        0.04,
        [side * -0.1, -0.14, side * 0.25, 0.24],
        [side * -0.24, 0.02, side * 0.12, 0.4],
      );
    }
  }),
  blueberries: fruit('#4468e8', (pen) => {
    oval(pen, LEAF, 0.24, -0.3, 0.2, 0.1, -0.7);
    for (const [x, y] of [
      [-0.02, -0.17],
      [0.22, 0.18],
      [-0.22, 0.2],
    ]) {
      berry(pen, '#4468e8', x, y, 0.235);
      oval(pen, '#22308a', x + 0.05, y + 0.03, 0.055);
    }
  }),
} satisfies Record<string, Fruit>;

import {
  black,
  box,
  chequers,
  oval,
  polygon,
  rim,
  scatter,
  stroke,
  TURN,
  trace,
  tube,
  white,
} from '../shapes.js';
import type { Pen, Theme } from '../theme.js';
import { moveToMiddle } from '../tiles.js';
import { eye, standard } from './standard.js';

const OUTLINE = '#5b2c10';
const MARKING = '#c8481c';
const WOOD = '#a9713c';

function hills(
  pen: Pen,
  paint: string,
  width: number,
  height: number,
  level: number,
  phase: number,
): (x: number) => number {
  const top = (x: number): number =>
    height * level + Math.sin(x / 4.3 + phase) * 1.1 + Math.sin(x / 9 + phase * 2) * 0.9;
  const ridge = Array.from({ length: Math.ceil(width * 2) + 2 }, (_, i) => [i / 2, top(i / 2)]);
  polygon(pen, paint, [...ridge.flat(), width + 1, height, 0, height]);
  return top;
}

function cloud(pen: Pen, x: number, y: number, size: number): void {
  box(pen, '#fff', x - size * 1.5, y, size * 3, size * 0.7, size);
  oval(pen, '#fff', x - size * 0.5, y + size * 0.05, size * 0.6);
  oval(pen, '#fff', x + size * 0.35, y - size * 0.15, size * 0.8);
}

function tree(pen: Pen, x: number, y: number, size: number): void {
  oval(pen, black(0.1), x, y, size, size / 5);
  box(pen, '#8a5a30', x - size * 0.14, y - size * 1.4, size * 0.28, size * 1.4);
  oval(pen, '#3c8f45', x - size * 0.55, y - size * 1.5, size * 0.62);
  oval(pen, '#3c8f45', x + size * 0.55, y - size * 1.5, size * 0.62);
  oval(pen, '#4aa351', x, y - size * 1.95, size * 0.8);
  for (const [dx, dy] of [
    [-0.6, 1.4],
    [0.15, 2.2],
    [0.6, 1.55],
    [-0.2, 1.75],
  ]) {
    oval(pen, '#ef4a3c', x + dx * size, y - dy * size, size * 0.11);
  }
}

function flower(pen: Pen, x: number, y: number, paint: string): void {
  trace(pen, [x, y, x, y + 0.55]);
  stroke(pen, '#2f7a36', 0.07);
  for (let petal = 0; petal < 5; petal++) {
    oval(
      pen,
      paint,
      x + Math.cos((petal * TURN) / 5) * 0.17,
      y + Math.sin((petal * TURN) / 5) * 0.17,
      0.13,
    );
  }
  oval(pen, '#ffc928', x, y, 0.1);
}

/** A picture book: a lawn in a wooden frame, among hills and apple trees. */
export const theme: Theme = {
  ...standard,
  palette: {
    board: '#a8dc6a',
    grid: '#9bd25c',
    wall: '#c5553a',
    body: '#ffb632',
    head: '#ffb632',
    shade: 'rgba(215,60,20,0.45)',
    food: '#e5322d',
    ink: '#4a2810',
    panel: '#fff4d6',
    accent: '#2d6e27',
  },
  dark: {
    board: '#3f7a52',
    grid: '#39704b',
    wall: '#b8563f',
    food: '#ff4a42',
    panel: '#f0dfb6',
    accent: '#255e20',
  },
  margin: 0.6,
  taper: 1.7,
  tip: 0.04,
  css: `
    .backdrop { border-radius: 1em }
    .frame {
      border-radius: 1em; font-family: var(--snake-font, Georgia, "Kaiti SC", serif);
      background: rgb(16 25 79 / calc(var(--_dark) * .6));
    }
    [data-layout="tall"] { padding-block: .6em }
    .best, .card, .hud button, .pad button { border: .14em solid ${WOOD} }
    .score {
      rotate: 6deg; margin: 0 .3em; border: .14em solid #3f2009; border-radius: .4em;
      background: #66391a; color: #ffe9a8; font-weight: 700; box-shadow: inset 0 .12em 0 #fff3, 0 .2em .2em #0004;
    }
    .score b { color: #dcc575; font-size: 1.9em; text-shadow: -.05em -.05em .05em #000c, .04em .04em .05em #fff7 }`,

  backdrop(pen, _colors, width, height) {
    // The scenery keeps its size on the screen, whatever the board's.
    const unit = Math.max(height, width / 2.4) / 22;
    pen.scale(unit, unit);
    const across = width / unit;
    const down = height / unit;
    const sky = pen.createLinearGradient(0, 0, 0, down * 0.6);
    sky.addColorStop(0, '#7cc8f5');
    sky.addColorStop(1, '#e8f8ff');
    box(pen, sky, 0, 0, across, down);
    oval(pen, white(0.35), across * 0.86, 3, 2.2);
    oval(pen, '#ffe36e', across * 0.86, 3, 1.5);
    for (let i = 1; i < across / 5; i++)
      cloud(
        pen,
        scatter(i, 2) * across,
        1.5 + scatter(i, 3) * down * 0.25,
        0.7 + scatter(i, 5) * 0.5,
      );
    hills(pen, '#a5d6a4', across, down, 0.46, 0);
    const far = hills(pen, '#82c56b', across, down, 0.57, 2);
    for (let x = 2; x < across; x += 6.3) tree(pen, x, far(x) + 1.2 + Math.sin(x), 1.5);
    hills(pen, '#62b04f', across, down, 0.76, 4.5);
    for (let i = 1; i < across * 1.4; i++) {
      flower(
        pen,
        scatter(i, 2) * across,
        down * (0.85 + scatter(i, 7) * 0.12),
        ['#fff', '#ff9ec4', '#c9b3ff'][i % 3],
      );
    }
  },

  board(pen, colors, game) {
    const { width, height } = game;
    const isFenced = game.edges === 'solid';
    box(pen, isFenced ? OUTLINE : black(0.2), -0.56, -0.56, width + 1.12, height + 1.12, 0.4);
    box(pen, isFenced ? WOOD : '#efe2b3', -0.48, -0.48, width + 0.96, height + 0.96, 0.34);
    rim(pen, isFenced ? white(0.2) : WOOD, game, 0.08, 0.22);
    for (const [x, y] of [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ])
      oval(pen, OUTLINE, x * (width + 0.5) - 0.25, y * (height + 0.5) - 0.25, 0.08);
    box(pen, colors.board, 0, 0, width, height);
    chequers(pen, colors.grid, game);
    for (let tuft = 1; tuft < Math.min(width * height, 4000) / 9; tuft++) {
      const x = 0.3 + scatter(tuft, 2) * (width - 0.6);
      const y = 0.4 + scatter(tuft * tuft, 3) * (height - 0.6);
      trace(
        pen,
        [x - 0.11, y - 0.13, x - 0.05, y],
        [x, y - 0.2, x, y],
        [x + 0.11, y - 0.13, x + 0.05, y],
      );
      stroke(pen, black(0.11), 0.04);
    }
    box(pen, black(0.14), 0, 0, width, 0.1);
  },

  wall(pen, colors) {
    box(pen, black(0.2), -0.5, -0.38, 1, 1);
    box(pen, '#ecd9bd', -0.5, -0.5, 1, 1);
    for (const [row, joints] of [
      [-0.5, 0, 0.5],
      [-0.53, -0.25, 0.25, 0.53],
      [-0.5, 0, 0.5],
    ].entries()) {
      for (let brick = 1; brick < joints.length; brick++) {
        const left = joints[brick - 1] + 0.03;
        const top = row / 3 - 0.475;
        const length = joints[brick] - joints[brick - 1] - 0.06;
        box(pen, colors.wall, left, top, length, 0.28);
        box(pen, (row + brick) % 2 ? white(0.2) : black(0.12), left, top, length, 0.09);
      }
    }
  },

  body(pen, colors, piece) {
    tube(pen, OUTLINE, piece, 0.4);
    tube(pen, colors.body, piece, 0.33);
    if (piece.isMarked || piece.to < 0.6) return;
    moveToMiddle(pen, piece);
    polygon(pen, MARKING, [-0.28, 0, -0.12, -0.25, 0.35, 0, -0.12, 0.25]);
    oval(pen, '#ffe9a8', -0.05, 0, 0.085);
  },

  head(pen, colors, face) {
    const tip = 0.62 + Math.max(face.tongue, 0.35) * 0.26;
    trace(pen, [0.5, 0, tip, 0, tip + 0.1, -0.09], [tip, 0, tip + 0.1, 0.09]);
    if (face.mood === 'calm') stroke(pen, '#e5322d', 0.07);
    pen.beginPath();
    pen.moveTo(0.62, 0);
    pen.bezierCurveTo(0.62, 0.34, 0.1, 0.58, -0.3, 0.53);
    pen.bezierCurveTo(-0.84, 0.46, -0.84, -0.46, -0.3, -0.53);
    pen.bezierCurveTo(0.1, -0.58, 0.62, -0.34, 0.62, 0);
    pen.fillStyle = colors.head;
    pen.fill();
    stroke(pen, OUTLINE, 0.07);
    polygon(pen, MARKING, [-0.6, 0, -0.42, -0.13, -0.2, 0, -0.42, 0.13]);
    if (face.mouth > 0.05) oval(pen, OUTLINE, 0.42, 0, 0.15 * face.mouth, 0.2 * face.mouth + 0.04);
    eye(pen, -0.26, face);
    eye(pen, 0.26, face);
  },
};

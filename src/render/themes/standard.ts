import { black, box, chequers, oval, rim, stroke, TURN, trace, tube, white } from '../shapes.js';
import type { Face, Pen, Theme } from '../theme.js';

const REACH = 0.375;
/** How far below a thing its shadow lies. */
const DROP = 0.1;
const DARK = '#1d2433';
const MOUTH = '#7a1c33';
const TONGUE = '#f2506e';

export function eye(pen: Pen, y: number, { mood, gaze, blinks }: Face): void {
  if (mood === 'happy' || blinks) {
    pen.beginPath();
    pen.arc(-0.1, y, 0.14, -1.2, 1.2);
    stroke(pen, DARK, 0.07);
    return;
  }
  const isAlarmed = mood === 'alarmed';
  oval(pen, '#fff', -0.04, y, isAlarmed ? 0.25 : 0.21);
  if (mood === 'crashed') {
    trace(pen, [-0.13, y - 0.09, 0.05, y + 0.09], [-0.13, y + 0.09, 0.05, y - 0.09]);
    stroke(pen, DARK, 0.07);
    return;
  }
  const pupilX = Math.cos(gaze) * 0.08 - 0.04;
  const pupilY = Math.sin(gaze) * 0.08 + y;
  oval(pen, DARK, pupilX, pupilY, isAlarmed ? 0.08 : 0.12);
}

/** A soft toy of a snake on a chequered board. Other themes start from it. */
export const standard: Theme = {
  palette: {
    board: '#fdf4df',
    grid: '#f6e8c8',
    wall: '#2c5a58',
    body: '#14a97c',
    head: '#14a97c',
    food: '#ee3f4c',
    ink: '#1c3635',
    panel: '#ffffff',
    accent: '#0b7a5a',
    best: '#ffd75e',
  },
  dark: {
    board: '#1a2436',
    grid: '#202c42',
    wall: '#4a5d82',
    body: '#35d39b',
    head: '#35d39b',
    food: '#ff5c68',
    ink: '#e9f0f7',
    panel: '#2b3954',
    accent: '#4fe0ac',
  },
  margin: 0.36,
  taper: 2.4,
  tip: 0.38,

  board(pen, colors, game) {
    const { width, height, edges } = game;
    pen.globalAlpha = edges === 'solid' ? 1 : 0.16;
    box(pen, colors.wall, -0.33, -0.33, width + 0.66, height + 0.66, 0.5);
    pen.globalAlpha = 1;
    box(pen, colors.board, 0, 0, width, height, 0.18);
    pen.save();
    pen.clip();
    chequers(pen, colors.grid, game);
    if (edges === 'solid') box(pen, black(0.1), 0, 0, width, DROP);
    pen.restore();
    if (edges === 'wrap') rim(pen, colors.wall, game, 0.1, 0.1);
  },

  wall(pen, colors, joins) {
    const corner = (dx: number, dy: number): number => (joins(dx, 0) || joins(0, dy) ? 0 : 0.24);
    const corners = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
    box(pen, black(0.14), -0.5, DROP - 0.5, 1, 1, corners);
    box(pen, colors.wall, -0.5, -0.5, 1, 1, corners);
    box(pen, white(0.12), -0.3, -0.3, 0.6, 0.6, 0.14);
  },

  portal(pen, _colors, pair) {
    const hue = 265 + pair * 107;
    oval(pen, `hsl(${hue},80%,62%)`, 0, 0, 0.64);
    oval(pen, `hsl(${hue},60%,18%)`, 0, 0, 0.5);
    // Pairs differ in their number of arms as well as in colour.
    const arms = pair + 2;
    for (let arm = 0; arm < arms; arm++) {
      pen.rotate(TURN / arms);
      pen.beginPath();
      pen.arc(0.26, 0, 0.24, 0.2, 2.7);
      stroke(pen, `hsl(${hue},95%,80%)`, 0.07);
    }
  },

  food(pen, colors) {
    oval(pen, black(0.14), 0, 0.4, 0.34, 0.12);
    trace(pen, [0, -0.2, -0.04, -0.5]);
    stroke(pen, '#7a4a26', 0.08);
    pen.beginPath();
    pen.moveTo(0, -0.27);
    pen.bezierCurveTo(0.5, -0.52, 0.58, 0.16, 0.2, 0.41);
    pen.bezierCurveTo(0.1, 0.47, -0.1, 0.47, -0.2, 0.41);
    pen.bezierCurveTo(-0.58, 0.16, -0.5, -0.52, 0, -0.27);
    pen.fillStyle = colors.food;
    pen.fill();
    const light = pen.createRadialGradient(-0.14, -0.12, 0.2, -0.1, -0.08, 0.62);
    light.addColorStop(0, black(0));
    light.addColorStop(1, black(0.26));
    pen.fillStyle = light;
    pen.fill();
    oval(pen, white(0.7), -0.22, -0.08, 0.06, 0.12, 0.45);
    oval(pen, '#4caf3e', 0.17, -0.44, 0.18, 0.085, -0.5);
  },

  body(pen, colors, piece) {
    tube(pen, black(0.16), piece, REACH, DROP);
    tube(pen, colors.body, piece, REACH);
    tube(pen, white(0.2), piece, REACH * 0.42);
  },

  head(pen, colors, face) {
    const { mouth, tongue, angle, mood } = face;
    oval(pen, colors.body, -0.5, 0, REACH);
    // A crash squashes the head back onto its neck.
    if (mood === 'crashed') pen.transform(0.92, 0, 0, 1.16, -0.2, 0);
    else pen.transform(1.1, 0, 0, 1.1, -0.04, 0);
    oval(pen, black(0.16), Math.sin(angle) * DROP, Math.cos(angle) * DROP, 0.54, 0.47);
    if (tongue > 0.05) {
      const tip = 0.5 + tongue * 0.28;
      trace(pen, [0.4, 0, tip, 0, tip + 0.12, -0.09], [tip, 0, tip + 0.12, 0.09]);
      stroke(pen, TONGUE, 0.07);
    }
    oval(pen, colors.head, mouth * 0.06, 0, 0.54 + mouth * 0.08, 0.47 + mouth * 0.06);
    if (mouth > 0.05) {
      oval(pen, MOUTH, 0.38, 0, 0.22 * mouth, 0.18 + 0.14 * mouth);
      oval(pen, TONGUE, 0.42, 0, 0.12 * mouth, 0.13);
    } else {
      oval(pen, black(0.4), 0.38, -0.1, 0.035);
      oval(pen, black(0.4), 0.38, 0.1, 0.035);
    }
    eye(pen, -0.26, face);
    eye(pen, 0.26, face);
  },
};

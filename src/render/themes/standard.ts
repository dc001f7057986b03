import {
  black,
  box,
  chequers,
  fill,
  line,
  oval,
  polygon,
  rim,
  stroke,
  TURN,
  tube,
  white,
} from '../shapes.js';
import type { Face, Pen, Theme } from '../theme.js';
import { moveToMiddle } from '../tiles.js';

/** Half the body's width, and the part of that which is its darker outline. */
const REACH = 0.41;
const OUTLINE = 0.06;
const OUTLINE_SHADE = black(0.36);
/** How far below a thing its shadow lies. */
const DROP = 0.09;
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
  const radius = isAlarmed ? 0.26 : 0.22;
  oval(pen, OUTLINE_SHADE, -0.04, y, radius + 0.035);
  oval(pen, '#fff', -0.04, y, radius);
  if (mood === 'crashed') {
    line(pen, DARK, 0.07, [-0.13, y - 0.09, 0.05, y + 0.09], [-0.13, y + 0.09, 0.05, y - 0.09]);
    return;
  }
  const pupilX = Math.cos(gaze) * 0.075 - 0.04;
  const pupilY = Math.sin(gaze) * 0.075 + y;
  oval(pen, DARK, pupilX, pupilY, isAlarmed ? 0.08 : 0.14);
  if (!isAlarmed) oval(pen, '#fff', pupilX - 0.03, pupilY - 0.05, 0.045);
}

/** A soft toy of a snake on a chequered beach. Other themes start from it. */
export const standard: Theme = {
  palette: {
    board: '#ffeeb4',
    grid: '#ffe29a',
    wall: '#1f4f96',
    body: '#19bf6b',
    head: '#19bf6b',
    shade: 'rgba(0,135,175,0.6)',
    food: '#f5353f',
    ink: '#12393f',
    panel: '#ffffff',
    accent: '#087a52',
    best: '#ffd75e',
  },
  dark: {
    board: '#1b2452',
    grid: '#222d63',
    wall: '#5563c1',
    body: '#3be39a',
    head: '#3be39a',
    food: '#ff5262',
    ink: '#edf1ff',
    panel: '#2a3470',
    accent: '#5ff0b4',
  },
  margin: 0.36,
  taper: 2.4,
  tip: 0.38,
  takesSkins: true,

  board(pen, colors, game) {
    const { width, height, edges } = game;
    pen.globalAlpha = edges === 'solid' ? 1 : 0.16;
    box(pen, colors.wall, -0.33, -0.33, width + 0.66, height + 0.66, 0.6);
    if (edges === 'solid') {
      box(pen, white(0.2), -0.33, -0.33, width + 0.66, height + 0.54, 0.6);
      box(pen, colors.wall, -0.24, -0.22, width + 0.48, height + 0.4, 0.5);
    }
    pen.globalAlpha = 1;
    box(pen, colors.board, 0, 0, width, height, 0.28);
    pen.save();
    pen.clip();
    chequers(pen, colors.grid, game);
    if (edges === 'solid') box(pen, black(0.12), 0, 0, width, 0.13);
    pen.restore();
    if (edges === 'wrap') rim(pen, colors.wall, game, 0.1, 0.1);
  },

  wall(pen, colors, joins) {
    const corner = (dx: number, dy: number): number => (joins(dx, 0) || joins(0, dy) ? 0 : 0.26);
    const corners = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
    box(pen, black(0.16), -0.5, DROP - 0.5, 1, 1, corners);
    box(pen, colors.wall, -0.5, -0.5, 1, 1, corners);
    box(pen, black(0.18), -0.36, -0.28, 0.72, 0.68, 0.18);
    box(pen, colors.wall, -0.36, -0.38, 0.72, 0.68, 0.18);
    box(pen, white(0.2), -0.36, -0.38, 0.72, 0.68, 0.18);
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
    pen.scale(1.1, 1.1);
    oval(pen, black(0.16), 0, 0.42, 0.34, 0.11);
    line(pen, '#7a4a26', 0.08, [0, -0.2, -0.04, -0.48]);
    pen.beginPath();
    pen.moveTo(0, -0.27);
    pen.bezierCurveTo(0.5, -0.52, 0.58, 0.16, 0.2, 0.41);
    pen.bezierCurveTo(0.1, 0.47, -0.1, 0.47, -0.2, 0.41);
    pen.bezierCurveTo(-0.58, 0.16, -0.5, -0.52, 0, -0.27);
    fill(pen, colors.food);
    fill(pen, black(0.2));
    oval(pen, colors.food, -0.04, 0.03, 0.32);
    oval(pen, white(0.75), -0.2, -0.07, 0.06, 0.12, 0.45);
    oval(pen, '#3fb54a', 0.17, -0.43, 0.18, 0.085, -0.5);
  },

  body(pen, colors, piece) {
    tube(pen, black(0.14), piece, REACH, DROP);
    tube(pen, colors.body, piece, REACH);
    fill(pen, OUTLINE_SHADE);
    tube(pen, colors.body, piece, REACH - OUTLINE);
    tube(pen, white(0.18), piece, REACH * 0.45);
    if (piece.isMarked || piece.to < 0.6) return;
    // A scale that points to the head.
    moveToMiddle(pen, piece);
    polygon(pen, white(0.55), [-0.19, -0.21, 0.2, 0, -0.19, 0.21, -0.07, 0]);
  },

  head(pen, colors, face) {
    const { mouth, tongue, angle, mood } = face;
    oval(pen, colors.body, -0.5, 0, REACH - OUTLINE);
    // A crash squashes the head back onto its neck.
    if (mood === 'crashed') pen.transform(0.94, 0, 0, 1.16, -0.22, 0);
    else pen.transform(1.1, 0, 0, 1.1, -0.1, 0);
    const length = 0.62 + mouth * 0.07;
    const width = 0.5 + mouth * 0.06;
    oval(pen, black(0.14), Math.sin(angle) * DROP, Math.cos(angle) * DROP, length, width);
    if (tongue > 0.05) {
      const tip = 0.56 + tongue * 0.26;
      line(pen, TONGUE, 0.07, [0.4, 0, tip, 0, tip + 0.12, -0.09], [tip, 0, tip + 0.12, 0.09]);
    }
    oval(pen, colors.head, mouth * 0.05, 0, length, width);
    fill(pen, OUTLINE_SHADE);
    oval(pen, colors.head, mouth * 0.05, 0, length - OUTLINE, width - OUTLINE);
    if (mouth > 0.05) {
      oval(pen, MOUTH, 0.42, 0, 0.22 * mouth, 0.18 + 0.13 * mouth);
      oval(pen, TONGUE, 0.46, 0, 0.12 * mouth, 0.13);
    } else {
      oval(pen, black(0.4), 0.42, -0.1, 0.035);
      oval(pen, black(0.4), 0.42, 0.1, 0.035);
    }
    eye(pen, -0.27, face);
    eye(pen, 0.27, face);
  },
};

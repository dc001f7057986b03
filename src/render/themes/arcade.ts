import { black, box, oval, rim, stroke, tube, white } from '../shapes.js';
import type { Pen, Theme } from '../theme.js';
import { gridLines, middleOf, square } from '../tiles.js';
import { eye, standard } from './standard.js';

function glowing(pen: Pen, color: string, cells: number, paint: () => void): void {
  pen.save();
  pen.shadowColor = color;
  // A blur is measured in pixels, whatever the pen's unit.
  pen.shadowBlur = cells * pen.getTransform().a;
  paint();
  pen.restore();
}

/** Glowing beads on the dark glass of a cabinet. */
export const theme: Theme = {
  ...standard,
  palette: {
    board: '#0a0d1f',
    grid: '#171d3d',
    wall: '#38c9ff',
    body: '#3fe05a',
    head: '#13752f',
    food: '#ff3147',
    ink: '#dff6ff',
    panel: '#121736',
    accent: '#ffe14a',
  },
  dark: {},
  margin: 0.6,
  taper: 3,
  tip: 0.55,
  css: `
    .frame { font-family: var(--snake-font, ui-monospace, Menlo, Consolas, monospace); text-transform: uppercase }
    .score, .best, .card, button { border-radius: .35em; box-shadow: inset 0 0 0 2px var(--_wall), 0 0 .6em -.2em var(--_wall) }
    .go { box-shadow: 0 0 .8em -.2em var(--_accent); text-transform: inherit }
    .score b, .headline { text-shadow: 0 0 .5em }`,

  board(pen, colors, game) {
    box(pen, colors.board, -0.56, -0.56, game.width + 1.12, game.height + 1.12, 0.5);
    gridLines(pen, colors.grid, game, 0.06);
    glowing(pen, colors.wall, 0.35, () => rim(pen, colors.wall, game, 0.12, 0.12));
  },

  wall(pen, colors) {
    square(pen, colors.grid, 0.8, 0.14);
    stroke(pen, colors.wall, 0.09);
    square(pen, colors.wall, 0.2);
  },

  food(pen, colors) {
    pen.globalAlpha = 0.1;
    for (let radius = 0.68; radius > 0.36; radius -= 0.05) oval(pen, colors.food, 0, 0, radius);
    pen.globalAlpha = 1;
    oval(pen, colors.food, 0, 0, 0.35);
    oval(pen, white(0.75), -0.11, -0.12, 0.1);
  },

  body(pen, colors, piece) {
    const { x, y, girth } = middleOf(piece);
    const radius = 0.41 * Math.min(girth, 1.2);
    tube(pen, colors.body, piece, 0.2);
    oval(pen, colors.body, x / 2, y / 2, radius);
    const gradient = pen.createLinearGradient(-radius, -radius, radius, radius);
    gradient.addColorStop(0.1, white(0.75));
    gradient.addColorStop(0.45, white(0));
    gradient.addColorStop(1, black(0.6));
    pen.fillStyle = gradient;
    pen.fill();
  },

  head(pen, colors, face) {
    oval(pen, colors.head, 0, 0, 0.53, 0.5);
    stroke(pen, colors.body, 0.08);
    if (face.mouth > 0.05) oval(pen, colors.board, 0.42, 0, 0.18 * face.mouth, 0.26 * face.mouth);
    pen.transform(0.85, 0, 0, 0.85, 0.08, 0);
    eye(pen, -0.26, face);
    eye(pen, 0.26, face);
  },
};

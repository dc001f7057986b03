import { black, box, cellSizes, oval, polygon, rim, stroke, white } from '../shapes.js';
import type { Pen, Theme } from '../theme.js';
import { gridLines, joinTile, square, tiled, tileEyes } from '../tiles.js';
import { standard } from './standard.js';

function glowing(pen: Pen, color: string, cells: number, paint: () => void): void {
  pen.save();
  pen.shadowColor = color;
  // A blur is measured in pixels, whatever the pen's unit.
  pen.shadowBlur = cells * (cellSizes.get(pen) ?? 0);
  paint();
  pen.restore();
}

/** Flat green squares and a glowing red dot, on the dark glass of a cabinet. */
export const theme: Theme = {
  ...standard,
  ...tiled,
  palette: {
    board: '#0a0d1f',
    grid: '#171d3d',
    wall: '#38c9ff',
    body: '#22c55e',
    head: '#166534',
    shade: 'rgba(0,120,200,0.6)',
    food: '#ef4444',
    ink: '#dff6ff',
    panel: '#121736',
    accent: '#ffe14a',
  },
  dark: {},
  margin: 0.6,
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

  food(pen, colors, timeMs) {
    pen.globalAlpha = 0.3;
    oval(pen, colors.food, 0, 0, 0.6 + Math.sin(timeMs / 190) * 0.08);
    pen.globalAlpha = 1;
    oval(pen, colors.food, 0, 0, 0.4);
    oval(pen, white(0.6), -0.13, -0.14, 0.09);
  },

  body(pen, colors, piece) {
    joinTile(pen, colors.body, piece, 0.17);
    square(pen, colors.body, 0.76);
    if (!piece.isMarked) polygon(pen, black(0.35), [-0.1, -0.16, 0.14, 0, -0.1, 0.16]);
  },

  head(pen, colors, face) {
    // The bright rim keeps the dark head in sight on a dark board.
    square(pen, colors.body, 0.96);
    square(pen, colors.head, 0.82);
    tileEyes(pen, '#fff', face);
  },
};

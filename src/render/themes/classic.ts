import { black, box, rim, stroke, trace, white } from '../shapes.js';
import type { Pen, Theme } from '../theme.js';
import { gridLines, moveToTile, square, tileEyes } from '../tiles.js';
import { standard } from './standard.js';

function outlinedSquare(pen: Pen, paint: string): void {
  square(pen, paint, 0.86, 0.08);
  stroke(pen, black(0.3), 0.06);
}

/** A page of squared paper, coloured in with felt pens. */
export const theme: Theme = {
  ...standard,
  palette: {
    board: '#fffefa',
    grid: '#dcdcdc',
    wall: '#bdbdbd',
    body: '#ffa3c0',
    head: '#e02434',
    food: '#ff9416',
    ink: '#2b3a55',
    panel: '#fffefa',
    accent: '#c41f30',
  },
  dark: {},
  margin: 0.4,
  taper: 0,
  tiled: true,
  css: `
    .frame { font-family: var(--snake-font, Georgia, "Songti SC", serif) }
    .score, .best, .card, button { border: 1px solid var(--_wall); border-radius: .15em }
    .score, .best, button { box-shadow: none }
    .score, .best { border-bottom: 3px double var(--_wall) }
    small, .headline { font-style: italic }
    .card { rotate: -1.5deg; border-left: .35em double var(--_body) }`,

  board(pen, colors, game) {
    box(pen, colors.board, -0.36, -0.36, game.width + 0.72, game.height + 0.72);
    gridLines(pen, colors.grid, game, 0.05);
    rim(pen, colors.wall, game, 0.16);
  },

  wall(pen, colors) {
    square(pen, colors.wall, 1);
    trace(pen, [-0.45, 0, 0, -0.45], [-0.45, 0.45, 0.45, -0.45], [0, 0.45, 0.45, 0]);
    stroke(pen, colors.ink, 0.05);
  },

  food(pen, colors) {
    outlinedSquare(pen, colors.food);
    trace(pen, [-0.25, 0, -0.25, -0.25, 0, -0.25]);
    stroke(pen, white(0.8), 0.07);
  },

  body(pen, colors, piece) {
    moveToTile(pen, piece);
    outlinedSquare(pen, colors.body);
  },

  head(pen, colors, face) {
    outlinedSquare(pen, colors.head);
    tileEyes(pen, '#fff', face);
  },
};

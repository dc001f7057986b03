import { black, box, line, rim, stroke, trace, white } from '../shapes.js';
import type { Pen, Theme } from '../theme.js';
import { gridLines, joinTile, square, tiled, tileEyes } from '../tiles.js';
import { standard } from './standard.js';

function outlinedSquare(pen: Pen, paint: string, side = 0.86): void {
  square(pen, paint, side, 0.08);
  stroke(pen, black(0.3), 0.06);
}

/** A page of squared paper, coloured in with felt pens. In the dark it is a blackboard. */
export const theme: Theme = {
  ...standard,
  ...tiled,
  palette: {
    board: '#fffefa',
    grid: '#dcdcdc',
    wall: '#bdbdbd',
    body: '#ffa3c0',
    head: '#e02434',
    shade: 'rgba(130,90,230,0.5)',
    food: '#ff9416',
    ink: '#2b3a55',
    panel: '#fffefa',
    accent: '#c41f30',
  },
  dark: {
    board: '#22302d',
    grid: '#374642',
    wall: '#7f8f8a',
    head: '#f2434f',
    ink: '#f3f0e4',
    panel: '#2c3c38',
    accent: '#ffb0b6',
  },
  margin: 0.4,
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
    joinTile(pen, colors.head, piece, 0.13);
    outlinedSquare(pen, colors.body, 0.74);
    if (!piece.isMarked) line(pen, black(0.4), 0.07, [-0.08, -0.15, 0.09, 0, -0.08, 0.15]);
  },

  head(pen, colors, face) {
    outlinedSquare(pen, colors.head);
    tileEyes(pen, '#fff', face);
  },
};

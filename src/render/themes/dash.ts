import { black, box, eachCell, polygon, rim } from '../shapes.js';
import type { Theme } from '../theme.js';
import { joinTile, square, tiled, tileEyes } from '../tiles.js';
import { standard } from './standard.js';

/** Flat tiles with no shading, like a poster. */
export const theme: Theme = {
  ...standard,
  ...tiled,
  palette: {
    board: '#16171b',
    grid: '#25272e',
    wall: '#8b8f99',
    body: '#f3f1ea',
    head: '#f5392c',
    shade: 'rgba(70,110,200,0.6)',
    food: '#ffd21f',
    ink: '#f3f1ea',
    panel: '#25272e',
    accent: '#ffd21f',
  },
  dark: {},
  margin: 0.2,
  css: `
    .frame { font-family: var(--snake-font, "Helvetica Neue", Arial, sans-serif); font-weight: 700 }
    .score, .best, .card, .record, button { border-radius: 0; box-shadow: none }
    .score { border-left: .4em solid var(--_head) }
    .card { border-top: .4em solid var(--_head); outline: .25em solid var(--_board) }
    b { font-style: italic }`,

  board(pen, colors, game) {
    const { width, height } = game;
    box(pen, colors.board, -0.2, -0.2, width + 0.4, height + 0.4);
    pen.fillStyle = colors.grid;
    eachCell(game, (x, y) => pen.fillRect(x + 0.05, y + 0.05, 0.9, 0.9));
    if (game.at({ x: 0, y: 0 }) !== 'wall' || game.edges === 'wrap')
      rim(pen, colors.wall, game, 0.1, 0.06);
  },

  wall(pen, colors) {
    square(pen, colors.wall, 0.9);
    polygon(pen, black(0.16), [0.45, -0.45, 0.45, 0.45, -0.45, 0.45]);
  },

  food(pen, colors) {
    square(pen, colors.food, 0.9);
    polygon(pen, black(0.22), [0, -0.24, 0.24, 0, 0, 0.24, -0.24, 0]);
  },

  body(pen, colors, piece) {
    joinTile(pen, colors.body, piece, 0.27);
    square(pen, colors.body, 0.74);
    if (!piece.isMarked) polygon(pen, black(0.3), [-0.18, -0.2, 0.16, 0, -0.18, 0.2]);
  },

  head(pen, colors, face) {
    square(pen, colors.head, 0.94);
    tileEyes(pen, colors.board, face);
  },
};

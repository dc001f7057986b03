import { black, box, eachCell, polygon, rim } from '../shapes.js';
import type { Pen, Theme } from '../theme.js';
import { joinTile, square, tiled, tileEyes } from '../tiles.js';
import { standard } from './standard.js';

/** A liquid crystal's block: a frame around a dot. */
function block(pen: Pen, paint: string, ground: string): void {
  square(pen, paint, 0.88);
  square(pen, ground, 0.66);
  square(pen, paint, 0.46);
}

/** A yellow handheld with a grey-green screen. */
export const theme: Theme = {
  ...standard,
  ...tiled,
  palette: {
    board: '#b4c49a',
    grid: '#a9b98f',
    wall: '#4d5a40',
    body: '#1f2a1a',
    head: '#1f2a1a',
    shade: 'rgba(160,178,135,0.42)',
    food: '#1f2a1a',
    ink: '#1f2a1a',
    panel: '#c3d1ab',
    accent: '#1f2a1a',
  },
  dark: { board: '#93a67c', grid: '#899c73', wall: '#3b4830', panel: '#a5b78d' },
  margin: 0.8,
  css: `
    .frame { gap: .3em; padding: .45em .4em .55em; isolation: isolate; font-family: var(--snake-font, ui-monospace, Menlo, Consolas, monospace); font-weight: 700 }
    .frame::before {
      content: ""; position: absolute; inset: 2px 0; z-index: -1; margin: auto;
      width: min(100%, max(var(--_play-width) + 3em, 23em));
      border-radius: 1.2em 1.2em 3.6em 1.2em;
      background: linear-gradient(100deg, #ffd84d, #f6bd27);
      box-shadow: inset 0 .25em .2em #fff9, inset 0 -.5em .4em #b9780088;
    }
    [data-layout="wide"] { padding: .2em 0; gap: .5em 0 }
    .frame .score, .frame .hud .best { color: inherit; border: .2em solid #33373f; border-radius: .4em; background: var(--_panel); box-shadow: inset 0 .15em .25em #0004 }
    .card { border-radius: 0; box-shadow: 0 0 0 .2em var(--_ink); padding: .6em }
    .go, .record { border-radius: 0; background: var(--_ink); color: var(--_panel); box-shadow: none }
    .hud button, .pad button { border-radius: 2em; background: #33373f; color: #fff; box-shadow: 0 .2em 0 #14161a }
    .pad { --_key: clamp(2.6em, 5.4cqh, 3.3em); gap: 1.2em }
    .cross { padding: 0; filter: drop-shadow(0 .2em 0 #14161a) }
    .cross::before { content: ""; grid-area: 2 / 2; border: solid #33373f; border-width: .6em; margin: -1px; background: radial-gradient(#22252b 60%, #33373f 65%) }
    .pad .cross button { border-radius: .1em; box-shadow: none }
    .pad .boost { background: #d92c45; box-shadow: 0 .2em 0 #8d1426 }
    .pad .start { height: 2em; rotate: -20deg; align-self: end }
    [data-layout="wide"]::before, [data-layout="side"]::before { width: 100%; border-radius: 1.5em }
    [data-layout="wide"] .pad .start { align-self: center }`,

  board(pen, colors, game) {
    const { width, height } = game;
    box(pen, '#33373f', -0.76, -0.76, width + 1.52, height + 1.52, [0.5, 0.5, 1, 0.5]);
    box(pen, colors.board, -0.32, -0.32, width + 0.64, height + 0.64, 0.12);
    box(pen, black(0.16), -0.32, -0.32, width + 0.64, 0.12);
    rim(pen, colors.body, game, 0.07, 0.06);
    // The blocks that are off still show faintly.
    eachCell(game, (x, y) => {
      pen.save();
      pen.translate(x + 0.5, y + 0.5);
      block(pen, colors.grid, colors.board);
      pen.restore();
    });
  },

  wall(pen, colors) {
    square(pen, colors.board, 0.9);
    for (let dot = 0; dot < 16; dot++) {
      const column = dot % 4;
      const row = dot >> 2;
      if ((column + row) % 2) box(pen, colors.wall, column / 4 - 0.5, row / 4 - 0.5, 0.25, 0.25);
    }
  },

  food(pen, colors) {
    square(pen, colors.board, 0.9);
    const near = 0.15;
    const far = 0.45;
    for (let petal = 0; petal < 4; petal++) {
      pen.rotate(Math.PI / 2);
      polygon(pen, colors.food, [near, -near, far, -near, far, near, near, near]);
    }
  },

  body(pen, colors, piece) {
    joinTile(pen, colors.body, piece, 0.3);
    square(pen, colors.body, 0.7);
    if (piece.isMarked) return;
    box(pen, colors.board, -0.15, -0.21, 0.14, 0.42);
    box(pen, colors.board, -0.15, -0.07, 0.3, 0.14);
  },

  head(pen, colors, face) {
    square(pen, colors.head, 0.94);
    tileEyes(pen, colors.board, face);
  },
};

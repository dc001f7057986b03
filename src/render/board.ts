// The part of the picture that stands still: where the cells lie, the board, and the backdrop.
import type { GameView } from '../engine/index.js';
import type { Look } from './frame.js';
import type { Layer, Layout } from './layer.js';
import type { Pen, Surface, Theme } from './theme.js';

/** The largest layout that fits these pixels. It is larger than them only at one pixel a cell. */
export function fitBoard(game: GameView, theme: Theme, width: number, height: number): Layout {
  const cellFor = (pixels: number, cells: number): number =>
    Math.floor(pixels / (cells + theme.margin * 2));
  const cell = Math.max(1, Math.min(cellFor(width, game.width), cellFor(height, game.height)));
  const margin = Math.floor(cell * theme.margin);
  return {
    cell,
    margin,
    width: game.width * cell + margin * 2,
    height: game.height * cell + margin * 2,
  };
}

export function paintBoard(layer: Layer, game: GameView, { theme, colors }: Look): void {
  theme.board(layer.moveTo({ x: -0.5, y: -0.5 }), colors, game);
  for (let y = 0; y < game.height; y++) {
    for (let x = 0; x < game.width; x++) {
      if (game.at({ x, y }) !== 'wall') continue;
      theme.wall(
        layer.moveTo({ x, y }),
        colors,
        (dx, dy) => game.at({ x: x + dx, y: y + dy }) === 'wall',
      );
    }
  }
}

/** Sizes are in pixels. With no backdrop or no size, the canvas is left with no memory. */
export function paintBackdrop(
  canvas: Surface,
  { theme, colors }: Look,
  width: number,
  height: number,
  cell: number,
): void {
  if (!theme.backdrop || width < 1 || height < 1) {
    canvas.width = canvas.height = 0;
    return;
  }
  canvas.width = width;
  canvas.height = height;
  const pen = canvas.getContext('2d') as Pen;
  pen.scale(cell, cell);
  theme.backdrop(pen, colors, width / cell, height / cell);
}

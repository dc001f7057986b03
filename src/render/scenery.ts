// What is painted once, and stays still.
import type { GameView } from '../engine/index.js';
import type { Look } from './frame.js';
import type { Layer } from './layer.js';
import type { Pen, Surface } from './theme.js';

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

/** Sizes are in pixels. A theme with no backdrop gets a canvas that holds no memory. */
export function paintBackdrop(
  canvas: Surface,
  { theme, colors }: Look,
  width: number,
  height: number,
  cell: number,
): void {
  canvas.width = theme.backdrop ? width : 0;
  canvas.height = theme.backdrop ? height : 0;
  if (!theme.backdrop) return;
  const pen = canvas.getContext('2d') as Pen;
  pen.scale(cell, cell);
  theme.backdrop(pen, colors, width / cell, height / cell);
}

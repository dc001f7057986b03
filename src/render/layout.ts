import type { GameView } from '../engine/index.js';
import type { Theme } from './theme.js';

/** Where the cells lie on the canvases, in device pixels. Whole numbers keep every edge sharp. */
export interface Layout {
  readonly cell: number;
  readonly margin: number;
  readonly width: number;
  readonly height: number;
}

/** The largest layout that fits the room. It is larger than the room only at one pixel a cell. */
export function fitBoard(game: GameView, theme: Theme, width: number, height: number): Layout {
  const cellFor = (room: number, cells: number): number =>
    Math.floor(room / (cells + theme.margin * 2));
  const cell = Math.max(1, Math.min(cellFor(width, game.width), cellFor(height, game.height)));
  const margin = Math.floor(cell * theme.margin);
  return {
    cell,
    margin,
    width: game.width * cell + margin * 2,
    height: game.height * cell + margin * 2,
  };
}

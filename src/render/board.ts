// The part of the picture that stands still: where the cells lie, the board, and the backdrop.
import type { DrawnGame } from './drawn-game.js';
import type { Look } from './frame.js';
import type { Layer, Layout } from './layer.js';
import { type Patch, paintedParts, wholeBoard } from './shapes.js';
import type { Pen, Surface, Theme } from './theme.js';
import { keyOfCell } from './trail.js';

/** More would take a theme too long. Their cells are then a few pixels wide, so they are painted flat. */
const MAX_THEMED_WALLS = 10_000;

/** The largest layout that fits these pixels. It is larger than them only at one pixel a cell. */
export function fitBoard(game: DrawnGame, theme: Theme, width: number, height: number): Layout {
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

/** With a `part`, which lies on the board, what is far from it is left out. */
export function paintBoard(
  layer: Layer,
  game: DrawnGame,
  { theme, colors }: Look,
  part?: Patch,
): void {
  // `at` calls solid items walls too, but they are painted with the pieces.
  const solids = new Set(
    [...game.items, ...game.food].flatMap(({ x, y, isSolid }) => (isSolid ? keyOfCell(x, y) : [])),
  );
  const isWall = (x: number, y: number): boolean =>
    game.at({ x, y }) === 'wall' && !solids.has(keyOfCell(x, y));
  if (part) paintedParts.set(game, part);
  theme.board(layer.moveTo({ x: -0.5, y: -0.5 }), colors, game);
  paintedParts.delete(game);
  const runs = runsOf(part ?? wholeBoard(game), isWall);
  if (runs.reduce((sum, { left, right }) => sum + right - left + 1, 0) > MAX_THEMED_WALLS) {
    layer.coverAll(runs, colors.wall);
    return;
  }
  for (const { left, right, top: y } of runs) {
    for (let x = left; x <= right; x++)
      theme.wall(layer.moveTo({ x, y }), colors, (dx, dy) => isWall(x + dx, y + dy));
  }
}

/** Each row's unbroken stretches of wall. */
function runsOf(part: Patch, isWall: (x: number, y: number) => boolean): Patch[] {
  const runs: Patch[] = [];
  for (let y = part.top; y <= part.bottom; y++) {
    for (let x = part.left; x <= part.right; x++) {
      if (!isWall(x, y)) continue;
      const left = x;
      while (x < part.right && isWall(x + 1, y)) x++;
      runs.push({ left, right: x, top: y, bottom: y });
    }
  }
  return runs;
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

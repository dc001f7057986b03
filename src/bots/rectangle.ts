import type { Cell, GameView } from '../engine/index.js';
import { chooseLayout, type Layout } from './streets/layout.js';
import { NONE } from './streets/streets.js';

/** A part of the board. Its cells are numbered row by row, from 0 at its own top left. */
export interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** `NONE` for a cell outside the rectangle. */
export function indexIn({ left, top, width, height }: Rectangle, { x, y }: Cell): number {
  const isInside = x >= left && x < left + width && y >= top && y < top + height;
  return isInside ? (y - top) * width + x - left : NONE;
}

export function cellIn({ left, top, width }: Rectangle, index: number): Cell {
  return { x: left + (index % width), y: top + Math.floor(index / width) };
}

/** The open cells, if they form one free rectangle around this snake, at least 2×2. */
export function findRectangle(game: GameView, player: number): Rectangle | undefined {
  const { head } = game.snakes[player];
  const countOpenCells = (dx: number, dy: number): number => {
    let count = 0;
    while (isOpen(game, { x: head.x + dx * (count + 1), y: head.y + dy * (count + 1) })) count++;
    return count;
  };
  const left = head.x - countOpenCells(-1, 0);
  const right = head.x + countOpenCells(1, 0);
  const top = head.y - countOpenCells(0, -1);
  const bottom = head.y + countOpenCells(0, 1);
  const width = right - left + 1;
  const height = bottom - top + 1;
  if (width < 2 || height < 2 || width * height !== game.openCells) return undefined;

  const rectangle = { left, top, width, height };
  // Checking each cell is slow on a huge board, and needless if the whole board is open.
  if (game.openCells === game.width * game.height) return rectangle;
  for (let index = 0; index < game.openCells; index++) {
    if (!isOpen(game, cellIn(rectangle, index))) return undefined;
  }
  return rectangle;
}

/** The streets for this rectangle and this snake's body. */
export function layoutFor(game: GameView, player: number, rectangle: Rectangle): Layout {
  const { left, top, width, height } = rectangle;
  const body = game.snakes[player].cells().map(({ x, y }) => ({ x: x - left, y: y - top }));
  const wraps = game.edges === 'wrap' && width === game.width;
  // With an odd number of cells, only a cycle through a wrapping edge can pass them all.
  const allowsRing = wraps && (width * height) % 2 === 1;
  // A body on or beside the ring may lie on no cycle, and a yielding tail can win with twins.
  const avoidsRing = game.tail === 'yields' && body.some(({ y }) => y < 2);
  return chooseLayout(width, height, allowsRing && !avoidsRing, body);
}

function isOpen(game: GameView, cell: Cell): boolean {
  const content = game.at(cell);
  return content !== 'wall' && content !== 'edge' && content !== 'portal';
}

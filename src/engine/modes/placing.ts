// What modes ask before they put something on the board, so that it is fair.
import { EDGE, FREE, PORTAL, WALL } from '../board.js';
import type { MapPiece } from '../options.js';
import type { GameState } from '../state.js';
import type { Item } from '../types.js';

export const allDirections = [0, 1, 2, 3];

/** How many cells are tried for a place. On a crowded board none of them may do. */
export const PLACING_TRIES = 60;

/** The eight cells round one, clockwise from the right, as offsets. */
const ring = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];

/** The cell so far from another, across a wrapping edge too. Past a solid one it is `outside`. */
export function offsetCell(
  { grid, rules }: GameState,
  cell: number,
  dx: number,
  dy: number,
): number {
  const { x, y } = grid.cellAt(cell);
  if (rules.edges === 'solid') return grid.indexOf({ x: x + dx, y: y + dy });
  const wrap = (value: number, size: number): number => ((value % size) + size) % size;
  return grid.indexOf({ x: wrap(x + dx, grid.width), y: wrap(y + dy, grid.height) });
}

export const cellsAround = (game: GameState, cell: number): number[] =>
  ring.map(([dx, dy]) => offsetCell(game, cell, dx, dy));

/** By steps, so that it holds across wrapping edges and portals too. */
export function isNearHead(game: GameState, cell: number, steps: number): boolean {
  const { grid, snakes } = game;
  for (const snake of snakes) if (snake.alive && snake.headCell === cell) return true;
  if (steps === 0 || cell === grid.outside) return false;
  return allDirections.some((direction) =>
    isNearHead(game, grid.neighbour(cell, direction), steps - 1),
  );
}

/** With free ground all round it, a block seals nothing off and makes no dead end. */
export function isInTheOpen({ contents, grid }: GameState, cell: number): boolean {
  const { x, y } = grid.cellAt(cell);
  return ring.every(([dx, dy]) => contents[grid.indexOf({ x: x + dx, y: y + dy })] === FREE);
}

/** Whether a cell will still be in the way once the snakes have moved on. */
export function isBarrier(game: GameState, cell: number): boolean {
  const content = game.obstacleAt(cell);
  return content === WALL || content === EDGE || content === PORTAL;
}

/** Whether a block here leaves a way round it: the barriers that touch it are all in one stretch. */
export function leavesWayRound(game: GameState, cell: number): boolean {
  const around = cellsAround(game, cell);
  if (around.some((other) => game.contents[other] === PORTAL)) return false;
  const barriers = around.map((other) => isBarrier(game, other));
  return barriers.filter((is, index) => is && !barriers[(index + 1) % 8]).length <= 1;
}

/** The fields of an item that goes after so many moves. */
export function lasting({ moves }: GameState, lifetime: number): Pick<Item, 'until' | 'lifetime'> {
  return { until: moves + lifetime, lifetime };
}

/** The moves from one corner of the board to the other, by which times are measured. */
export const crossingMoves = ({ grid }: GameState): number => grid.width + grid.height;

/** The map's pieces of one kind, each with its cell. */
export function piecesOf(game: GameState, kind: MapPiece['kind']): (MapPiece & { cell: number })[] {
  const pieces = game.rules.pieces?.filter((piece) => piece.kind === kind) ?? [];
  return pieces.map((piece) => ({ ...piece, cell: game.grid.indexOf(piece) }));
}

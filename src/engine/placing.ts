// What is asked before something is put on the board, so that it is fair.
import { EDGE, PORTAL, WALL } from './board.js';
import type { GameState } from './state.js';
import { WORK } from './work.js';

/** The eight cells round one, clockwise from the right. */
const RING_ACROSS = [1, 1, 0, -1, -1, -1, 0, 1];
const RING_DOWN = [0, 1, 1, 1, 0, -1, -1, -1];

/** The cell so far from another, across a wrapping edge too. Past a solid one it is `outside`. */
export function offsetCell(game: GameState, cell: number, across: number, down: number): number {
  const { grid } = game;
  const { width, height } = grid;
  const row = grid.rowOf(cell);
  const x = cell - row * width + across;
  const y = row + down;
  if (x >= 0 && x < width && y >= 0 && y < height) return y * width + x;
  if (game.rules.edges === 'solid') return grid.outside;
  return (((y % height) + height) % height) * width + (((x % width) + width) % width);
}

/** By steps, so that it holds across wrapping edges and portals too. Walls are no shelter. */
export function isNearHead(game: GameState, cell: number, steps: number): boolean {
  const { grid, snakes } = game;
  if (cell === grid.outside) return false;
  game.meter?.add(snakes.length * WORK.look);
  const wraps = game.rules.edges === 'wrap';
  const { x, y } = grid.cellAt(cell);
  // With portals there is no formula, so the steps are taken one by one.
  const reach = grid.portals.length > 0 ? 0 : steps;
  for (const { alive, head } of snakes) {
    const across = Math.abs(head.x - x);
    const down = Math.abs(head.y - y);
    const away = wraps
      ? Math.min(across, grid.width - across) + Math.min(down, grid.height - down)
      : across + down;
    if (alive && away <= reach) return true;
  }
  for (let direction = 0; direction < 4 && reach < steps; direction++) {
    if (isNearHead(game, grid.neighbour(cell, direction), steps - 1)) return true;
  }
  return false;
}

/** Whether a cell will still be in the way once the snakes have moved on. */
export function isBarrier(game: GameState, cell: number): boolean {
  const content = game.obstacleAt(cell);
  return content === WALL || content === EDGE || content === PORTAL;
}

/** Whether a block here leaves a way round it: the barriers that touch it are all in one stretch. */
export function leavesWayRound(game: GameState, cell: number): boolean {
  game.meter?.add(RING_ACROSS.length * WORK.look);
  let stretches = 0;
  let wasBarrier = isBarrier(game, offsetCell(game, cell, RING_ACROSS[7], RING_DOWN[7]));
  for (let index = 0; index < 8; index++) {
    const other = offsetCell(game, cell, RING_ACROSS[index], RING_DOWN[index]);
    if (game.contents[other] === PORTAL) return false;
    const isOne = isBarrier(game, other);
    if (isOne && !wasBarrier) stretches++;
    wasBarrier = isOne;
  }
  return stretches <= 1;
}

// The board closes in, ring by ring. When only its middle is left, the longest snake wins.
import { FOOD, FREE, type Grid, SNAKE } from '../board.js';
import { checkFlag } from '../errors.js';
import type { GameState, Mode } from '../state.js';

/** In game time: when the first ring is marked. */
const FIRST_WARNING_MS = 55_000;
/** For so many moves a ring is marked before it closes. Then the next one is. */
const WARNING_MOVES = 32;
/** A cell this near to a head stays open, so that the head has a way out. */
const SAFE_DISTANCE = 2;
/** The narrower side of the middle that never closes, at least. */
const LAST_SIDE = 4;

export interface ShrinkingState {
  /** The next ring to mark, from 0 at the edge. */
  ring: number;
  /** Until the marked ring closes, or the game ends. 0 before the first warning. */
  movesLeft: number;
  marked: readonly number[];
  /** Cells of closed rings that are still under a snake or near a head. */
  overdue: readonly number[];
}

export const shrinking: Mode<boolean, ShrinkingState> = {
  readOption: checkFlag,
  createState: () => ({ ring: 0, movesLeft: 0, marked: [], overdue: [] }),
  isValid: ({ grid }, { ring, movesLeft, marked, overdue }) =>
    [ring, ...marked, ...overdue].every((index) => grid.has(index)) &&
    Number.isInteger(movesLeft) &&
    movesLeft <= WARNING_MOVES,

  finish(game, state) {
    if (game.status !== 'playing' || game.elapsedMs < FIRST_WARNING_MS) return;
    if (state.movesLeft === 1 && state.marked.length === 0) {
      game.end('timeUp');
      return;
    }
    if (state.movesLeft > 1) {
      state.movesLeft--;
    } else {
      state.overdue = [...state.overdue, ...state.marked];
      markNextRing(game, state);
    }
    state.overdue = state.overdue.filter((cell) => !close(game, cell));
  },

  items({ grid, contents }, { marked, overdue, movesLeft }) {
    const warnings = (cells: readonly number[], left: number) =>
      cells
        .filter((cell) => isOpen(contents[cell]))
        .map((cell) => ({ ...grid.cellAt(cell), kind: 'warning', left }));
    return [...warnings(marked, movesLeft / WARNING_MOVES), ...warnings(overdue, 0)];
  },
};

const isOpen = (content: number): boolean =>
  content === FREE || content === FOOD || content >= SNAKE;

/** A ring that is all wall already is passed over. With none left, nothing is marked. */
function markNextRing({ grid, contents }: GameState, state: ShrinkingState): void {
  const rings = Math.floor((Math.min(grid.width, grid.height) - LAST_SIDE) / 2);
  state.movesLeft = WARNING_MOVES;
  state.marked = [];
  while (state.marked.length === 0 && state.ring < rings) {
    state.marked = cellsOfRing(grid, state.ring++).filter((cell) => isOpen(contents[cell]));
  }
}

function cellsOfRing(grid: Grid, ring: number): number[] {
  const [right, bottom] = [grid.width - 1 - ring, grid.height - 1 - ring];
  const cells: number[] = [];
  for (let x = ring; x <= right; x++) {
    cells.push(grid.indexOf({ x, y: ring }), grid.indexOf({ x, y: bottom }));
  }
  for (let y = ring + 1; y < bottom; y++) {
    cells.push(grid.indexOf({ x: ring, y }), grid.indexOf({ x: right, y }));
  }
  return cells;
}

/** Turns a cell into wall if it can now, and returns whether it is closed. */
function close(game: GameState, cell: number): boolean {
  const content = game.contents[cell];
  if (!isOpen(content)) return true;
  if (content >= SNAKE || isNearHead(game, cell)) return false;
  game.addWall(cell);
  return true;
}

/** By steps, so that it holds across wrapping edges and portals too. */
function isNearHead(game: GameState, cell: number, steps = SAFE_DISTANCE): boolean {
  const { grid, snakes } = game;
  if (snakes.some((snake) => snake.alive && snake.headCell === cell)) return true;
  if (steps === 0 || cell === grid.outside) return false;
  return [0, 1, 2, 3].some((direction) =>
    isNearHead(game, grid.neighbour(cell, direction), steps - 1),
  );
}

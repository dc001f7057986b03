// The board closes in, ring by ring. When only its middle is left, the longest snake wins.
import { FOOD, FREE, type Grid, SNAKE } from '../board.js';
import { checkFlag } from '../errors.js';
import type { GameState, Mode } from '../state.js';
import { isNearHead } from './placing.js';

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

  items(game, { marked, overdue, movesLeft }) {
    const warnings = (cells: readonly number[], left: number) =>
      cells
        .filter((cell) => isOpen(game, cell))
        .map((cell) => ({ ...game.grid.cellAt(cell), kind: 'warning', left }));
    return [...warnings(marked, movesLeft / WARNING_MOVES), ...warnings(overdue, 0)];
  },
};

/** A solid item may yet go, so its cell has to close too. */
function isOpen({ contents, placed }: GameState, cell: number): boolean {
  const content = contents[cell];
  return content === FREE || content === FOOD || content >= SNAKE || placed.at(cell) !== undefined;
}

/** A ring that is all wall already is passed over. With none left, nothing is marked. */
function markNextRing(game: GameState, state: ShrinkingState): void {
  const { grid } = game;
  const rings = Math.floor((Math.min(grid.width, grid.height) - LAST_SIDE) / 2);
  state.movesLeft = WARNING_MOVES;
  state.marked = [];
  while (state.marked.length === 0 && state.ring < rings) {
    state.marked = cellsOfRing(grid, state.ring++).filter((cell) => isOpen(game, cell));
  }
}

function cellsOfRing(grid: Grid, ring: number): number[] {
  const right = grid.width - 1 - ring;
  const bottom = grid.height - 1 - ring;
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
  if (!isOpen(game, cell)) return true;
  if (game.contents[cell] >= SNAKE || isNearHead(game, cell, SAFE_DISTANCE)) return false;
  game.addWall(cell);
  return true;
}

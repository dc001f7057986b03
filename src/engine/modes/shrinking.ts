// The board closes in, ring by ring. When only its middle is left, the longest snake wins.
import type { Cell } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import type { GameView, Item, Threat } from '../types.js';
import { isIndex } from './shared.js';

/** In game time: when the first ring is marked. */
const FIRST_WARNING_MS = 55_000;
/** For so many moves a ring is marked before it closes. Then the next one is. */
const WARNING_MOVES = 32;
/** A cell this near to a head stays open, so that the head has a way out. */
const SAFE_DISTANCE = 2;
/** The narrower side of the middle that never closes, at least. */
const LAST_SIDE = 4;

interface ShrinkingState {
  /** The next ring to mark, from 0 at the edge. */
  ring: number;
  /** Until the marked ring closes, or the game ends. 0 before the first warning. */
  movesLeft: number;
  marked: readonly number[];
  /** Cells of closed rings that are still under a snake or near a head. */
  overdue: readonly number[];
}

export const shrinking = defineMode({
  name: 'shrinking',
  version: 1,
  endsEveryGame: true,
  bots: { changes: 'walls', isPlainToSee: true, closing: closingCells },
  state: (): ShrinkingState => ({ ring: 0, movesLeft: 0, marked: [], overdue: [] }),
  isValid(game) {
    const { ring, movesLeft, marked, overdue } = game.state;
    const isInRange = Number.isInteger(movesLeft) && movesLeft <= WARNING_MOVES;
    return isInRange && [ring, ...marked, ...overdue].every((index) => isIndex(game, index));
  },

  finish(game) {
    const { state } = game;
    if (game.elapsedMs < FIRST_WARNING_MS || game.status !== 'playing') return;
    if (state.movesLeft === 1 && state.marked.length === 0) {
      game.end('timeUp');
      return;
    }
    if (state.movesLeft > 1) {
      state.movesLeft--;
    } else {
      state.overdue = [...state.overdue, ...state.marked];
      markNextRing(game);
    }
    if (state.overdue.length > 0)
      state.overdue = state.overdue.filter((index) => !close(game, game.cellAt(index)));
  },

  items(game) {
    const { marked, overdue, movesLeft } = game.state;
    const warnings = (indexes: readonly number[], left: number): Item[] =>
      indexes
        .map((index) => game.cellAt(index))
        .filter((cell) => isOpen(game, cell))
        .map(({ x, y }) => ({ x, y, kind: 'warning', left }));
    return [...warnings(marked, movesLeft / WARNING_MOVES), ...warnings(overdue, 0)];
  },
});

/** A head may come late by as many moves as keep a cell open. */
function closingCells({ items }: GameView): Threat[] {
  return items
    .filter(({ kind }) => kind === 'warning')
    .map(({ x, y, left = 0 }) => ({
      x,
      y,
      inMoves: Math.round(left * WARNING_MOVES) + SAFE_DISTANCE,
    }));
}

/** A solid item may yet go, so its cell has to close too. */
function isOpen(game: ModeGame, cell: Cell): boolean {
  if (game.isFree(cell) || game.at(cell) === 'snake') return true;
  return (game.foodAt(cell) ?? game.itemAt(cell)) !== undefined;
}

/** A ring that is all wall already is passed over. With none left, nothing is marked. */
function markNextRing(game: ModeGame<ShrinkingState>): void {
  const { state } = game;
  const rings = Math.floor((Math.min(game.width, game.height) - LAST_SIDE) / 2);
  state.movesLeft = WARNING_MOVES;
  state.marked = [];
  while (state.marked.length === 0 && state.ring < rings) {
    const open = cellsOfRing(game, state.ring++).filter((cell) => isOpen(game, cell));
    state.marked = open.map((cell) => game.indexOf(cell));
  }
}

function cellsOfRing({ width, height }: ModeGame, ring: number): Cell[] {
  const right = width - 1 - ring;
  const bottom = height - 1 - ring;
  const cells: Cell[] = [];
  for (let x = ring; x <= right; x++) cells.push({ x, y: ring }, { x, y: bottom });
  for (let y = ring + 1; y < bottom; y++) cells.push({ x: ring, y }, { x: right, y });
  return cells;
}

/** Turns a cell into wall if it can now, and returns whether it is closed. */
function close(game: ModeGame, cell: Cell): boolean {
  if (!isOpen(game, cell)) return true;
  if (game.at(cell) === 'snake' || game.isNearHead(cell, SAFE_DISTANCE)) return false;
  game.addWall(cell);
  return true;
}

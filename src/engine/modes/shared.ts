// What several modes have in common.
import { type Cell, type Direction, directions } from '../geometry.js';
import type { Fix } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import type { MapPiece } from '../options.js';

export const isSameCell = (one: Cell, other: Cell | undefined): boolean =>
  one.x === other?.x && one.y === other.y;

export const cellOf = ({ x, y }: Cell): Cell => ({ x, y });

/** So many quarter turns to the right of a direction. */
export const turned = (direction: Direction, quarters: number): Direction =>
  directions[(directions.indexOf(direction) + quarters) % 4];

/** The eight cells round one, clockwise from the right, as offsets. */
export const ring: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
  { x: 0, y: -1 },
  { x: 1, y: -1 },
];

/** Whether a head could enter a cell just now. */
export function isClear(game: ModeGame, cell: Cell | undefined): boolean {
  return game.isFree(cell) || game.at(cell) === 'food';
}

/** The moves from one corner of the board to the other, by which times are measured. */
export const crossingMoves = ({ width, height }: Pick<ModeGame, 'width' | 'height'>): number =>
  width + height;

export function piecesOf(game: ModeGame, kind: string): MapPiece[] {
  const { pieces = [] } = game.rules;
  game.countWork(pieces.length);
  return pieces.filter((piece) => piece.kind === kind);
}

/** For a state from a snapshot, which holds cells as their indexes. */
export const isIndex = ({ width, height }: ModeGame, index: number): boolean =>
  Number.isInteger(index) && index >= 0 && index < width * height;

/** How many offsets are tried for a place near another. On a crowded board none of them may do. */
const NEAR_TRIES = 30;

/** The first answer to random offsets of at most `reach`, across and down. */
export function findNear<T>(
  game: ModeGame,
  stream: number,
  reach: number,
  answer: (across: number, down: number) => T | undefined,
): T | undefined {
  for (let attempt = 0; attempt < NEAR_TRIES; attempt++) {
    const across = game.random(2 * reach + 1, stream, 2 * attempt) - reach;
    const found = answer(across, game.random(2 * reach + 1, stream, 2 * attempt + 1) - reach);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Without it, snakes take their turns by their seats, which in some modes changes the game. */
export const seats: Fix = { affects: ({ rules }) => rules.starts.length > 1 };

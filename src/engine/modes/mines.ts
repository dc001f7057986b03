import { checkFlag } from '../errors.js';
import type { Cell } from '../geometry.js';
import { streamsOf } from '../random.js';
import type { GameState, Mode } from '../state.js';
import {
  cellsAround,
  isNearHead,
  lasting,
  leavesWayRound,
  PLACING_TRIES,
  piecesOf,
} from './placing.js';

export interface MinesState {
  laysMines: boolean;
  /** The cells of the mines whose fuses burn. */
  lit: readonly number[];
}

const STREAMS = streamsOf('mines');
/** A head that goes straight past is clear with a move to spare. */
const FUSE_MOVES = 5;
const SAFE_DISTANCE = 4;

/** The cells in which a mine's blast kills a head: a square of five, less its corners. It stops at the edges. */
export function blastCells({ x, y }: Cell): Cell[] {
  const square = Array.from({ length: 25 }, (_, index) => [
    (index % 5) - 2,
    Math.floor(index / 5) - 2,
  ]);
  return square
    .filter(([dx, dy]) => Math.abs(dx * dy) < 4)
    .map(([dx, dy]) => ({ x: x + dx, y: y + dy }));
}

export const mines: Mode<boolean, MinesState> = {
  readOption: checkFlag,
  pieces: ['mine'],
  createState: (laysMines) => ({ laysMines, lit: [] }),
  isValid: ({ placed }, { lit }) => lit.every((cell) => placed.at(cell)?.kind === 'mine'),

  layPieces(game) {
    for (const { cell } of piecesOf(game, 'mine'))
      game.addItem(cell, { kind: 'mine', isSolid: true });
  },

  /** So that the mode can be seen before the first meal. */
  start(game, { laysMines }) {
    if (laysMines) for (const number of [-1, 0]) layMine(game, number);
  },

  afterMeal(game, { laysMines }, meal) {
    if (laysMines) layMine(game, meal);
  },

  judge(game, { lit }, snake) {
    if (game.placed.at(snake.target)?.kind === 'mine') snake.crash = 'blast';
    for (const cell of lit) {
      const mine = game.placed.at(cell);
      if (mine?.until === snake.moveNumber && isInBlast(game, mine, snake.target))
        snake.crash ??= 'blast';
    }
  },

  move(game, state) {
    for (const snake of game.snakes) {
      if (snake.hasMoved)
        for (const cell of cellsAround(game, snake.headCell)) light(game, state, cell);
    }
  },

  /** A mine that has had its time goes off, and lights those in its blast. */
  afterRemoval(game, state, item) {
    const cell = game.grid.indexOf(item);
    if (!state.lit.includes(cell)) return;
    state.lit = state.lit.filter((other) => other !== cell);
    if (item.until !== game.moves) return;
    game.emitMoment('blast', cell);
    for (const hit of blastCells(item)) light(game, state, game.grid.indexOf(hit));
  },

  /** A fuse starts again for as long as a snake in its blast cannot be steered out of it. */
  spawn(game, { lit }) {
    for (const { alive, restMoves, isSteered, headCell } of game.snakes) {
      if (!alive || (restMoves === 0 && !isSteered)) continue;
      for (const cell of lit) {
        if (isInBlast(game, game.grid.cellAt(cell), headCell))
          game.placed.change(cell, lasting(game, FUSE_MOVES));
      }
    }
  },
};

const isInBlast = ({ grid }: GameState, mine: Cell, cell: number): boolean =>
  blastCells(mine).some((hit) => grid.indexOf(hit) === cell);

function layMine(game: GameState, number: number): void {
  const isFair = (cell: number): boolean =>
    leavesWayRound(game, cell) && !isNearHead(game, cell, SAFE_DISTANCE);
  const cell = game.randomFreeCell(STREAMS + number, PLACING_TRIES, isFair);
  if (cell !== undefined) game.addItem(cell, { kind: 'mine', isSolid: true });
}

function light(game: GameState, state: MinesState, cell: number): void {
  const mine = game.placed.at(cell);
  if (mine?.kind !== 'mine' || mine.until !== undefined) return;
  game.placed.change(cell, lasting(game, FUSE_MOVES));
  state.lit = [...state.lit, cell];
  game.emitMoment('fuse', cell);
}

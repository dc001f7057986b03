// A crate is never deadly and never stuck: pushed against anything, it hops back to open ground.
import { FOOD, FREE } from '../board.js';
import { throwAt } from '../bodies.js';
import { checkFlag } from '../errors.js';
import type { Cell } from '../geometry.js';
import { streamsOf } from '../random.js';
import type { SnakeState } from '../snake.js';
import type { GameState, Mode } from '../state.js';
import type { Item } from '../types.js';
import { cellsAround, isBarrier, offsetCell, PLACING_TRIES, piecesOf } from './placing.js';

export interface CratedFood extends Item {
  /** Where it began, for as long as it is in its crate. Any `mark` opens it. */
  readonly crateHome?: Cell;
}

const STREAMS = streamsOf('crates');
const HOP_STREAMS = streamsOf('crates hop');
/** A mark lies at most so far from its crate, across and down. */
const MARK_REACH = 3;

const isCrate = (food: CratedFood | undefined): boolean => food?.crateHome !== undefined;
const isMark = (game: GameState, cell: number): boolean => game.placed.at(cell)?.kind === 'mark';

/** Whether a crate here can be pushed from any side. */
const hasRoom = (game: GameState, cell: number): boolean =>
  cellsAround(game, cell).every((other) => !isBarrier(game, other));

export const crates: Mode<boolean, { packsFood: boolean; mayBeUneven: boolean }> = {
  readOption: checkFlag,
  clashesWith: 'maze',
  pieces: ['crate', 'mark'],
  fields: { crateHome: 'cell' },
  createState: (packsFood) => ({ packsFood, mayBeUneven: false }),

  layPieces(game) {
    const marks = piecesOf(game, 'mark');
    for (const { cell } of marks) game.addItem(cell, { kind: 'mark' });
    for (const [index, crate] of piecesOf(game, 'crate').entries()) {
      if (index >= marks.length) throwAt('missingMark', 'pieces', crate, 'is a crate with no mark');
      game.addFood(crate.cell, { kind: 'apple' });
      pack(game, crate.cell);
    }
  },

  suitsFood: (game, { packsFood }, cell) => !packsFood || hasRoom(game, cell),

  afterFood(game, { packsFood }, cell, number) {
    if (!packsFood || !hasRoom(game, cell)) return;
    for (let attempt = 0; attempt < PLACING_TRIES; attempt += 2) {
      const [dx, dy] = [0, 1].map(
        (axis) => game.random(STREAMS + number, attempt + axis, 2 * MARK_REACH + 1) - MARK_REACH,
      );
      const mark = offsetCell(game, cell, dx, dy);
      const corner = offsetCell(game, cell, dx, 0);
      if (Math.abs(dx) + Math.abs(dy) < 2 || !game.isVacant(mark)) continue;
      if (!hasRoom(game, mark) || !hasRoom(game, corner)) continue;
      game.addItem(mark, { kind: 'mark' });
      pack(game, cell);
      return;
    }
  },

  aim(game, _state, snake) {
    if (snake.ahead === FOOD && isCrate(game.foods.at(snake.target))) snake.ahead = FREE;
  },

  move(game) {
    for (const snake of game.snakes) {
      if (snake.hasMoved && isCrate(game.foods.at(snake.headCell))) push(game, snake);
    }
  },

  afterRemoval(_game, state, item) {
    if (item.kind === 'mark' || isCrate(item)) state.mayBeUneven = true;
  },

  /** A wall may have taken a crate or a mark. Then one of the others goes too. */
  spawn(game, state) {
    if (!state.mayBeUneven) return;
    const packed = game.food.filter(isCrate);
    const marks = game.placed.list.filter(({ kind }) => kind === 'mark');
    for (const crate of packed.slice(marks.length)) unpack(game, game.grid.indexOf(crate));
    const spare = state.packsFood ? marks.slice(0, Math.max(0, marks.length - packed.length)) : [];
    for (const mark of spare) game.removeItem(game.grid.indexOf(mark));
    state.mayBeUneven = false;
  },
};

function pack(game: GameState, cell: number): void {
  game.foods.change<CratedFood>(cell, { isFixed: true, crateHome: game.grid.cellAt(cell) });
}

function unpack(game: GameState, cell: number): void {
  game.foods.change<CratedFood>(cell, { isFixed: undefined, crateHome: undefined });
  game.emitMoment('unpack', cell);
}

function push(game: GameState, snake: SnakeState): void {
  const from = snake.headCell;
  const beyond = game.grid.neighbour(from, snake.lastDirection);
  if (game.contents[beyond] === FREE && isMark(game, beyond)) {
    game.removeItem(beyond);
    game.shiftFood(from, beyond);
    unpack(game, beyond);
  } else if (game.isVacant(beyond)) {
    game.shiftFood(from, beyond);
    game.emitMoment('push', beyond, snake);
  } else {
    hop(game, from);
  }
}

/** To its home if that is free, or else to open ground. On a board with none, it breaks. */
function hop(game: GameState, from: number): void {
  const crate = game.foods.at(from) as Required<CratedFood>;
  const home = game.grid.indexOf(crate.crateHome);
  const to = game.isVacant(home)
    ? home
    : game.randomFreeCell(HOP_STREAMS + game.moves, PLACING_TRIES, (cell) => hasRoom(game, cell));
  if (to === undefined) {
    game.emit({ type: 'vanish', cell: game.grid.cellAt(from), kind: game.takeFood(from).kind });
  } else {
    game.shiftFood(from, to);
    game.emitMoment('hop', to);
  }
}

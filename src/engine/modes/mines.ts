import type { Cell } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import { streamsOf } from '../random.js';
import type { GameView, Threat } from '../types.js';
import { ring } from './shared.js';

interface MinesState {
  readonly laysMines: boolean;
  /** The cells of the mines whose fuses burn. */
  lit: number[];
}

const STREAMS = streamsOf('mines');
/** A head that goes straight past is clear with a move to spare. */
const FUSE_MOVES = 5;
const SAFE_DISTANCE = 4;

/** Where a mine's blast kills a head: in a square of five, less its corners. It stops at the edges. */
function isInBlast(mine: Cell, { x, y }: Cell): boolean {
  const across = Math.abs(x - mine.x);
  const down = Math.abs(y - mine.y);
  return across <= 2 && down <= 2 && across + down < 4;
}

export const blastOffsets: readonly Cell[] = Array.from({ length: 25 }, (_, index) => ({
  x: (index % 5) - 2,
  y: Math.floor(index / 5) - 2,
})).filter((offset) => isInBlast({ x: 0, y: 0 }, offset));

export const mines = defineMode({
  name: 'mines',
  version: 1,
  pieces: [{ sign: 'M', kind: 'mine', isSolid: true, givesWay: true }],
  causes: ['mine', 'blast'],
  reportedAs: { mine: 'blast' },
  bots: { dangers: comingBlasts },
  state: ({ option }): MinesState => ({ laysMines: option === true, lit: [] }),
  isValid: (game) =>
    game.state.lit.every((cell) => game.itemAt(game.cellAt(cell))?.kind === 'mine'),

  /** So that the mode can be seen before the first meal. */
  start(game) {
    for (const number of [-1, 0]) layMine(game, number);
  },

  afterMeal: (game, _snake, count) => layMine(game, count),

  judge(game, { moveNumber }, to) {
    for (const index of game.state.lit) {
      const cell = game.cellAt(index);
      if (isInBlast(cell, to) && game.itemAt(cell)?.until === moveNumber) return 'blast';
    }
    return undefined;
  },

  afterStep(game, { head }) {
    for (let index = 0; index < ring.length; index++) {
      const { x, y } = ring[index];
      // Most cells are free, which is the quicker question.
      if (!game.isFree({ x: head.x + x, y: head.y + y })) light(game, game.offset(head, x, y));
    }
  },

  /** A mine that has had its time goes off, and lights those in its blast. */
  afterLeaving(game, item) {
    const { state } = game;
    const index = game.indexOf(item);
    game.countWork(state.lit.length);
    if (!state.lit.includes(index)) return;
    state.lit = state.lit.filter((other) => other !== index);
    if (item.until !== game.moves) return;
    game.report('blast', item);
    for (const { x, y } of blastOffsets) light(game, { x: item.x + x, y: item.y + y });
  },

  /** A fuse starts again for as long as a snake in its blast cannot be steered out of it. */
  afterMove(game) {
    for (const index of game.state.lit) {
      const cell = game.cellAt(index);
      const holdsSnake = game.snakes.some(
        (snake) =>
          snake.alive && (snake.restMoves > 0 || snake.isSteered) && isInBlast(cell, snake.head),
      );
      if (holdsSnake) game.changeItem(cell, { lifetime: FUSE_MOVES });
    }
  },
});

function layMine(game: ModeGame<MinesState>, number: number): void {
  if (!game.state.laysMines) return;
  const isFair = (cell: Cell): boolean =>
    game.leavesWayRound(cell) && !game.isNearHead(cell, SAFE_DISTANCE);
  const cell = game.randomCell(isFair, STREAMS + number);
  if (cell) game.addItem(cell, { kind: 'mine', isSolid: true });
}

function light(game: ModeGame<MinesState>, cell: Cell | undefined): void {
  const mine = game.itemAt(cell);
  if (mine?.kind !== 'mine' || mine.until !== undefined) return;
  game.changeItem(mine, { lifetime: FUSE_MOVES });
  game.state.lit.push(game.indexOf(mine));
  game.report('fuse', mine);
}

function comingBlasts(game: GameView): Threat[] {
  return game.items.flatMap(({ x, y, kind, until }) =>
    kind === 'mine' && until !== undefined
      ? blastOffsets.map((offset) => ({
          x: x + offset.x,
          y: y + offset.y,
          inMoves: until - game.moves,
        }))
      : [],
  );
}

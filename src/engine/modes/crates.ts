// A crate is never deadly and never stuck: pushed against anything, it hops back to open ground.
import { throwAt } from '../errors.js';
import { type Cell, directions, offsets, stepsBetween } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame, ModeSnake } from '../mode-game.js';
import { streamsOf } from '../random.js';
import type { Content, GameView, Item, Ways } from '../types.js';
import { cellOf, findNear, ring, seats } from './shared.js';

export interface CratedFood extends Item {
  /** Where it began, for as long as it is in its crate. Any `mark` opens it. */
  readonly crateHome?: Cell;
}

const STREAMS = streamsOf('crates');
const HOP_STREAMS = streamsOf('crates hop');
/** A mark lies at most so far from its crate, across and down. */
const MARK_REACH = 3;
/** What a bot reckons that a push takes, with the way round the crate. */
const MOVES_A_PUSH = 6;

const isCrate = (food: CratedFood | undefined): boolean => food?.crateHome !== undefined;

/** Whether a crate here can be pushed from any side. */
function hasRoom(game: ModeGame, cell: Cell | undefined): boolean {
  return cell !== undefined && ring.every(({ x, y }) => !game.isBarrier(game.offset(cell, x, y)));
}

export const crates = defineMode({
  name: 'crates',
  version: 1,
  clashesWith: ['maze'],
  pieces: [
    { sign: 'T', kind: 'mark' },
    { sign: 'C', kind: 'crate', lay: layCrate },
  ],
  fields: { crateHome: 'cell' },
  fixes: { seats },
  bots: {
    movesToFood: (game, from, food, ways) =>
      isCrate(food) ? movesToPush(game, from, food, ways) : undefined,
  },
  state: ({ option }) => ({ packsFood: option === true, mayBeUneven: false }),

  allowsFood: (game, cell) => !game.state.packsFood || hasRoom(game, cell),

  afterFood(game, cell, number) {
    if (!game.state.packsFood || !hasRoom(game, cell)) return;
    const mark = findNear(game, STREAMS + number, MARK_REACH, (across, down) => {
      const place = game.offset(cell, across, down);
      if (Math.abs(across) + Math.abs(down) < 2 || !game.isVacant(place)) return undefined;
      const corner = game.offset(cell, across, 0);
      return hasRoom(game, place) && hasRoom(game, corner) ? place : undefined;
    });
    if (!mark) return;
    game.addItem(mark, { kind: 'mark' });
    pack(game, cell);
  },

  aim: (game, _snake, to) => (isCrate(game.foodAt(to)) ? { pushesFood: true } : undefined),

  afterStep(game, snake) {
    if (isCrate(game.foodAt(snake.head))) push(game, snake);
  },

  afterLeaving({ state }, item, to) {
    if (!to && (item.kind === 'mark' || isCrate(item))) state.mayBeUneven = true;
  },

  /** A wall may have taken a crate or a mark. Then one of the others goes too. */
  afterMove(game) {
    const { state } = game;
    if (!state.mayBeUneven) return;
    const packed = game.food.filter(isCrate);
    const marks = game.items.filter(({ kind }) => kind === 'mark');
    for (const crate of packed.slice(marks.length)) unpack(game, crate);
    const spare = state.packsFood ? marks.slice(0, Math.max(0, marks.length - packed.length)) : [];
    for (const mark of spare) game.removeItem(mark);
    state.mayBeUneven = false;
  },
});

function layCrate(game: ModeGame, crate: Cell): void {
  if (game.food.length >= game.items.filter(({ kind }) => kind === 'mark').length)
    throwAt('missingMark', 'pieces', crate, 'is a crate with no mark');
  game.addFood(crate);
  pack(game, crate);
}

function pack(game: ModeGame, cell: Cell): void {
  game.changeFood<CratedFood>(cell, { isFixed: true, crateHome: cellOf(cell) });
}

function unpack(game: ModeGame, cell: Cell): void {
  game.changeFood<CratedFood>(cell, { isFixed: undefined, crateHome: undefined });
  game.report('unpack', cell);
}

function push(game: ModeGame, snake: ModeSnake): void {
  const { head } = snake;
  const beyond = game.next(head, snake.heading);
  if (beyond && game.isFree(beyond) && game.itemAt(beyond)?.kind === 'mark') {
    game.removeItem(beyond);
    game.moveFood(head, beyond);
    unpack(game, beyond);
  } else if (game.isVacant(beyond)) {
    game.moveFood(head, beyond);
    game.report('push', beyond, snake);
  } else {
    hop(game, head);
  }
}

/** To its home if that is free, or else to open ground. On a board with none, it breaks. */
function hop(game: ModeGame, from: Cell): void {
  const home = game.foodAt<CratedFood>(from)?.crateHome;
  const to = game.isVacant(home)
    ? home
    : game.randomCell((cell) => hasRoom(game, cell), HOP_STREAMS + game.moves);
  if (to) {
    game.moveFood(from, to);
    game.report('hop', to);
  } else {
    game.removeFood(from);
  }
}

const canStand = (content: Content): boolean => content !== 'wall' && content !== 'edge';

/** To get behind a crate, and push it to the nearest mark. */
function movesToPush(game: GameView, from: Cell, crate: Cell, { steps }: Ways): number {
  let least = Infinity;
  for (const mark of game.items) {
    if (mark.kind !== 'mark') continue;
    const away = stepsBetween(crate, mark);
    // With nowhere to stand, a bump sends it back to open ground.
    least = Math.min(least, steps(from, crate) + (away + 4) * MOVES_A_PUSH);
    for (const direction of directions) {
      const { x, y } = offsets[direction];
      const isNearer = x * (mark.x - crate.x) + y * (mark.y - crate.y) > 0;
      if (!isNearer) continue;
      const behind = { x: crate.x - x, y: crate.y - y };
      if (canStand(game.at(behind)))
        least = Math.min(least, steps(from, behind) + away * MOVES_A_PUSH);
    }
  }
  return least;
}

import { type Cell, type Direction, directions } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import type { Item } from '../types.js';
import { cellOf, isClear, isIndex, isSameCell, seats, turned } from './shared.js';

export interface PairedFood extends Item {
  readonly partner?: Cell;
  /** The same for both. */
  readonly pairNumber?: number;
}

interface WarpState {
  /** The cells of foods that wait for a partner. */
  single: number[];
  pairs: number;
}

/** A snake that has come out somewhere else waits so many moves, for its player to find it. */
const REST_MOVES = 2;

const isBare = (food: Item | undefined): boolean =>
  food !== undefined && !food.isSolid && !food.isFixed;

export const warp = defineMode({
  name: 'warp',
  version: 1,
  foodFactor: 2,
  fields: { partner: 'cell', pairNumber: 'integer' },
  fixes: { seats },
  state: (): WarpState => ({ single: [], pairs: 0 }),
  isValid: (game) =>
    game.state.single.every((index) => isIndex(game, index)) && Number.isInteger(game.state.pairs),

  // With a way on in every direction, nobody comes out facing a wall.
  allowsFood: (game, cell) =>
    directions.every((direction) => !game.isBarrier(game.next(cell, direction))),

  afterFood(game, cell) {
    game.state.single.push(game.indexOf(cell));
  },

  afterLeaving(game, { partner }: PairedFood, to) {
    if (partner && to) {
      game.changeFood<PairedFood>(partner, { partner: cellOf(to) });
    } else if (partner) {
      game.changeFood<PairedFood>(partner, { partner: undefined, pairNumber: undefined });
      game.state.single.push(game.indexOf(partner));
    } else if (game.foodAt(to)) {
      game.state.single.push(game.indexOf(to as Cell));
    }
  },

  aim(game, snake, to) {
    const food = snake.isEating ? game.foodAt<PairedFood>(to) : undefined;
    const exit = isBare(food) ? food?.partner : undefined;
    const isOpen = exit && isBare(game.foodAt(exit)) && hasWayOut(game, exit, snake.facing);
    return isOpen ? { to: exit } : undefined;
  },

  afterFeed(game, snake) {
    const entrance = snake.isEating ? game.next(snake.from, snake.heading) : undefined;
    if (!entrance || isSameCell(entrance, snake.head)) return;
    game.removeFood(entrance);
    game.report('warpIn', entrance, snake);
    game.report('warpOut', snake.head, snake);
    game.rest(snake, REST_MOVES);
  },

  afterMove(game) {
    if (game.state.single.length >= 2) pairUp(game);
  },
});

function pairUp(game: ModeGame<WarpState>): void {
  const { state } = game;
  const waiting = [...new Set(state.single)].filter((index) => {
    const food = game.foodAt<PairedFood>(game.cellAt(index));
    return food !== undefined && !food.partner;
  });
  while (waiting.length >= 2) {
    const [one, other] = waiting.splice(-2).map((index) => game.cellAt(index));
    game.changeFood<PairedFood>(one, { partner: other, pairNumber: state.pairs });
    game.changeFood<PairedFood>(other, { partner: one, pairNumber: state.pairs });
    state.pairs++;
  }
  state.single = waiting;
}

/** A food that is shut in is no exit. Its partner is then eaten where it lies. */
function hasWayOut(game: ModeGame, cell: Cell, heading: Direction): boolean {
  return [0, 1, 3].some((quarters) => isClear(game, game.next(cell, turned(heading, quarters))));
}

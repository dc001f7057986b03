import { type Cell, type Direction, directions } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import type { Item } from '../types.js';
import { crossingMoves } from './shared.js';

/** One that a turn has left works once, and fades in time. A map's stays for good. */
export interface Arrow extends Item {
  readonly direction: Direction;
}

function arrowAt(game: ModeGame, cell: Cell): Arrow | undefined {
  const item = game.itemAt<Arrow>(cell);
  return item?.kind === 'arrow' ? item : undefined;
}

export const arrows = defineMode({
  name: 'arrows',
  version: 1,
  pieces: directions.map((direction, index) => ({ sign: '→↓←↑'[index], kind: 'arrow', direction })),
  causes: ['arrow'],
  fields: { direction: 'shared' },
  // A snake that waits instead of crashing would be held for good by an arrow that points at a crash.
  fixes: { arrowsLetGo: { affects: ({ others }) => others.includes('peaceful') } },
  state: ({ option }) => ({ turnsLeaveArrows: option === true }),
  isValid: ({ items }) =>
    (items as Arrow[]).every(
      ({ kind, direction }) => kind !== 'arrow' || directions.includes(direction),
    ),

  steer(game, snake) {
    const direction = arrowAt(game, snake.head)?.direction;
    const letsGo = direction && game.hasFix('arrowsLetGo') && game.crashAfter(snake, direction);
    return letsGo ? undefined : direction;
  },

  afterStep(game, snake) {
    const { from, heading } = snake;
    const arrow = arrowAt(game, from);
    if (arrow) {
      if (arrow.direction === heading) game.report('arrow', from, snake);
      if (arrow.until !== undefined) game.removeItem(from);
    } else if (game.state.turnsLeaveArrows && heading !== from.heading) {
      if (game.itemAt(from) || game.foodAt(from)) return;
      const lifetime = snake.length + 2 * crossingMoves(game);
      game.addItem<Arrow>(from, { kind: 'arrow', direction: heading, lifetime });
    }
  },
});

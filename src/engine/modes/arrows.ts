import { checkFlag } from '../errors.js';
import { type Direction, directions } from '../geometry.js';
import type { GameState, Mode } from '../state.js';
import type { Item } from '../types.js';
import { crossingMoves, lasting, piecesOf } from './placing.js';

/** One that a turn has left works once, and fades in time. A map's stays for good. */
export interface Arrow extends Item {
  readonly direction: Direction;
}

function arrowAt(game: GameState, cell: number): Arrow | undefined {
  const item = game.placed.at<Arrow>(cell);
  return item?.kind === 'arrow' ? item : undefined;
}

export const arrows: Mode<boolean, { turnsLeaveArrows: boolean }> = {
  readOption: checkFlag,
  pieces: ['arrow'],
  fields: { direction: 'direction' },
  createState: (turnsLeaveArrows) => ({ turnsLeaveArrows }),

  layPieces(game) {
    for (const { cell, direction = 'right' } of piecesOf(game, 'arrow'))
      game.addItem<Arrow>(cell, { kind: 'arrow', direction });
  },

  /** An arrow that points straight back has no hold. */
  steer(game, _state, snake) {
    const direction = directions.indexOf(arrowAt(game, snake.headCell)?.direction as Direction);
    return direction >= 0 && snake.mayTurn(direction) ? direction : undefined;
  },

  move(game, { turnsLeaveArrows }) {
    for (const snake of game.snakes) {
      if (!snake.hasMoved) continue;
      const { fromCell, heading } = snake;
      const arrow = arrowAt(game, fromCell);
      if (arrow) {
        if (arrow.direction === heading) game.emitMoment('arrow', fromCell, snake);
        if (arrow.until !== undefined) game.removeItem(fromCell);
      } else if (turnsLeaveArrows && snake.lastDirection !== snake.fromDirection) {
        if (game.placed.at(fromCell) || game.foods.at(fromCell)) continue;
        const lifetime = snake.length + 2 * crossingMoves(game);
        game.addItem<Arrow>(fromCell, {
          kind: 'arrow',
          direction: heading,
          ...lasting(game, lifetime),
        });
      }
    }
  },
};

import { SNAKE } from '../board.js';
import { checkFlag } from '../errors.js';
import type { SnakeState } from '../snake.js';
import type { GameState, Mode } from '../state.js';

export const gaps: Mode = {
  readOption: checkFlag,

  start(game) {
    for (const snake of game.snakes) {
      for (let index = 1; index < snake.length; index++) openIfOdd(game, snake, index);
    }
  },

  move(game) {
    for (const snake of game.snakes) {
      if (!snake.hasMoved) continue;
      if (snake.length > 1) openIfOdd(game, snake, 1);
      const isBeside = (turn: number): boolean =>
        game.contents[game.grid.neighbour(snake.headCell, (snake.lastDirection + turn) % 4)] >=
        SNAKE;
      if (isBeside(1) && isBeside(3)) game.emitMoment('thread', snake.headCell, snake);
    }
  },
};

/** Counted along the snake's whole way, so that a gap stays on its cell and can be aimed at. */
function openIfOdd(game: GameState, snake: SnakeState, index: number): void {
  if ((snake.distance - index) % 2 === 0) return;
  game.vacate(snake, index);
  snake.setGap(index, true);
}

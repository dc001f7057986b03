import type { Direction } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame, ModeSnake } from '../mode-game.js';
import { turned } from './shared.js';

export const gaps = defineMode({
  name: 'gaps',
  version: 1,

  start(game) {
    for (const snake of game.snakes) {
      for (let index = 1; index < snake.length; index++) openIfOdd(game, snake, index);
    }
  },

  afterStep(game, snake) {
    if (snake.length > 1) openIfOdd(game, snake, 1);
    const right = turned(snake.heading, 1);
    if (hasBodyOn(game, snake, right) && hasBodyOn(game, snake, turned(right, 2)))
      game.report('thread', snake.head, snake);
  },
});

const hasBodyOn = (game: ModeGame, { head }: ModeSnake, side: Direction): boolean =>
  game.at(game.next(head, side)) === 'snake';

/** Counted along the snake's whole way, so that a gap stays on its cell and can be aimed at. */
function openIfOdd(game: ModeGame, snake: ModeSnake, index: number): void {
  if ((snake.distance - index) % 2 !== 0) game.makeGap(snake, index);
}

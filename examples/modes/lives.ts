// Spare lives: a crash costs one, and the snake waits a moment for its player. `lives.with(5)` gives five.
import { defineMode } from 'snake-arcade';

export default defineMode({
  name: 'lives',
  version: 1,
  isForOnePlayer: true,
  readOption(value = 2): number {
    if (typeof value === 'number' && Number.isInteger(value) && value > 0) return value;
    throw new Error(`lives must be a whole number above 0, not ${value}`);
  },
  state: (game) => ({ spare: game.option ?? 0 }),

  rescue(game, snake) {
    if (game.state.spare === 0) return false;
    game.state.spare--;
    game.rest(snake, 8);
    game.report('lifeLost', snake.head, snake);
    return true;
  },
});

import { type Direction, directions, opposite } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame, ModeSnake } from '../mode-game.js';
import { isClear } from './shared.js';

/** The crashes that only say that something is in the way. */
const blocks: readonly (string | undefined)[] = ['edge', 'wall', 'self', 'twin'];

export const peaceful = defineMode({
  name: 'peaceful',
  version: 1,
  isForOnePlayer: true,
  bots: { changes: 'nothing' },

  rescue: () => true,

  finish(game) {
    const snake = game.snakes[0];
    const { heading } = snake;
    // Straight on is mostly safe, and saves the other trials.
    if (game.status !== 'playing' || game.crashAfter(snake, heading) === undefined) return;
    const turns = directions.filter((turn) => turn !== opposite(heading));
    if (turns.every((turn) => game.crashAfter(snake, turn) !== undefined))
      game.end('stuck', [], findCause(game, snake, turns));
  },
});

/** What leaves a snake no safe turn though it has a free cell beside it, such as hunger or an arrow under its head. */
function findCause(game: ModeGame, snake: ModeSnake, turns: Direction[]): string | undefined {
  const free = turns.filter((turn) => isClear(game, game.next(snake.head, turn)));
  if (free.length === 0) return undefined;
  const crashes = free.map((turn) => game.crashAfter(snake, turn));
  const isOnArrow = game.itemAt(snake.head)?.kind === 'arrow';
  return crashes.find((crash) => !blocks.includes(crash)) ?? (isOnArrow ? 'arrow' : undefined);
}

import { type Direction, directions } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame, ModeSnake } from '../mode-game.js';
import { turned } from './shared.js';

/** The snake waits so many moves, for its player to find the new head. */
const REST_MOVES = 4;

export const flip = defineMode({
  name: 'flip',
  version: 1,

  afterFeed(game, snake) {
    if (!snake.isEating || !mayFlip(game, snake)) return;
    game.reverse(snake);
    game.face(snake, freeDirection(game, snake));
    game.rest(snake, REST_MOVES);
    game.report('flip', snake.head, snake);
  },
});

/** Straight on if that is free, so that a player who does nothing does not crash at once. */
function freeDirection(game: ModeGame, { head, heading }: ModeSnake): Direction {
  const isFree = (direction: Direction): boolean => {
    const cell = game.next(head, direction);
    return game.isFree(cell) || game.foodAt(cell) !== undefined;
  };
  return [heading, turned(heading, 1), turned(heading, 3)].find(isFree) ?? heading;
}

/** A tail that is shut in stays a tail, and so does a gap that something else lies on. */
function mayFlip(game: ModeGame, snake: ModeSnake): boolean {
  const tail = snake.segment(snake.length - 1);
  if (tail.isGap && !game.isVacant(tail)) return false;
  const towardsBody = snake.segment(Math.max(0, snake.length - 2)).heading;
  return directions.some((way) => way !== towardsBody && game.isFree(game.next(tail, way)));
}

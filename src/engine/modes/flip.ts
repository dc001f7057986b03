import { FOOD, FREE } from '../board.js';
import { checkFlag } from '../errors.js';
import type { SnakeState } from '../snake.js';
import type { GameState, Mode } from '../state.js';
import { allDirections } from './placing.js';

/** The snake waits so many moves, for its player to find the new head. */
const REST_MOVES = 4;

export const flip: Mode = {
  readOption: checkFlag,

  feed(game) {
    for (const snake of game.snakes) {
      if (!snake.hasEaten || !mayFlip(game, snake)) continue;
      snake.reverse();
      snake.setGap(0, false);
      game.contents[snake.headCell] = snake.mark;
      snake.nextDirection = freeDirection(game, snake);
      snake.restMoves = REST_MOVES;
      game.emitMoment('flip', snake.headCell, snake);
    }
  },
};

/** Straight on if that is free, so that a player who does nothing does not crash at once. */
function freeDirection(
  { contents, grid }: GameState,
  { headCell, lastDirection }: SnakeState,
): number {
  const choices = [0, 1, 3].map((turn) => (lastDirection + turn) % 4);
  return (
    choices.find((direction) => contents[grid.neighbour(headCell, direction)] <= FOOD) ??
    lastDirection
  );
}

/** A tail that is shut in stays a tail, and so does a gap that something else lies on. */
function mayFlip(game: GameState, snake: SnakeState): boolean {
  const { tailCell, length } = snake;
  if (snake.isGap(length - 1) && !game.isVacant(tailCell)) return false;
  const towardsBody = snake.directionAt(Math.max(0, length - 2));
  return allDirections.some(
    (direction) =>
      direction !== towardsBody && game.contents[game.grid.neighbour(tailCell, direction)] === FREE,
  );
}

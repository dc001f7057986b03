import { FOOD } from '../board.js';
import { checkFlag } from '../errors.js';
import type { SnakeState } from '../snake.js';
import type { GameState, Mode } from '../state.js';
import type { Crash, Obstacle } from '../types.js';
import { allDirections } from './placing.js';

/** The crashes that only say that something is in the way. */
const blocks: readonly (Crash | undefined)[] = ['edge', 'wall', 'self', 'twin'];

export const peaceful: Mode = {
  readOption: checkFlag,
  isForOnePlayer: true,

  collide({ snakes: [snake] }) {
    snake.waits ||= snake.crash !== undefined;
    snake.crash = undefined;
    snake.stoppedBy = undefined;
  },

  finish(game) {
    const [snake] = game.snakes;
    const turns = allDirections.filter((turn) => snake.mayTurn(turn));
    const hasWayOut = turns.some((turn) => game.crashAfterTurn(snake, turn) === undefined);
    if (hasWayOut || game.status !== 'playing') return;
    snake.stoppedBy = findCause(game, snake, turns);
    game.end('stuck', []);
  },
};

/** What leaves a snake no safe turn though it has a free cell beside it, such as hunger or an arrow under its head. */
function findCause(game: GameState, snake: SnakeState, turns: number[]): Obstacle | undefined {
  const isFree = (turn: number): boolean =>
    game.obstacleAt(game.grid.neighbour(snake.headCell, turn)) <= FOOD;
  if (!turns.some(isFree)) return undefined;
  const crashes = turns.filter(isFree).map((turn) => game.crashAfterTurn(snake, turn));
  const isOnArrow = game.placed.at(snake.headCell)?.kind === 'arrow';
  return crashes.find((crash) => !blocks.includes(crash)) ?? (isOnArrow ? 'arrow' : undefined);
}

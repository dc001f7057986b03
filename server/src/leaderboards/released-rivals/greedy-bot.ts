// The campaign's rivals of release 0.2.0, kept so that the judge can check wins against them.
// Nothing in this folder may change a move. It covers only the modes of the levels with rivals.

import { needsLookahead, warningsOf } from '../../../../src/bots/advice.js';
import { createRandom } from '../../../../src/bots/random.js';
import {
  type Bot,
  type Direction,
  directions,
  type GameView,
  type Pilot,
} from '../../../../src/engine/index.js';
import {
  BLOCKED,
  backwardOf,
  cellToIndex,
  directionOfStep,
  foodCellsOf,
  Grid,
  oppositeIndex,
} from './grid.js';
import { Lookahead } from './lookahead.js';

interface GreedyOptions {
  /** The chance, on each move, that it ignores the food and goes straight on. */
  readonly goStraightChance: number;
  /** The chance that it then goes straight on even into a crash. */
  readonly skipSafetyChance: number;
  /** Whether it keeps out of dead ends, away from longer heads, and off cells that are marked to close. */
  readonly isWary: boolean;
}

// A safe move scores from 0 to 1 at random, or `TOWARDS_FOOD`, less its penalty.
const TOWARDS_FOOD = 2;
/** No more than `TOWARDS_FOOD` leads by, so that it still fetches a food from a marked cell. */
const MARKED_PENALTY = 1;
const HEAD_ON_PENALTY = 16;
const DEAD_END_PENALTY = 32;
/** For a move after which the lookahead finds no way to survive. */
const DOOMED_PENALTY = 24;
/** The most that a dead end's penalty is reduced by, so that the largest one is chosen. */
const DEAD_END_ROOM_BONUS = 4;

const bestOf = (scores: number[]): number => scores.indexOf(Math.max(...scores));

/** Takes a shortest path to food, found by breadth-first search or a `Lookahead` on every move. It never attacks. */
function createGreedyBot(game: GameView, player: number, options: GreedyOptions): Pilot {
  const grid = new Grid(game);
  const random = createRandom(player);
  const snake = game.snakes[player];
  const lookahead = needsLookahead(game) ? new Lookahead(game, player, grid) : undefined;

  function risksHeadOn(cell: number): boolean {
    return game.snakes.some((rival) => {
      if (rival === snake || !rival.alive || rival.length < snake.length) return false;
      return grid.neighboursOf(cellToIndex(game, rival.head)).includes(cell);
    });
  }

  /** Flood fill: counts the unmarked cells in reach after a step, until the snake would fit. */
  function roomAfter(cell: number, direction: number): number {
    let room = grid.isMarked(cell) ? 0 : 1;
    grid.breadthFirstSearch(cell, oppositeIndex(direction), (reached) => {
      if (!grid.isMarked(reached)) room++;
      return room >= snake.length;
    });
    return room;
  }

  function penaltyFor(cell: number, direction: number): number {
    if (options.isWary) {
      const room = roomAfter(cell, direction);
      if (room < snake.length)
        return DEAD_END_PENALTY - DEAD_END_ROOM_BONUS * (room / snake.length);
    }
    if (options.isWary && risksHeadOn(cell)) return HEAD_ON_PENALTY;
    return grid.isMarked(cell) ? MARKED_PENALTY : 0;
  }

  function goesStraight(): boolean {
    if (random() >= options.goStraightChance) return false;
    const ahead = game.next(snake.head, snake.heading);
    if (ahead && grid.isMarked(cellToIndex(game, ahead))) return false;
    return game.isSafe(snake.heading, player) || random() < options.skipSafetyChance;
  }

  function stepToFood(head: number): number | undefined {
    const path = grid.pathToFood(head, backwardOf(snake.heading), foodCellsOf(game));
    return path.length > 0 ? directionOfStep(path[0]) : undefined;
  }

  function next(): Direction {
    // The flood fills start one move from now.
    if (options.isWary) grid.setWarnings(warningsOf(game), 1);
    if (goesStraight()) return snake.heading;
    grid.update();
    const head = cellToIndex(game, snake.head);
    const ratings = lookahead?.rate();
    const towardsFood = ratings
      ? bestOf(ratings.map(({ worth }) => worth + random() / 100))
      : stepToFood(head);
    const scores = directions.map((direction, index) => {
      if (!game.isSafe(direction, player)) return -Infinity;
      const score = index === towardsFood ? TOWARDS_FOOD : random();
      const doom = ratings?.[index].survives === false ? DOOMED_PENALTY : 0;
      const cell = grid.neighbour(head, index);
      // A snake that waits, or is steered by a mode, survives a turn towards a wall.
      return score - doom - (cell === BLOCKED ? DEAD_END_PENALTY : penaltyFor(cell, index));
    });
    return directions[bestOf(scores)];
  }

  return { next };
}

const greedy =
  (options: GreedyOptions): Bot =>
  (game, player = 0) =>
    createGreedyBot(game, player, options);

export const releasedRivals = {
  easy: greedy({ goStraightChance: 0.45, skipSafetyChance: 0.2, isWary: false }),
  normal: greedy({ goStraightChance: 0.1, skipSafetyChance: 0, isWary: true }),
};

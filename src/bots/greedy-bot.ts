import { type Direction, directions, type GameView, type Pilot } from '../engine/index.js';
import {
  backwardOf,
  cellToIndex,
  directionOfStep,
  foodCellsOf,
  Grid,
  oppositeIndex,
} from './grid.js';
import { createRandom } from './random.js';

export interface GreedyOptions {
  /** The chance, on each move, that it ignores the food and goes straight on. */
  readonly goStraightChance: number;
  /** The chance that it then goes straight on even into a crash. */
  readonly skipSafetyChance: number;
  /** Whether it keeps out of spaces that are too small for it. */
  readonly avoidsDeadEnds: boolean;
  /** Whether it keeps off cells that a snake at least as long could enter next. */
  readonly avoidsHeads: boolean;
}

// A safe move scores from 0 to 1 at random, or `TOWARDS_FOOD`, less its penalty.
const TOWARDS_FOOD = 2;
const HEAD_ON_PENALTY = 16;
const DEAD_END_PENALTY = 32;
/** The most that a dead end's penalty is reduced by, so that the largest one is chosen. */
const DEAD_END_ROOM_BONUS = 4;

/** Takes a shortest path to food, found by breadth-first search on every move. It never attacks. */
export function createGreedyBot(game: GameView, player: number, options: GreedyOptions): Pilot {
  const grid = new Grid(game);
  const random = createRandom(player);
  const snake = game.snakes[player];

  function risksHeadOn(cell: number): boolean {
    return game.snakes.some((rival) => {
      if (rival === snake || !rival.alive || rival.length < snake.length) return false;
      return grid.neighboursOf(cellToIndex(game, rival.head)).includes(cell);
    });
  }

  /** Flood fill: counts the cells in reach after a step, and stops once the snake would fit. */
  function roomAfter(cell: number, direction: number): number {
    let room = 1;
    grid.breadthFirstSearch(cell, oppositeIndex(direction), () => {
      room++;
      return room >= snake.length;
    });
    return room;
  }

  function penaltyFor(cell: number, direction: number): number {
    if (options.avoidsDeadEnds) {
      const room = roomAfter(cell, direction);
      if (room < snake.length)
        return DEAD_END_PENALTY - DEAD_END_ROOM_BONUS * (room / snake.length);
    }
    return options.avoidsHeads && risksHeadOn(cell) ? HEAD_ON_PENALTY : 0;
  }

  function goesStraight(): boolean {
    if (random() >= options.goStraightChance) return false;
    return game.isSafe(snake.heading, player) || random() < options.skipSafetyChance;
  }

  function next(): Direction {
    if (goesStraight()) return snake.heading;
    grid.update();
    const head = cellToIndex(game, snake.head);
    const path = grid.pathToFood(head, backwardOf(snake.heading), foodCellsOf(game));
    const towardsFood = path.length > 0 ? directionOfStep(path[0]) : undefined;
    const scores = directions.map((direction, index) => {
      if (!game.isSafe(direction, player)) return -Infinity;
      const score = index === towardsFood ? TOWARDS_FOOD : random();
      return score - penaltyFor(grid.neighbour(head, index), index);
    });
    return directions[scores.indexOf(Math.max(...scores))];
  }

  return { next };
}

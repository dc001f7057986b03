import { type Cell, directions, type GameView, type Snake } from '../engine/index.js';
import {
  backwardOf,
  cellToIndex,
  directionOfStep,
  foodCellsOf,
  type Grid,
  indexToCell,
  manhattanDistance,
} from './grid.js';

// Bonuses are in the units of `MinimaxBot`'s scores. All are far below the penalty for a trap.
/** For the snake that is nearest to the food. It outweighs the space lost by leaving the middle. */
const NEAREST_BONUS = 25;
const BONUS_PER_HUNGRY_MOVE = 0.5;
const MAX_BONUS = 60;
/** Once no snake has eaten for this many moves, every snake gets hungry. */
const PATIENCE_MOVES = 20;
/** Two snakes of one length block a food for as long as both go for it, so one must give way. */
const GIVE_WAY_CHANCE = 0.2;
/** A food is contested when two heads are this near to it. */
const CONTEST_DISTANCE = 3;
/** Beyond this distance it heads straight for a food, since a search would take too long. */
const MAX_SEARCH_DISTANCE = 60;

export interface FoodStep {
  readonly direction: number;
  /** What to add to the score of a step in that direction. */
  readonly bonus: number;
}

/** Counts the moves since any snake last ate. It has to be asked on every move. */
export class MealClock {
  private readonly game: GameView;
  /** Of all snakes together. */
  private meals = 0;
  private lastMealMove = 0;

  constructor(game: GameView) {
    this.game = game;
  }

  movesSinceMeal(): number {
    const { game } = this;
    const meals = game.snakes.reduce((sum, snake) => sum + snake.meals, 0);
    if (meals !== this.meals) {
      this.meals = meals;
      this.lastMealMove = game.moves;
    }
    return game.moves - this.lastMealMove;
  }
}

/**
 * Draws a `MinimaxBot` to food. By its search alone, a step away from the middle costs more space
 * than a distant food is worth, so bots that all think so would circle there for ever.
 */
export class Appetite {
  private readonly game: GameView;
  private readonly snake: Snake;
  private readonly grid: Grid;
  private readonly random: () => number;
  private readonly mealClock: MealClock;

  constructor(game: GameView, player: number, grid: Grid, random: () => number) {
    this.game = game;
    this.snake = game.snakes[player];
    this.grid = grid;
    this.random = random;
    this.mealClock = new MealClock(game);
  }

  /** The first step to the nearest food, if one is in reach. The grid must be up to date. */
  stepToFood(): FoodStep | undefined {
    const hungryMoves = Math.max(0, this.mealClock.movesSinceMeal() - PATIENCE_MOVES);
    const target = this.findTarget();
    if (!target) return undefined;
    const nearestBonus = this.isNearestTo(target.food) ? NEAREST_BONUS : 0;
    const bonus = Math.min(MAX_BONUS, nearestBonus + hungryMoves * BONUS_PER_HUNGRY_MOVE);
    const givesWay =
      hungryMoves > 0 && this.isContested(target.food) && this.random() < GIVE_WAY_CHANCE;
    return { direction: target.direction, bonus: givesWay ? -bonus : bonus };
  }

  private findTarget(): { food: Cell; direction: number } | undefined {
    const { game, grid } = this;
    const { head, heading } = this.snake;
    const distanceTo = (food: Cell): number => manhattanDistance(head, food);
    const [nearest] = [...game.food].sort((a, b) => distanceTo(a) - distanceTo(b));
    if (nearest && distanceTo(nearest) > MAX_SEARCH_DISTANCE)
      return { food: nearest, direction: directionTowards(head, nearest) };

    const path = grid.pathToFood(cellToIndex(game, head), backwardOf(heading), foodCellsOf(game));
    if (path.length === 0) return undefined;
    const food = indexToCell(game, grid.neighbours[path[path.length - 1]]);
    return { food, direction: directionOfStep(path[0]) };
  }

  /** At the same distance, the longer snake counts as nearer, since it wins a head-on crash. */
  private isNearestTo(food: Cell): boolean {
    const { game, snake } = this;
    const distance = manhattanDistance(snake.head, food);
    return game.snakes.every((rival) => {
      const lead = manhattanDistance(rival.head, food) - distance;
      return !rival.alive || lead > 0 || (lead === 0 && snake.length >= rival.length);
    });
  }

  private isContested(food: Cell): boolean {
    const isClose = ({ alive, head }: Snake): boolean =>
      alive && manhattanDistance(head, food) <= CONTEST_DISTANCE;
    return isClose(this.snake) && this.game.snakes.filter(isClose).length > 1;
  }
}

/** Along the axis with further to go. */
function directionTowards(from: Cell, to: Cell): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (Math.abs(dx) > Math.abs(dy)) return directions.indexOf(dx > 0 ? 'right' : 'left');
  return directions.indexOf(dy > 0 ? 'down' : 'up');
}

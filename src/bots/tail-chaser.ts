import {
  type Cell,
  type Direction,
  directions,
  type GameView,
  type Threat,
} from '../engine/index.js';
import {
  backwardOf,
  bodyOf,
  cellOfStep,
  cellToIndex,
  directionOfStep,
  foodCellsOf,
  Grid,
  indexToCell,
  oppositeIndex,
  stepFrom,
} from './grid.js';
import { createRandom } from './random.js';

/** With walls closing in, a meal must leave the tail at most so far behind: a cell that near to a head stays open. */
const CRAMPED_SAFETY = 2;

// Hunger is the number of moves since the last meal, divided by the number of open cells.
/** Above this hunger it takes a food even if that traps it, so that every game ends. */
const TAKE_RISK_HUNGER = 4;
/** Above this hunger no food is in reach, so it walks at random until something changes. */
const RANDOM_WALK_HUNGER = 6;
/** A closing board is cramped once it has less room than this many times the snake's length. */
const CRAMPED_LENGTHS = 3;

/**
 * Plays on any board, with no guarantee. It takes a shortest path to food if it could still reach
 * its tail afterwards. Otherwise it follows its tail by a long route.
 */
export class TailChaser {
  private readonly game: GameView;
  private readonly player: number;
  private readonly grid: Grid;
  private readonly random: () => number;
  /** A stack: the next step is the last entry. */
  private plannedSteps: number[] = [];
  private warnings: readonly Threat[] = [];
  private lastLength = 0;
  private lastMealMove = 0;

  constructor(game: GameView, player: number) {
    this.game = game;
    this.player = player;
    this.grid = new Grid(game);
    this.random = createRandom(player);
  }

  /** `warnings` are the cells that are marked to close. */
  next(warnings: readonly Threat[]): Direction {
    const { game, player, grid } = this;
    const snake = game.snakes[player];
    const wallsChanged = grid.updateWalls();
    if (wallsChanged || snake.length !== this.lastLength) {
      this.lastLength = snake.length;
      this.lastMealMove = game.moves;
      this.plannedSteps = [];
    }
    this.warnings = warnings;
    // A plan may be overtaken by the closing cells, so none is kept while any are marked.
    if (warnings.length > 0 || !this.canFollowPlan())
      this.plannedSteps = this.chooseSteps().reverse();
    const step = this.plannedSteps.pop();
    return step === undefined ? snake.heading : directions[directionOfStep(step)];
  }

  plan(): Cell[] {
    const { game, grid } = this;
    return this.plannedSteps.map((step) => indexToCell(game, grid.neighbours[step])).reverse();
  }

  private canFollowPlan(): boolean {
    const { game, player } = this;
    const step = this.plannedSteps.at(-1);
    return (
      step !== undefined &&
      cellOfStep(step) === cellToIndex(game, game.snakes[player].head) &&
      game.isSafe(directions[directionOfStep(step)], player)
    );
  }

  /** The whole path to a food, or else a single step. */
  private chooseSteps(): number[] {
    const { game, player, grid } = this;
    const body = bodyOf(game, player);
    const foods = foodCellsOf(game);
    const hunger = (game.moves - this.lastMealMove) / game.openCells;
    grid.setBodies([body]);
    grid.setWarnings(this.warnings);
    const path = grid.pathToFood(body[0], backwardOf(game.snakes[player].heading), foods);
    const isWorthTaking = path.length > 0 && this.mayEat(body, path, hunger);
    return isWorthTaking ? path : this.chaseTail(body, foods, hunger);
  }

  private mayEat(body: number[], path: number[], hunger: number): boolean {
    const wins = body.length + 1 === this.game.openCells;
    const isCramped = this.isCramped();
    if (wins || (hunger > TAKE_RISK_HUNGER && !isCramped)) return true;
    const safety = this.safetyAfter(body, path, true);
    return safety > 0 && (!isCramped || safety <= CRAMPED_SAFETY);
  }

  /** Whether the board is closing in on the snake. Only a head right behind its tail is safe then. */
  private isCramped(): boolean {
    const { game, warnings } = this;
    const roomLeft = game.openCells - warnings.length;
    return warnings.length > 0 && roomLeft < game.snakes[this.player].length * CRAMPED_LENGTHS;
  }

  /**
   * The step that leaves the longest route to the tail, or the shortest if the snake is cramped.
   * Empty if every step crashes.
   */
  private chaseTail(body: number[], foods: ReadonlySet<number>, hunger: number): number[] {
    const { game, player, grid } = this;
    let best: number[] = [];
    let bestScore = -Infinity;
    directions.forEach((direction, index) => {
      if (!game.isSafe(direction, player)) return;
      const step = stepFrom(body[0], index);
      const eats = foods.has(grid.neighbours[step]);
      const safety = hunger > RANDOM_WALK_HUNGER ? 0 : this.safetyAfter(body, [step], eats);
      // Noise, growing with hunger, breaks loops in which the food is never safe to take.
      const noise = this.random();
      let score: number;
      if (safety <= 0) score = safety - noise / 2;
      else if (this.isCramped()) score = 1 / (safety + noise / 2);
      else score = safety * (1 + noise * hunger * 4);
      if (score > bestScore) {
        best = [step];
        bestScore = score;
      }
    });
    return best;
  }

  /**
   * Scores the position after these steps. If the head can reach a cell that the body has left, it
   * can circle for ever, and the score is the moves to that cell. Every trap scores below 0, a
   * larger one higher.
   */
  private safetyAfter(body: number[], steps: number[], eats: boolean): number {
    const { grid } = this;
    const entered = steps.map((step) => grid.neighbours[step]).reverse();
    const length = eats ? body.length + 1 : body.length;
    const newBody = entered.concat(body).slice(0, length);
    const backward = oppositeIndex(directionOfStep(steps[steps.length - 1]));
    grid.setBodies([newBody]);
    grid.setWarnings(this.warnings, steps.length);
    const tail = grid.breadthFirstSearch(newBody[0], backward, (cell) => grid.freeAt[cell] > 0);
    if (tail !== undefined) return grid.distances[tail];
    const room = grid.visitedCount;
    // The search can miss the tail of a snake this short, which only needs room to turn.
    if (length < 3 && room > length * 2 + 4) return 1;
    const boardSize = grid.freeAt.length;
    return room - boardSize - 1;
  }
}

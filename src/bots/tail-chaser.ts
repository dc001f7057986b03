import {
  type Cell,
  type Direction,
  directions,
  type GameView,
  oppositeIndex,
  type Threat,
} from '../engine/index.js';
import { anyTurn, Patience } from './patience.js';
import { createRandom } from './random.js';
import { backwardOf, cellOfStep, directionOfStep, stepFrom, Terrain } from './terrain.js';

/** With walls closing in, a meal must leave the tail at most so far behind: a cell that near to a head stays open. */
const CRAMPED_SAFETY = 2;

/** A closing board is cramped once it has less room than this many times the snake's length. */
const CRAMPED_LENGTHS = 3;

/**
 * Plays on any board, with no guarantee. It takes a shortest path to food if it could still reach
 * its tail afterwards. Otherwise it follows its tail by a long route.
 */
export class TailChaser {
  private readonly game: GameView;
  private readonly player: number;
  private readonly terrain: Terrain;
  private readonly patience: Patience;
  private readonly random: () => number;
  /** A stack: the next step is the last entry. */
  private plannedSteps: number[] = [];
  private warnings: readonly Threat[] = [];
  private lastLength = 0;

  constructor(game: GameView, player: number) {
    this.game = game;
    this.player = player;
    this.terrain = new Terrain(game);
    this.patience = new Patience(game);
    this.random = createRandom(player);
  }

  /** `warnings` are the cells that are marked to close. */
  next(warnings: readonly Threat[]): Direction {
    const { game, player, terrain } = this;
    const snake = game.snakes[player];
    this.patience.update();
    if (this.patience.givesUp) return anyTurn(this.random);
    const wallsChanged = terrain.readWalls();
    if (wallsChanged || snake.length !== this.lastLength) {
      this.lastLength = snake.length;
      this.plannedSteps = [];
    }
    this.warnings = warnings;
    terrain.setWarnings(warnings);
    // A plan may be overtaken by the closing cells, so none is kept while any are marked.
    if (warnings.length > 0 || !this.canFollowPlan())
      this.plannedSteps = this.chooseSteps().reverse();
    const step = this.plannedSteps.pop();
    return step === undefined ? snake.heading : directions[directionOfStep(step)];
  }

  plan(): Cell[] {
    const { terrain } = this;
    return this.plannedSteps.map((step) => terrain.grid.cellAt(terrain.cellAfter(step))).reverse();
  }

  private canFollowPlan(): boolean {
    const { game, player } = this;
    const step = this.plannedSteps.at(-1);
    return (
      step !== undefined &&
      cellOfStep(step) === this.terrain.grid.indexOf(game.snakes[player].head) &&
      game.isSafe(directions[directionOfStep(step)], player)
    );
  }

  /** The whole path to a food, or else a single step. */
  private chooseSteps(): number[] {
    const { game, player, terrain } = this;
    const body = terrain.indexesOf(game.snakes[player].cells());
    const foods = new Set(terrain.indexesOf(game.food));
    terrain.setBody(body, 0);
    const path = terrain.pathToFood(body[0], backwardOf(game.snakes[player].heading), foods);
    const isWorthTaking = path.length > 0 && this.mayEat(body, path);
    return isWorthTaking ? path : this.chaseTail(body, foods);
  }

  private mayEat(body: number[], path: number[]): boolean {
    const wins = body.length + 1 === this.game.openCells;
    const isCramped = this.isCramped();
    if (wins || (this.patience.takesRisks && !isCramped)) return true;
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
  private chaseTail(body: number[], foods: ReadonlySet<number>): number[] {
    const { game, player, terrain } = this;
    let best: number[] = [];
    let bestScore = -Infinity;
    directions.forEach((direction, index) => {
      if (!game.isSafe(direction, player)) return;
      const step = stepFrom(body[0], index);
      const eats = foods.has(terrain.cellAfter(step));
      const safety = this.patience.wanders ? 0 : this.safetyAfter(body, [step], eats);
      // Noise, growing with hunger, breaks loops in which the food is never safe to take.
      const noise = this.random();
      let score: number;
      if (safety <= 0) score = safety - noise / 2;
      else if (this.isCramped()) score = 1 / (safety + noise / 2);
      else score = safety * (1 + noise * this.patience.hungryLaps * 4);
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
    const { terrain } = this;
    const entered = steps.map((step) => terrain.cellAfter(step)).reverse();
    const length = eats ? body.length + 1 : body.length;
    const newBody = entered.concat(body).slice(0, length);
    const backward = oppositeIndex(directionOfStep(steps[steps.length - 1]));
    terrain.setBody(newBody, steps.length);
    const tail = terrain.breadthFirstSearch(
      newBody[0],
      backward,
      (cell) => terrain.freeAt[cell] > 0,
    );
    if (tail !== undefined) return terrain.distances[tail];
    const room = terrain.visitedCount;
    // The search can miss the tail of a snake this short, which only needs room to turn.
    if (length < 3 && room > length * 2 + 4) return 1;
    const boardSize = terrain.freeAt.length;
    return room - boardSize - 1;
  }
}

import type { BotAdvice, Cell, GameView, Item } from '../engine/index.js';
import { cellsAdvised } from './advice.js';
import { Distances, manhattanDistance } from './distances.js';
import type { Terrain } from './terrain.js';
import { type Budget, WORK_PER_ESTIMATE } from './work.js';

/** Of more foods, only the nearest are weighed. */
const MAX_FOODS = 4;
/** No detour counts for more moves than this, so that a trap is always worse than having no way to food. */
const MAX_DETOUR = 30;

type MovesToFood = NonNullable<BotAdvice['movesToFood']>;

/** Estimates the moves to a snake's next meal, with whatever the modes ask for on the way. */
export class FoodCost {
  private readonly game: GameView;
  private readonly player: number;
  private readonly terrain: Terrain;
  private readonly budget: Budget;
  private readonly distances: Distances;
  private readonly advice: MovesToFood[];
  /** Cells that take the place of food for now, such as an exit or a door's key. */
  private targets: readonly Cell[] = [];
  /** The foods that would be walled in before the snake got away. */
  private lostFood: readonly Item[] = [];
  private maxMoves = 0;
  /** The last list of food that was asked about, and those of it that are weighed. */
  private allFood: readonly Item[] | undefined;
  private nearestFood: readonly Item[] = [];

  constructor(game: GameView, player: number, terrain: Terrain, budget: Budget) {
    this.game = game;
    this.player = player;
    this.terrain = terrain;
    this.budget = budget;
    this.distances = new Distances(game, terrain, budget);
    this.advice = game.botAdvice.flatMap(({ movesToFood }) => movesToFood ?? []);
  }

  /** Call once a decision, while the terrain has the real game's bodies. */
  update(): void {
    const { game, terrain } = this;
    const { head } = game.snakes[this.player];
    this.distances.update(head);
    this.allFood = undefined;
    this.lostFood = game.food.filter(
      (food) =>
        terrain.movesOpenAfter(terrain.grid.indexOf(food), manhattanDistance(game, head, food)) <=
        1,
    );
    this.targets = cellsAdvised(game, 'targets');
    let moves = this.leastFrom(game, head);
    if (moves === Infinity) {
      this.targets = cellsAdvised(game, 'detours');
      moves = this.leastFrom(game, head);
    }
    this.maxMoves = (moves === Infinity ? 0 : moves) + MAX_DETOUR;
  }

  /** Whether a head only has to get to this food, and has nothing better to do. */
  isReady(food: Item): boolean {
    const ways = { steps: () => 0, onward: () => 0 };
    return (
      this.targets.length === 0 &&
      this.advice.every((movesTo) => movesTo(this.game, food, food, ways) === undefined)
    );
  }

  /** Whether the snake has eaten in this fork, or stands on a target. */
  hasArrived(fork: GameView): boolean {
    const { head, meals } = fork.snakes[this.player];
    if (this.targets.length === 0) return meals > this.game.snakes[this.player].meals;
    return this.targets.some(({ x, y }) => x === head.x && y === head.y);
  }

  /** The moves from a cell to the cheapest meal or target, in the game or a fork of it. */
  from(position: GameView, cell: Cell | undefined): number {
    return Math.min(this.maxMoves, cell ? this.leastFrom(position, cell) : Infinity);
  }

  private leastFrom(position: GameView, cell: Cell): number {
    let least = Infinity;
    for (const target of this.targets) least = Math.min(least, this.steps(cell, target));
    if (this.targets.length > 0) return least;
    for (const food of this.foodToWeigh(position)) {
      // Only a portal makes a way shorter than the straight one.
      if (manhattanDistance(position, cell, food) >= least && position.portals.length === 0)
        continue;
      least = Math.min(least, this.costOf(position, cell, food, 0));
    }
    return least;
  }

  /** Nearest first. */
  private foodToWeigh({ food }: GameView): readonly Item[] {
    if (food === this.allFood) return this.nearestFood;
    const { game } = this;
    const { head } = game.snakes[this.player];
    this.budget.left -= food.length * WORK_PER_ESTIMATE;
    this.allFood = food;
    this.nearestFood = food;
    // Each fork asks again, so a lone food is spared the sorting.
    if (food.length === 1 && this.lostFood.length === 0) return food;
    this.nearestFood = food
      .filter((one) => !this.lostFood.includes(one))
      .sort((a, b) => manhattanDistance(game, head, a) - manhattanDistance(game, head, b))
      .slice(0, MAX_FOODS);
    return this.nearestFood;
  }

  /** The first mode that has something to say of a food leaves the rest of the way to the later ones. */
  private costOf(position: GameView, from: Cell, food: Item, first: number): number {
    for (let index = first; index < this.advice.length; index++) {
      const moves = this.advice[index](position, from, food, {
        steps: this.steps,
        onward: (cell) => this.costOf(position, cell, food, index + 1),
      });
      if (moves !== undefined) return Number.isFinite(moves) ? moves : Infinity;
    }
    return this.steps(from, food);
  }

  private readonly steps = (from: Cell, to: Cell): number => {
    this.budget.left -= WORK_PER_ESTIMATE;
    return this.distances.steps(from, to);
  };
}

import { cellsAdvised } from '../../../../src/bots/advice.js';
import type { BotAdvice, Cell, GameView, Item } from '../../../../src/engine/index.js';
import { BLOCKED, cellToIndex, type Grid, manhattanDistance } from './grid.js';

const MAX_TARGETS = 4;

/** In moves. */
const FAR = 1000;

type MovesToFood = NonNullable<BotAdvice['movesToFood']>;

/** Estimates the moves to the next meal, with whatever the modes ask for on the way. */
export class FoodCost {
  private readonly game: GameView;
  private readonly grid: Grid;
  /** By target cell: the steps to it from each cell, round the walls. */
  private readonly distances = new Map<number, Int32Array>();
  private readonly advice: MovesToFood[];
  /** They come before any food. */
  private targets: readonly Cell[] = [];

  constructor(game: GameView, grid: Grid) {
    this.game = game;
    this.grid = grid;
    this.advice = game.botAdvice.flatMap(({ movesToFood }) => movesToFood ?? []);
  }

  get hasTargets(): boolean {
    return this.targets.length > 0;
  }

  /** Call once a move, when the grid is up to date. */
  update(): void {
    this.distances.clear();
    this.targets = cellsAdvised(this.game, 'targets');
  }

  /** The moves to the cheapest meal, or to a target. `game` may be a fork that has moved on. */
  from(game: GameView, head: Cell | undefined): number {
    if (!head) return FAR;
    const nearest =
      game.food.length <= MAX_TARGETS
        ? game.food
        : [...game.food]
            .sort((a, b) => manhattanDistance(a, head) - manhattanDistance(b, head))
            .slice(0, MAX_TARGETS);
    const costs = this.hasTargets
      ? this.targets.map((target) => this.steps(head, target))
      : nearest.map((food) => this.costOf(game, head, food));
    let least = Math.min(...costs);
    if (least < FAR) return least;
    for (const cell of cellsAdvised(game, 'detours'))
      least = Math.min(least, FAR / 2 + this.steps(head, cell));
    return least;
  }

  /** The first mode that has something to say of a food leaves the rest of the way to the later ones. */
  private costOf(game: GameView, from: Cell, food: Item, first = 0): number {
    for (let index = first; index < this.advice.length; index++) {
      const moves = this.advice[index](game, from, food, {
        steps: (one, other) => this.steps(one, other),
        onward: (cell) => this.costOf(game, cell, food, index + 1),
      });
      if (moves !== undefined) return Number.isFinite(moves) ? moves : FAR;
    }
    return this.steps(from, food);
  }

  private steps(from: Cell, to: Cell): number {
    const { game } = this;
    const target = cellToIndex(game, to);
    const distances = this.distances.get(target) ?? this.distancesTo(target);
    this.distances.set(target, distances);
    return distances[cellToIndex(game, from)];
  }

  /** Breadth-first search, as if no snake were there. */
  private distancesTo(target: number): Int32Array {
    const distances = new Int32Array(this.grid.freeAt.length).fill(FAR);
    const queue = [target];
    distances[target] = 0;
    for (const cell of queue) {
      for (let direction = 0; direction < 4; direction++) {
        const next = this.grid.neighbour(cell, direction);
        if (next === BLOCKED || distances[next] !== FAR) continue;
        distances[next] = Math.min(distances[cell] + 1, FAR - 1);
        queue.push(next);
      }
    }
    return distances;
  }
}

import {
  type Cell,
  type Direction,
  directions,
  type GameView,
  type Item,
  offsets,
} from '../engine/index.js';
import { BLOCKED, cellToIndex, type Grid, manhattanDistance } from './grid.js';

const MAX_TARGETS = 4;

// Costs are in moves.
const FAR = 1000;
const A_PUSH = 6;

/** What the modes have written on a food. */
interface Food extends Item {
  readonly key?: Cell;
  readonly crateHome?: Cell;
  readonly shields?: readonly Direction[];
}

/** Estimates the moves to the next meal, with the keys to fetch and the crates to push on the way. */
export class FoodCost {
  private readonly game: GameView;
  private readonly grid: Grid;
  private readonly mostCells: number;
  /** By target cell: the steps to it from each cell, round the walls. */
  private readonly distances = new Map<number, Int32Array>();
  /** Once one is open, it comes before any food. */
  private exits: Item[] = [];

  /** On a board of more than `mostCells` it ignores walls, which saves a search for each target. */
  constructor(game: GameView, grid: Grid, mostCells: number) {
    this.game = game;
    this.grid = grid;
    this.mostCells = mostCells;
  }

  get hasOpenExit(): boolean {
    return this.exits.length > 0;
  }

  /** Call once a move, when the grid is up to date. */
  update(): void {
    this.distances.clear();
    this.exits = this.game.items.filter(({ kind, isSolid }) => kind === 'exit' && !isSolid);
  }

  /** Whether a head only has to get to this food, and has nothing better to do. */
  isReady({ key, crateHome, shields = [] }: Food): boolean {
    return !this.hasOpenExit && !key && !crateHome && shields.length === 0;
  }

  /** The moves to the cheapest meal, or to an open exit. `game` may be a fork that has moved on. */
  from(game: GameView, head: Cell | undefined): number {
    if (!head) return FAR;
    const nearest =
      game.food.length <= MAX_TARGETS
        ? game.food
        : [...game.food]
            .sort((a, b) => manhattanDistance(a, head) - manhattanDistance(b, head))
            .slice(0, MAX_TARGETS);
    const targets = this.exits.length > 0 ? this.exits : nearest;
    let least = Math.min(...targets.map((food) => this.costOf(game, head, food)));
    if (least < FAR) return least;
    // They may lie behind a level's locks.
    for (const key of game.items)
      if (key.kind === 'key') least = Math.min(least, FAR / 2 + this.steps(head, key));
    return least;
  }

  private costOf(game: GameView, head: Cell, food: Food): number {
    const { key, crateHome, shields = [] } = food;
    const pushing = crateHome && this.costOfPushing(game, key ?? head, food);
    if (key) return this.steps(head, key) + 1 + (pushing ?? this.steps(key, food));
    if (pushing !== undefined) return pushing;
    if (shields.length === 0) return this.steps(head, food);
    const ways = directions.flatMap((side) =>
      shields.includes(side) ? [] : (game.next(food, side) ?? []),
    );
    return 1 + Math.min(FAR, ...ways.map((way) => this.steps(head, way)));
  }

  /** To get behind a crate, and push it to the nearest mark. */
  private costOfPushing(game: GameView, head: Cell, crate: Cell): number {
    const costs = game.items.flatMap((mark) => {
      if (mark.kind !== 'mark') return [];
      const away = manhattanDistance(crate, mark);
      return directions.map((direction) => {
        const { x, y } = offsets[direction];
        const behind = { x: crate.x - x, y: crate.y - y };
        const isNearer = manhattanDistance({ x: crate.x + x, y: crate.y + y }, mark) < away;
        const canStand = game.at(behind) !== 'wall' && game.at(behind) !== 'edge';
        // With nowhere to stand, a bump sends it back to open ground.
        if (!isNearer || !canStand) return this.steps(head, crate) + (away + 4) * A_PUSH;
        return this.steps(head, behind) + away * A_PUSH;
      });
    });
    return costs.reduce((least, cost) => Math.min(least, cost), FAR);
  }

  private steps(from: Cell, to: Cell): number {
    const { game } = this;
    if (game.width * game.height > this.mostCells) return manhattanDistance(from, to);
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

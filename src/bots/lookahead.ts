// Plays any mode by trying moves on copies of the real game, so it needs to know no mode's rules.
import {
  type Cell,
  type Direction,
  directions,
  type Game,
  type GameView,
  type Item,
  offsets,
} from '../engine/index.js';
import { BLOCKED, cellToIndex, type Grid, manhattanDistance } from './grid.js';

/** The modes in which a shortest path on the grid is all that a bot needs. */
const plainModes = [
  'goal',
  'growingWalls',
  'bonus',
  'timeLimitMs',
  'peaceful',
  'shrinking',
  'maze',
  'darkness',
];

export const needsLookahead = ({ activeModes }: GameView): boolean =>
  activeModes.some((name) => !plainModes.includes(name));

const DEPTH = 10;
/** A copy takes time by its cells, so a large board gets fewer copies. */
const MOST_CELLS_COPIED = 400_000;
const MOST_TARGETS = 4;
const FAR = 1000;

// Costs are in moves.
const MEAL = 2000;
const A_MOVE_SURVIVED = 10_000;
const POISONED = 30;
const A_PUSH = 6;

/** What the modes have written on a food. */
interface Food extends Item {
  readonly key?: Cell;
  readonly crateHome?: Cell;
  readonly shields?: readonly Direction[];
}

interface Line {
  readonly game: Game;
  /** What it has earned so far, or the cost of the way to food if it has not eaten yet. */
  readonly worth: number;
  readonly hasEaten: boolean;
}

/** A beam search on forks of the game, guided by the distance to what has to be done next. */
export class Lookahead {
  private readonly game: GameView;
  private readonly player: number;
  private readonly grid: Grid;
  private readonly width: number;
  /** By target cell: the steps to it from each cell, round the walls. */
  private readonly distances = new Map<number, Int32Array>();
  /** Once one is open, it comes before any food. */
  private exits: Item[] = [];

  /** `width` is how many lines it follows for each first move. */
  constructor(game: GameView, player: number, grid: Grid, width: number) {
    this.game = game;
    this.player = player;
    this.grid = grid;
    this.width = width;
  }

  /** For each direction, how long it survives and how good it is. Call once the grid is up to date. */
  rate(): { survives: boolean; worth: number }[] {
    const { game, player } = this;
    const copies = MOST_CELLS_COPIED / (game.width * game.height);
    const depth = Math.min(DEPTH, Math.floor(copies / 9));
    this.distances.clear();
    this.exits = game.items.filter(({ kind, isSolid }) => kind === 'exit' && !isSolid);
    return directions.map((direction) => {
      if (!game.isSafe(direction, player)) return { survives: false, worth: -Infinity };
      if (depth === 0)
        return {
          survives: true,
          worth: -this.costOfFood(game, game.next(game.snakes[player].head, direction)),
        };
      const start = { game: game.fork(game.moves), worth: 0, hasEaten: false };
      const width = Math.max(1, Math.min(this.width, Math.floor(copies / 9 / depth)));
      return this.search(this.play(start, direction, 1), depth, width);
    });
  }

  private search(
    start: Line | undefined,
    depth: number,
    width: number,
  ): { survives: boolean; worth: number } {
    let lines = start ? [start] : [];
    let worth = -Infinity;
    for (let move = 1; lines.length > 0; move++) {
      const [best] = lines;
      if (move === depth || best.game.status !== 'playing')
        return { survives: true, worth: best.worth };
      worth = (move - depth) * A_MOVE_SURVIVED;
      const byPlace = new Map<number, Line>();
      for (const line of lines) {
        for (const direction of directions) {
          if (!line.game.isSafe(direction, this.player)) continue;
          const next = this.play({ ...line, game: line.game.clone() }, direction, move + 1);
          if (!next) continue;
          // One line for each place keeps the beam from filling with the same way in other orders.
          const { head, facing } = next.game.snakes[this.player];
          const place = cellToIndex(next.game, head) * 4 + directions.indexOf(facing);
          if (next.worth > (byPlace.get(place)?.worth ?? -Infinity)) byPlace.set(place, next);
        }
      }
      lines = [...byPlace.values()].sort((a, b) => b.worth - a.worth).slice(0, width);
    }
    return { survives: false, worth };
  }

  /** Makes a move in the line's own game. `undefined` if the snake does not survive it. */
  private play(line: Line, direction: Direction, move: number): Line | undefined {
    const { game } = line;
    const snake = game.snakes[this.player];
    game.snakes.forEach(({ alive, facing }, player) => {
      // Rivals are taken to go straight on for as long as they can.
      if (player === this.player || !alive || game.isSafe(facing, player)) return;
      game.turn(directions.find((turn) => game.isSafe(turn, player)) ?? facing, player);
    });
    const { meals } = snake;
    game.turn(direction, this.player);
    game.step();
    if (!snake.alive || game.status === 'lost') return undefined;
    if (game.endReason === 'goal' && game.winner === this.player)
      return { ...line, worth: 2 * MEAL - move };
    // New food in a fork is not the real game's, so nothing after the first meal counts.
    if (line.hasEaten) return line;
    if (snake.meals > meals && this.exits.length === 0)
      return { ...line, worth: MEAL - move, hasEaten: true };
    const isPoisoned = game.conditions.some(
      ({ kind, player }) => kind === 'poisoned' && player === this.player,
    );
    // A little of the line's past counts too, so that of two ways to one place the direct one wins.
    const worth = line.worth / 4 - this.costOfFood(game, snake.head) - (isPoisoned ? POISONED : 0);
    return { ...line, worth };
  }

  private costOfFood(game: GameView, head: Cell | undefined): number {
    if (!head) return FAR;
    const nearest =
      game.food.length <= MOST_TARGETS
        ? game.food
        : [...game.food]
            .sort((a, b) => manhattanDistance(a, head) - manhattanDistance(b, head))
            .slice(0, MOST_TARGETS);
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
    if (game.width * game.height * 9 > MOST_CELLS_COPIED) return manhattanDistance(from, to);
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

// The board as numbers, so that searches can use typed arrays:
// - a cell is `y * width + x`;
// - a direction is its index in `directions`;
// - a step is a cell and a direction in which to leave it, packed as `cell * 4 + direction`.
import {
  type Cell,
  type Direction,
  directions,
  type GameView,
  type Item,
  type Threat,
} from '../../../../src/engine/index.js';

/** In `Grid.neighbours`: the step leads into a wall or off the board. */
export const BLOCKED = -1;

/** In `Grid.openUntil`: the cell is not marked to close. */
const FOR_EVER = 2 ** 30;

function stepFrom(cell: number, direction: number): number {
  return cell * 4 + direction;
}

function cellOfStep(step: number): number {
  return step >> 2;
}

export function directionOfStep(step: number): number {
  return step & 3;
}

/** `opposite`, for a direction's index. */
export function oppositeIndex(direction: number): number {
  return direction ^ 2;
}

/** The direction that a snake with this heading may not turn to. */
export function backwardOf(heading: Direction): number {
  return oppositeIndex(directions.indexOf(heading));
}

export function cellToIndex({ width }: GameView, { x, y }: Cell): number {
  return y * width + x;
}

function indexToCell({ width }: GameView, cell: number): Cell {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function manhattanDistance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** A snake's cells, head first. */
function bodyOf(game: GameView, player: number): number[] {
  return game.snakes[player].cells().map((cell) => cellToIndex(game, cell));
}

export function foodCellsOf(game: GameView): Set<number> {
  return new Set(game.food.map((cell) => cellToIndex(game, cell)));
}

/** A solid tail blocks its cell for one move more than a tail that yields. */
function tailDelayOf(game: GameView): number {
  return game.tail === 'solid' ? 1 : 0;
}

/**
 * A bot's copy of any board, with a breadth-first search that knows when bodies move away and when
 * marked cells close.
 */
export class Grid {
  /** By step: the cell that it leads to, or `BLOCKED`. */
  readonly neighbours: Int32Array;
  /** By cell: the first move from now on which a head may enter it. */
  readonly freeAt: Int32Array;
  /** By cell: the last move from now on which a head may enter it, if no body holds it open. */
  readonly openUntil: Int32Array;
  /** By cell: the moves in which the last search got there, or -1 if it did not. */
  readonly distances: Int32Array;
  /** How many cells the last search visited, its start included and its goal not. */
  visitedCount = 0;
  /** By cell: the step by which the last search got there. */
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;
  /** By cell: 1 for a food, during `pathToFood`. It is faster to look up than a set. */
  private readonly hasFood: Uint8Array;
  private readonly game: GameView;
  private openCells = 0;
  private solids: readonly Item[] = [];
  private markedCells: number[] = [];

  constructor(game: GameView) {
    const size = game.width * game.height;
    this.game = game;
    this.neighbours = new Int32Array(size * 4);
    this.freeAt = new Int32Array(size);
    this.openUntil = new Int32Array(size).fill(FOR_EVER);
    this.distances = new Int32Array(size);
    this.cameFrom = new Int32Array(size);
    this.queue = new Int32Array(size);
    this.hasFood = new Uint8Array(size);
  }

  neighbour(cell: number, direction: number): number {
    return this.neighbours[cell * 4 + direction];
  }

  /** All four, `BLOCKED` ones included. */
  neighboursOf(cell: number): Int32Array {
    const first = stepFrom(cell, 0);
    return this.neighbours.subarray(first, first + 4);
  }

  /** Copies the walls and the living snakes from the game. */
  update(): void {
    const { game } = this;
    this.updateWalls();
    this.setBodies(game.snakes.map((snake, player) => (snake.alive ? bodyOf(game, player) : [])));
  }

  /** Copies the walls if they have changed, and returns whether they have. */
  updateWalls(): boolean {
    const { game, neighbours } = this;
    // Solid things come and go with no change in the count of open cells.
    const solids =
      game.activeModes.length > 0
        ? [...game.items, ...game.food].filter(({ isSolid }) => isSolid)
        : [];
    const wasChanged =
      solids.length !== this.solids.length ||
      solids.some((solid, index) => solid !== this.solids[index]);
    if (game.openCells === this.openCells && !wasChanged) return false;
    this.openCells = game.openCells;
    this.solids = solids;
    for (let step = 0; step < neighbours.length; step++) {
      const from = indexToCell(game, cellOfStep(step));
      const next = game.next(from, directions[directionOfStep(step)]);
      neighbours[step] = next && game.at(next) !== 'wall' ? cellToIndex(game, next) : BLOCKED;
    }
    return true;
  }

  /** Replaces all the cells that are marked to close, as they will be after `movesMade` moves. */
  setWarnings(warnings: readonly Threat[], movesMade = 0): void {
    const { game, openUntil } = this;
    for (const cell of this.markedCells) openUntil[cell] = FOR_EVER;
    this.markedCells = warnings.map((warning) => cellToIndex(game, warning));
    this.markedCells.forEach((cell, index) => {
      openUntil[cell] = warnings[index].inMoves - movesMade;
    });
  }

  isMarked(cell: number): boolean {
    return this.openUntil[cell] !== FOR_EVER;
  }

  /** Whether a cell is wall by this move. A head that closely follows a tail keeps it open. */
  isClosedAt(cell: number, move: number): boolean {
    if (move <= this.openUntil[cell]) return false;
    const freeAt = this.freeAt[cell];
    return freeAt === 0 || move > freeAt + 1;
  }

  /** Whether a head that enters a cell on this move has a move to spare for getting away. */
  hasTimeToLeave(cell: number, move: number): boolean {
    return move < this.openUntil[cell];
  }

  /** Replaces all the bodies on the grid. Each is given head first. */
  setBodies(bodies: readonly (readonly number[])[]): void {
    const tailDelay = tailDelayOf(this.game);
    this.freeAt.fill(0);
    for (const body of bodies) {
      for (let index = 0; index < body.length; index++)
        this.freeAt[body[index]] = body.length - index + tailDelay;
    }
  }

  /**
   * Returns the nearest cell for which `isGoal` holds, if any. It enters only cells that are free
   * and still open when the head gets there, and the first step may not go `backward`.
   */
  breadthFirstSearch(
    head: number,
    backward: number,
    isGoal: (cell: number) => boolean,
  ): number | undefined {
    const { freeAt, distances, cameFrom, queue } = this;
    distances.fill(-1);
    distances[head] = 0;
    queue[0] = head;
    let queued = 1;
    for (let index = 0; index < queued; index++) {
      const cell = queue[index];
      const distance = distances[cell] + 1;
      for (let direction = 0; direction < 4; direction++) {
        const next = this.neighbour(cell, direction);
        if (next === BLOCKED || distances[next] >= 0 || freeAt[next] > distance) continue;
        if (index === 0 && direction === backward) continue;
        if (this.isClosedAt(next, distance)) continue;
        distances[next] = distance;
        cameFrom[next] = stepFrom(cell, direction);
        if (isGoal(next)) {
          this.visitedCount = queued;
          return next;
        }
        queue[queued++] = next;
      }
    }
    this.visitedCount = queued;
    return undefined;
  }

  /** The steps of a shortest path to the nearest food. Empty if none can be reached in time. */
  pathToFood(head: number, backward: number, foods: ReadonlySet<number>): number[] {
    const { hasFood } = this;
    for (const cell of foods) hasFood[cell] = 1;
    const isGoal = (cell: number): boolean =>
      hasFood[cell] === 1 && this.hasTimeToLeave(cell, this.distances[cell]);
    const food = this.breadthFirstSearch(head, backward, isGoal);
    for (const cell of foods) hasFood[cell] = 0;
    if (food === undefined) return [];
    const steps: number[] = [];
    for (let cell = food; cell !== head; cell = cellOfStep(this.cameFrom[cell]))
      steps.push(this.cameFrom[cell]);
    return steps.reverse();
  }
}

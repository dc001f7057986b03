// Cells are the indexes of the engine's `Grid`, and a direction is its index in `directions`.
// A step is a cell and a direction in which to leave it, packed as `cell * 4 + direction`.
import {
  type Cell,
  type Direction,
  directions,
  type GameView,
  type Grid,
  gridOf,
  oppositeIndex,
  type Threat,
} from '../engine/index.js';

/** A move that never comes. */
const NEVER = 2 ** 29;

export const stepFrom = (cell: number, direction: number): number => cell * 4 + direction;
export const cellOfStep = (step: number): number => step >> 2;
export const directionOfStep = (step: number): number => step & 3;

/** The direction that a snake with this heading may not turn to. */
export const backwardOf = (heading: Direction): number =>
  oppositeIndex(directions.indexOf(heading));

/** A solid tail blocks its cell for one move more than a tail that yields. */
export const tailDelayOf = (game: GameView): number => (game.tail === 'solid' ? 1 : 0);

/**
 * What lies in a head's way, and when: walls, bodies that move off, and cells that are marked to close.
 * Only what has changed is read again, so a move takes no longer on a larger board.
 */
export class Terrain {
  readonly grid: Grid;
  /** By cell: 1 for a wall, and for the cell past the edge. */
  readonly walls: Uint8Array;
  /** By cell: the first move on which a head may enter it. */
  readonly freeAt: Int32Array;
  /** By cell: the moves in which the last search got there, or -1 if it did not. */
  readonly distances: Int32Array;
  /** How many cells the last search visited, its start included and its goal not. */
  visitedCount = 0;
  /** Of foods and other items. It stays 0 in a game with no modes. */
  itemCount = 0;
  readonly bodyCells: number[] = [];
  markedCells: number[] = [];
  private readonly game: GameView;
  /** By cell: the last move of the real game on which a head may enter it, if no body holds it open. */
  private readonly openUntil: Int32Array;
  /** By cell: the step by which the last search got there. */
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;
  private queued = 0;
  /** How many moves the bodies are ahead of the real game. Other moves count from there. */
  private movesAhead = 0;
  private solids: readonly Cell[] = [];
  private wallsReadAt = -Infinity;

  constructor(game: GameView) {
    this.game = game;
    this.grid = gridOf(game);
    const size = this.grid.outside + 1;
    this.walls = new Uint8Array(size);
    this.freeAt = new Int32Array(size);
    this.openUntil = new Int32Array(size).fill(NEVER);
    this.distances = new Int32Array(size).fill(-1);
    this.cameFrom = new Int32Array(size);
    this.queue = new Int32Array(size);
    this.walls[this.grid.outside] = 1;
    this.freeAt[this.grid.outside] = NEVER;
  }

  indexesOf(cells: readonly Cell[]): number[] {
    return cells.map((cell) => this.grid.indexOf(cell));
  }

  cellAfter(step: number): number {
    return this.grid.neighbour(cellOfStep(step), directionOfStep(step));
  }

  /** Returns whether a wall has come or gone. After a move that it has missed, it reads every cell. */
  readWalls(): boolean {
    const { game, grid } = this;
    const movesSince = game.moves - this.wallsReadAt;
    this.wallsReadAt = game.moves;
    if (game.botAdvice.length === 0 && movesSince !== Infinity) return false;
    // A thing can turn solid, or cease to be, with no event.
    const oldSolids = this.solids;
    const items = [...game.items, ...game.food];
    this.itemCount = items.length;
    this.solids = items.filter(({ isSolid }) => isSolid);
    let changes = 0;
    if (movesSince === 0 || movesSince === 1) {
      for (const cell of oldSolids) changes += this.readWall(cell);
      for (const cell of this.solids) changes += this.readWall(cell);
      for (const event of game.events) if ('cell' in event) changes += this.readWall(event.cell);
    } else {
      for (let cell = 0; cell < grid.outside; cell++) changes += this.readWall(grid.cellAt(cell));
    }
    return changes > 0;
  }

  /** Returns 1 if the cell has changed. */
  private readWall(place: Cell): number {
    const cell = this.grid.indexOf(place);
    const wall = cell === this.grid.outside || this.game.at(place) === 'wall' ? 1 : 0;
    if (wall === this.walls[cell]) return 0;
    this.walls[cell] = wall;
    this.freeAt[cell] = wall * NEVER;
    return 1;
  }

  /** Takes the bodies from the game or a fork of it. Given a `player`, its rivals are taken to eat on the way. */
  readBodies(position: GameView, player?: number): void {
    this.clearBodies(position.moves - this.game.moves);
    const { snakes } = position;
    for (let owner = 0; owner < snakes.length; owner++) {
      const snake = snakes[owner];
      if (!snake.alive) continue;
      const mealDelay = player === undefined || owner === player ? 0 : 1;
      const headFreeAt = snake.length + tailDelayOf(position) + snake.restMoves + mealDelay;
      for (let index = 0; index < snake.length; index++) {
        const segment = snake.segment(index);
        if (!segment.isGap) this.addBodyCell(this.grid.indexOf(segment), headFreeAt - index);
      }
    }
  }

  /** Leaves only this body, given head first, as it will lie after so many moves. */
  setBody(body: readonly number[], movesAhead: number): void {
    this.clearBodies(movesAhead);
    const headFreeAt = body.length + tailDelayOf(this.game);
    for (let index = 0; index < body.length; index++)
      this.addBodyCell(body[index], headFreeAt - index);
  }

  private clearBodies(movesAhead: number): void {
    for (const cell of this.bodyCells) this.freeAt[cell] = this.walls[cell] * NEVER;
    this.bodyCells.length = 0;
    this.movesAhead = movesAhead;
  }

  private addBodyCell(cell: number, freeAt: number): void {
    this.bodyCells.push(cell);
    this.freeAt[cell] = freeAt;
  }

  /** Replaces the cells that are marked to close. */
  setWarnings(warnings: readonly Threat[]): void {
    for (const cell of this.markedCells) this.openUntil[cell] = NEVER;
    this.markedCells = this.indexesOf(warnings);
    this.markedCells.forEach((cell, index) => {
      this.openUntil[cell] = warnings[index].inMoves;
    });
  }

  isMarked(cell: number): boolean {
    return this.openUntil[cell] !== NEVER;
  }

  /** For how many more moves a cell is open to a head, after this move. */
  movesOpenAfter(cell: number, move: number): number {
    return this.openUntil[cell] - this.movesAhead - move;
  }

  /** Whether a marked cell is wall by this move. A head that closely follows a tail keeps it open. */
  isClosedAt(cell: number, move: number): boolean {
    if (this.movesOpenAfter(cell, move) >= 0) return false;
    const freeAt = this.freeAt[cell];
    return freeAt === 0 || move > freeAt + 1;
  }

  canEnter(cell: number, move: number): boolean {
    return this.freeAt[cell] <= move && !this.isClosedAt(cell, move);
  }

  /** The nearest cell for which `isGoal` holds, if a head can get to one. The first step may not go `backward`. */
  breadthFirstSearch(
    head: number,
    backward: number,
    isGoal: (cell: number) => boolean,
  ): number | undefined {
    const { grid, distances, cameFrom, queue } = this;
    for (let index = 0; index < this.queued; index++) distances[queue[index]] = -1;
    distances[head] = 0;
    queue[0] = head;
    let queued = 1;
    for (let index = 0; index < queued; index++) {
      const cell = queue[index];
      const distance = distances[cell] + 1;
      for (let direction = 0; direction < 4; direction++) {
        const next = grid.neighbour(cell, direction);
        if (distances[next] >= 0 || !this.canEnter(next, distance)) continue;
        if (index === 0 && direction === backward) continue;
        distances[next] = distance;
        cameFrom[next] = stepFrom(cell, direction);
        queue[queued++] = next;
        if (!isGoal(next)) continue;
        this.queued = queued;
        this.visitedCount = queued - 1;
        return next;
      }
    }
    this.queued = this.visitedCount = queued;
    return undefined;
  }

  /** The steps of a shortest path to the nearest food that leaves time to get away. Empty if there is none. */
  pathToFood(head: number, backward: number, foods: ReadonlySet<number>): number[] {
    const isGoal = (cell: number): boolean =>
      foods.has(cell) && this.movesOpenAfter(cell, this.distances[cell]) > 0;
    const food = this.breadthFirstSearch(head, backward, isGoal);
    if (food === undefined) return [];
    const steps: number[] = [];
    for (let cell = food; cell !== head; cell = cellOfStep(this.cameFrom[cell]))
      steps.push(this.cameFrom[cell]);
    return steps.reverse();
  }

  /** Flood fill: the unmarked cells in reach of a head that has entered a cell, until there are `enough`. */
  roomFrom(cell: number, direction: number, enough: number): number {
    let room = this.isMarked(cell) ? 0 : 1;
    this.breadthFirstSearch(cell, oppositeIndex(direction), (reached) => {
      if (!this.isMarked(reached)) room++;
      return room >= enough;
    });
    return room;
  }
}

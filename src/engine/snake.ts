import { FREE, type Grid, SNAKE } from './board.js';
import { checkInteger } from './errors.js';
import { type Cell, type Direction, directions, oppositeIndex, type Pose } from './geometry.js';
import type { Crash, Snake } from './types.js';

/** A cell of a body, and the direction in which the head entered it. */
export interface Segment {
  readonly cell: number;
  readonly direction: number;
}

/** A snake as the engine moves it. Beside those of `Snake`, its cells and directions are indexes. */
export class SnakeState implements Snake {
  readonly player: number;
  /** What this snake's cells hold on the board. */
  readonly mark: number;
  length = 0;
  distance = 0;
  headCell = 0;
  lastDirection = 0;
  nextDirection = 0;
  score = 0;
  meals = 0;
  alive = true;
  crash: Crash | undefined = undefined;
  crashedInto: number | undefined = undefined;

  /** During a move: the cell that the head is about to enter, and what was on it. */
  target = 0;
  ahead = FREE;
  /** During a move: whether a mode holds the snake where it is. */
  waits = false;

  /**
   * The body as a ring buffer, so that a move costs the same at any length. The head is in slot
   * `distance`, and each slot holds `cell * 4 + direction`. Its size is a power of two.
   */
  private ring: number[];
  private readonly grid: Grid;
  /** Kept ready, so that the `head` getter is small enough for V8 to inline and never allocate. */
  private headX = 0;
  private headY = 0;

  private constructor(grid: Grid, player: number, ring: number[]) {
    this.grid = grid;
    this.player = player;
    this.mark = SNAKE + player;
    this.ring = ring;
  }

  /** `segments` are head first. */
  static create(
    grid: Grid,
    player: number,
    segments: readonly Segment[],
    distance = 0,
  ): SnakeState {
    const snake = new SnakeState(grid, player, [0]);
    snake.distance = distance - segments.length;
    for (const { cell, direction } of [...segments].reverse()) {
      snake.nextDirection = direction;
      snake.grow();
      snake.advance(cell);
    }
    return snake;
  }

  clone(): SnakeState {
    const copy = new SnakeState(this.grid, this.player, this.ring.slice());
    copy.length = this.length;
    copy.distance = this.distance;
    copy.headCell = this.headCell;
    copy.headX = this.headX;
    copy.headY = this.headY;
    copy.lastDirection = this.lastDirection;
    copy.nextDirection = this.nextDirection;
    copy.score = this.score;
    copy.meals = this.meals;
    copy.alive = this.alive;
    copy.crash = this.crash;
    copy.crashedInto = this.crashedInto;
    return copy;
  }

  get head(): Cell {
    return { x: this.headX, y: this.headY };
  }

  get heading(): Direction {
    return directions[this.lastDirection];
  }

  get facing(): Direction {
    return directions[this.nextDirection];
  }

  cells(): Cell[] {
    return Array.from({ length: this.length }, (_, index) => this.grid.cellAt(this.cellAt(index)));
  }

  segment(index: number): Pose {
    checkInteger('index', index, 0, this.length - 1);
    const { x, y } = this.grid.cellAt(this.cellAt(index));
    return { x, y, heading: directions[this.ring[this.slotOf(index)] & 3] };
  }

  get tailCell(): number {
    return this.cellAt(this.length - 1);
  }

  /** `index` counts from 0 at the head. */
  cellAt(index: number): number {
    return this.ring[this.slotOf(index)] >> 2;
  }

  /** A turn straight back is refused, judged against the last move made. */
  mayTurn(direction: number): boolean {
    return this.crash === undefined && direction !== oppositeIndex(this.lastDirection);
  }

  /** Moves the head onto a cell, in the direction that the snake faces. The body follows. */
  advance(cell: number): void {
    this.distance++;
    this.headCell = cell;
    this.headY = this.grid.rowOf(cell);
    this.headX = cell - this.headY * this.grid.width;
    this.lastDirection = this.nextDirection;
    this.ring[this.slotOf(0)] = (cell << 2) | this.nextDirection;
  }

  /** Makes the tail stay where it is on the next `advance`. */
  grow(): void {
    // With the ring twice in a row, every segment is in its own slot of the larger one.
    if (this.length === this.ring.length) this.ring = this.ring.concat(this.ring);
    this.length++;
  }

  private slotOf(index: number): number {
    return (this.distance - index) & (this.ring.length - 1);
  }
}

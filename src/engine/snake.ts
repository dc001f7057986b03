import { FOOD, FREE, type Grid, SNAKE } from './board.js';
import { checkInteger } from './errors.js';
import { type Cell, type Direction, directions, oppositeIndex } from './geometry.js';
import type { ModeSnake } from './mode-game.js';
import type { Crash, Obstacle, Segment, Snake } from './types.js';

/** A cell of a body, and the direction in which the head entered it. */
export interface BodyCell {
  readonly cell: number;
  readonly direction: number;
  readonly isGap?: boolean;
}

/** In a slot of the ring: the segment does not hold its cell. */
const GAP = 4;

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
  stoppedBy: Obstacle | undefined = undefined;

  /** The cells that it has yet to grow by, one a move. */
  growthOwed = 0;
  /** For so many moves it stays where it is. */
  restMoves = 0;
  dashMoves = 0;
  protectedMoves = 0;

  /** During a move: its number. In a trial that is ahead of the game's `moves`. */
  moveNumber = 0;
  /** During a move: the cell that the head is about to enter, and what was on it. */
  target = 0;
  ahead = FREE;
  /** During a move: whether it stays where it is, keeps its tail's cell, or passes through bodies. */
  waits = false;
  /** Whether a mode, and not its player, chose its direction. */
  isSteered = false;
  grows = false;
  passesBodies = false;
  /** The mode that lets it push the food ahead. */
  pushedBy: string | undefined = undefined;
  /** How many random numbers the modes have drawn to answer about it. */
  rolls = 0;
  /** After a move: the head's cell and direction before it, and the cell that the tail has freed, or -1. */
  fromCell = 0;
  fromDirection = 0;
  freedCell = -1;

  /**
   * The body as a ring buffer, so that a move costs the same at any length. The head is in slot
   * `distance`, and each slot holds `cell * 8 + GAP + direction`. Its size is a power of two.
   */
  private ring: number[];
  readonly grid: Grid;
  /** What the hooks are given, once they have needed it. */
  view: ModeSnake | undefined = undefined;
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
    segments: readonly BodyCell[],
    distance = 0,
  ): SnakeState {
    const snake = new SnakeState(grid, player, [0]);
    snake.distance = distance - segments.length;
    snake.lay([...segments].reverse());
    return snake;
  }

  private lay(tailFirst: readonly BodyCell[]): void {
    for (const { cell, direction, isGap } of tailFirst) {
      this.nextDirection = direction;
      this.grow();
      this.advance(cell);
      if (isGap) this.setGap(0, true);
    }
  }

  /** Makes it a new snake of one cell, with its score and its meals. That cell is a gap, so nothing can run into it. */
  restart(cell: number, direction: number): void {
    this.length = this.growthOwed = this.restMoves = this.dashMoves = this.protectedMoves = 0;
    this.crash = this.crashedInto = this.stoppedBy = undefined;
    this.alive = true;
    this.lay([{ cell, direction, isGap: true }]);
    this.standStill();
  }

  /** For the step that is being made. */
  standStill(): void {
    this.waits = true;
    this.target = this.headCell;
    this.ahead = FREE;
  }

  clone(): SnakeState {
    return this.copyWith(this.ring.slice());
  }

  /** A stand-in on which a move can be judged. It shares the body, so it must never move. */
  copyForTrial(moveNumber: number): SnakeState {
    const trial = this.copyWith(this.ring);
    trial.moveNumber = moveNumber;
    return trial;
  }

  private copyWith(ring: number[]): SnakeState {
    const copy = new SnakeState(this.grid, this.player, ring);
    copy.length = this.length;
    copy.distance = this.distance;
    copy.headCell = this.headCell;
    copy.headX = this.headX;
    copy.headY = this.headY;
    copy.lastDirection = this.lastDirection;
    copy.nextDirection = this.nextDirection;
    copy.score = this.score;
    copy.meals = this.meals;
    copy.growthOwed = this.growthOwed;
    copy.restMoves = this.restMoves;
    copy.dashMoves = this.dashMoves;
    copy.protectedMoves = this.protectedMoves;
    copy.alive = this.alive;
    copy.crash = this.crash;
    copy.crashedInto = this.crashedInto;
    copy.stoppedBy = this.stoppedBy;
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
    const cells: Cell[] = [];
    for (let index = 0; index < this.length; index++)
      cells.push(this.grid.cellAt(this.cellAt(index)));
    return cells;
  }

  segment(index: number): Segment {
    checkInteger('index', index, 0, this.length - 1);
    const { x, y } = this.grid.cellAt(this.cellAt(index));
    const heading = directions[this.directionAt(index)];
    return this.isGap(index) ? { x, y, heading, isGap: true } : { x, y, heading };
  }

  /** Whether it has moved in the move that is being made. */
  get hasMoved(): boolean {
    return this.alive && !this.waits;
  }

  get tailCell(): number {
    return this.cellAt(this.length - 1);
  }

  /** Whether it has eaten a food in the move that is being made. */
  get hasEaten(): boolean {
    return this.hasMoved && this.ahead === FOOD;
  }

  /** `index` counts from 0 at the head. */
  cellAt(index: number): number {
    return this.ring[this.slotOf(index)] >> 3;
  }

  directionAt(index: number): number {
    return this.ring[this.slotOf(index)] & 3;
  }

  isGap(index: number): boolean {
    return (this.ring[this.slotOf(index)] & GAP) !== 0;
  }

  setGap(index: number, isGap: boolean): void {
    const slot = this.slotOf(index);
    this.ring[slot] = isGap ? this.ring[slot] | GAP : this.ring[slot] & ~GAP;
  }

  /** Makes the tail the head, facing away from the body. */
  reverse(): void {
    const { ring, length } = this;
    const headFirst: number[] = [];
    for (let index = 0; index < length; index++) headFirst.push(ring[this.slotOf(index)]);
    // Each cell is now entered against the way that it was left.
    for (let index = 0; index < length; index++) {
      const direction = oppositeIndex(headFirst[Math.max(0, index - 1)] & 3);
      ring[this.slotOf(length - 1 - index)] = (headFirst[index] & ~3) | direction;
    }
    this.lastDirection = this.nextDirection = this.directionAt(0);
    this.moveHead(this.cellAt(0));
  }

  /** A turn straight back is refused, judged against the last move made. */
  mayTurn(direction: number): boolean {
    return this.crash === undefined && direction !== oppositeIndex(this.lastDirection);
  }

  /** Moves the head onto a cell, in the direction that the snake faces. The body follows. */
  advance(cell: number): void {
    this.distance++;
    this.moveHead(cell);
    this.lastDirection = this.nextDirection;
    this.ring[this.slotOf(0)] = (cell << 3) | this.nextDirection;
  }

  /** Makes the tail stay where it is on the next `advance`. */
  grow(): void {
    // With the ring twice in a row, every segment is in its own slot of the larger one.
    if (this.length === this.ring.length) this.ring = this.ring.concat(this.ring);
    this.length++;
  }

  private moveHead(cell: number): void {
    this.headCell = cell;
    this.headY = this.grid.rowOf(cell);
    this.headX = cell - this.headY * this.grid.width;
  }

  private slotOf(index: number): number {
    return (this.distance - index) & (this.ring.length - 1);
  }
}

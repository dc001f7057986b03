import { type Board, FREE, SNAKE } from './board.js';
import { whole } from './checks.js';
import type { Crash, Snake } from './faces.js';
import { type Cell, type Direction, directions, indexOfDirection, type Pose } from './geometry.js';

/** A snake as the engine moves it. Cells and directions are numbers here, as on the `Board`. */
export class BoardSnake implements Snake {
  length: number;
  distance: number;
  score = 0;
  crash: Crash | undefined = undefined;
  headCell!: number;
  lastDirection!: number;
  nextDirection: number;
  /** The cell that the present move enters, and what was on it before anyone moved. */
  target = 0;
  ahead = FREE;
  nextLiving: BoardSnake | undefined = undefined;
  /** This snake's value in the board's contents. */
  readonly mark: number;
  private readonly board: Board;
  /** A ring buffer: a move writes one slot, however long the snake is. Slot = cell * 4 + heading. */
  private readonly ring: Int32Array;
  private readonly ringMask: number;
  /** Kept apart so that the `head` getter is small enough for V8 to inline and never allocate. */
  private headX!: number;
  private headY!: number;

  constructor(board: Board, player: number, heading: Direction) {
    const body = board.bodies[player];
    this.board = board;
    this.mark = SNAKE + player;
    this.ring = new Int32Array(1 << (32 - Math.clz32(board.openCells - 1)));
    this.ringMask = this.ring.length - 1;
    this.length = body.length;
    this.distance = -body.length;
    this.nextDirection = indexOfDirection(heading);
    for (const cell of body) this.enter(cell);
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

  get alive(): boolean {
    return this.crash === undefined;
  }

  tailCell(): number {
    return this.slot(this.length - 1) >> 2;
  }

  cells(): Cell[] {
    return Array.from({ length: this.length }, (_, index) =>
      this.board.cellOf(this.slot(index) >> 2),
    );
  }

  segment(index: number): Pose {
    const slot = this.slot(whole('index', index, 0, this.length - 1));
    const { x, y } = this.board.cellOf(slot >> 2);
    return { x, y, heading: directions[slot & 3] };
  }

  mayTurn(direction: number): boolean {
    return this.alive && direction !== (this.lastDirection ^ 2);
  }

  aim(): void {
    this.target = this.board.neighbour(this.headCell, this.nextDirection);
    this.ahead = this.board.contents[this.target];
  }

  /** Moves on by one cell. */
  slide(): void {
    this.vacate(this.tailCell());
    this.enter(this.target);
  }

  /** Moves onto food: the tail stays. */
  grow(points: number): void {
    this.enter(this.target);
    this.length++;
    this.score += points;
  }

  /** In a peaceful game: stays where it is, as if it had not tried. */
  wait(): void {
    this.crash = undefined;
  }

  /** Frees every cell, but keeps the body for drawing. */
  leaveBoard(): void {
    for (let index = 0; index < this.length; index++) this.vacate(this.slot(index) >> 2);
  }

  private enter(cell: number): void {
    this.ring[++this.distance & this.ringMask] = (cell << 2) | this.nextDirection;
    this.board.contents[cell] = this.mark;
    this.headCell = cell;
    this.headY = (cell / this.board.width) | 0;
    this.headX = cell - this.headY * this.board.width;
    this.lastDirection = this.nextDirection;
  }

  /** A rival's head may have taken a yielding tail's cell already. */
  private vacate(cell: number): void {
    if (this.board.contents[cell] === this.mark) this.board.contents[cell] = FREE;
  }

  private slot(index: number): number {
    return this.ring[(this.distance - index) & this.ringMask];
  }
}

import { type Board, FOOD, FREE, SNAKE } from './board.js';
import { whole } from './checks.js';
import type { Crash, Snake } from './faces.js';
import { type Cell, type Direction, directions, indexOfDirection, type Pose } from './geometry.js';

/** A snake as the engine moves it. Cells and directions are numbers here, as on the `Board`. */
export class BoardSnake implements Snake {
  length = 0;
  score = 0;
  crash: Crash | undefined = undefined;
  headCell = 0;
  lastDirection = 0;
  nextDirection = 0;
  /** The cell that the present move enters, and whether it holds food. */
  target = 0;
  eats = false;
  /** This snake's value in the board's contents. */
  readonly mark: number;
  readonly #board: Board;
  /** A ring buffer: a move writes one slot, however long the snake is. Slot = cell * 4 + heading. */
  readonly #ring: Int32Array;
  readonly #ringMask: number;
  #headSlot = 0;

  constructor(board: Board, player: number, body: readonly Pose[]) {
    this.#board = board;
    this.mark = SNAKE + player;
    this.#ring = new Int32Array(1 << (32 - Math.clz32(board.openCells - 1)));
    this.#ringMask = this.#ring.length - 1;
    for (const pose of body.toReversed()) {
      this.target = board.numberOf(pose);
      this.nextDirection = indexOfDirection(pose.heading);
      this.pushHead();
    }
  }

  get head(): Cell {
    return this.#board.cellOf(this.headCell);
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

  get tailCell(): number {
    return this.#slot(this.length - 1) >> 2;
  }

  cells(): Cell[] {
    const cells: Cell[] = [];
    for (let index = 0; index < this.length; index++) {
      cells.push(this.#board.cellOf(this.#slot(index) >> 2));
    }
    return cells;
  }

  segment(index: number): Pose {
    const slot = this.#slot(whole('index', index, 0, this.length - 1));
    const { x, y } = this.#board.cellOf(slot >> 2);
    return { x, y, heading: directions[slot & 3] };
  }

  mayTurn(direction: number): boolean {
    return this.alive && direction !== (this.lastDirection ^ 2);
  }

  aim(): void {
    this.target = this.#board.neighbour(this.headCell, this.nextDirection);
    this.eats = this.#board.contents[this.target] === FOOD;
  }

  pushHead(): void {
    this.#headSlot = (this.#headSlot + 1) & this.#ringMask;
    this.#ring[this.#headSlot] = (this.target << 2) | this.nextDirection;
    this.#board.contents[this.target] = this.mark;
    this.headCell = this.target;
    this.lastDirection = this.nextDirection;
    this.length++;
  }

  popTail(): void {
    this.#board.contents[this.tailCell] = FREE;
    this.length--;
  }

  /** Frees every cell, but keeps the body for drawing. */
  leaveBoard(): void {
    for (let index = 0; index < this.length; index++) {
      this.#board.contents[this.#slot(index) >> 2] = FREE;
    }
  }

  #slot(index: number): number {
    return this.#ring[(this.#headSlot - index) & this.#ringMask];
  }
}

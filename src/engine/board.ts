import { OptionError, rowAndColumn } from './checks.js';
import { type Cell, indexOfDirection, type Pose } from './geometry.js';
import { portalPairs } from './map.js';
import type { Rules } from './options.js';

/** What a cell holds. A head may enter anything up to `FOOD`. */
export const FREE = 0;
export const FOOD = 1;
/** Free, but in a room that no snake can reach. */
const SEALED = 2;
const PORTAL = 3;
export const WALL = 4;
export const EDGE = 5;
/** Player n's snake is `SNAKE + n`. */
export const SNAKE = 6;

/** The cells as numbers (`y * width + x`): what is on each, and where a step from it leads. */
export class Board {
  readonly width: number;
  readonly height: number;
  /** The number of cells, and the number of one more that stands for "past a solid edge". */
  readonly size: number;
  readonly contents: Uint8Array;
  readonly portals: [Cell, Cell][];
  /** How many cells can be reached from a start. */
  readonly openCells: number;
  /** The cells of each snake at the start, tail first. */
  readonly bodies: number[][];
  /** Four entries a cell. Edges and portals exist only here, so a move never thinks about them. */
  private readonly neighbours: Int32Array;

  constructor({ map, edges, starts, startLength }: Rules) {
    this.width = map[0].length;
    this.height = map.length;
    this.size = this.width * this.height;
    this.portals = portalPairs(map, edges === 'wrap');
    this.contents = new Uint8Array(this.size + 1).fill(EDGE);
    this.neighbours = new Int32Array(this.size * 4);
    this.layOut(map, edges === 'wrap');
    // Before the portals work, so that no body starts through one.
    this.bodies = starts.map((start) => this.layBody(start, startLength));
    for (const [one, other] of this.portals) {
      this.joinPortal(one, other);
      this.joinPortal(other, one);
    }
    this.openCells = this.openUp();
  }

  neighbour(cell: number, direction: number): number {
    return this.neighbours[(cell << 2) | direction];
  }

  numberOf({ x, y }: Cell): number {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? y * this.width + x : this.size;
  }

  cellOf(cell: number): Cell {
    const y = (cell / this.width) | 0;
    return { x: cell - y * this.width, y };
  }

  private layOut(map: readonly string[], wraps: boolean): void {
    const { width, height, size, contents, neighbours } = this;
    const across = (farSide: number): number => (wraps ? farSide : size);
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const sign = map[y][x];
        contents[cell] = sign === '.' ? SEALED : sign === '#' ? WALL : PORTAL;
        neighbours[cell * 4] = x < width - 1 ? cell + 1 : across(cell - x);
        neighbours[cell * 4 + 1] = y < height - 1 ? cell + width : across(x);
        neighbours[cell * 4 + 2] = x > 0 ? cell - 1 : across(cell + width - 1);
        neighbours[cell * 4 + 3] = y > 0 ? cell - width : across(size - width + x);
      }
    }
  }

  private layBody(head: Pose, length: number): number[] {
    const body: number[] = [];
    for (let cell = this.numberOf(head); body.length < length; ) {
      if (this.contents[cell] !== SEALED) {
        const room = `there is room for ${body.length} from the head at ${rowAndColumn(head)}`;
        throw new OptionError(`startLength ${length} does not fit: ${room}`);
      }
      this.contents[cell] = FREE;
      body.unshift(cell);
      cell = this.neighbour(cell, indexOfDirection(head.heading) ^ 2);
    }
    return body;
  }

  /** Makes each step onto `entrance` lead to the cell beyond `exit`. */
  private joinPortal(entrance: Cell, exit: Cell): void {
    for (let direction = 0; direction < 4; direction++) {
      const before = this.neighbour(this.numberOf(entrance), direction ^ 2);
      if (before < this.size) {
        this.neighbours[before * 4 + direction] = this.neighbour(this.numberOf(exit), direction);
      }
    }
  }

  /** Frees every cell that can be reached from the bodies, and counts them. */
  private openUp(): number {
    const reached = new Int32Array(this.size);
    let count = 0;
    for (const cell of this.bodies.flat()) reached[count++] = cell;
    for (let step = 0; step < count * 4; step++) {
      const cell = this.neighbour(reached[step >> 2], step & 3);
      if (this.contents[cell] !== SEALED) continue;
      this.contents[cell] = FREE;
      reached[count++] = cell;
    }
    return count;
  }
}

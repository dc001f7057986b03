import { type Cell, oppositeIndex } from './geometry.js';
import { findPortals } from './map.js';
import type { BasicRules } from './options.js';
import type { Content } from './types.js';

// What a cell holds.
export const FREE = 0;
export const FOOD = 1;
/** Free, but in a room that no snake can reach. */
export const SEALED = 2;
export const PORTAL = 3;
export const WALL = 4;
export const EDGE = 5;
/** Player n's snake is `SNAKE + n`. */
export const SNAKE = 6;

/** By content, up to `SNAKE`. */
export const contentNames: readonly Content[] = [
  'free',
  'food',
  'free',
  'portal',
  'wall',
  'edge',
  'snake',
];

export function isBlocked(content: number): boolean {
  return content !== FREE && content !== FOOD;
}

/** The part of a board that never changes, so that all copies of a game share it. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** The index of one extra cell, after all the real ones, that stands for "past a solid edge". */
  readonly outside: number;
  readonly portals: readonly (readonly [Cell, Cell])[];
  /** Four entries a cell. Edges and portals exist only here, so a move never thinks about them. */
  private readonly neighbours: Int32Array;

  constructor({ map, edges }: BasicRules) {
    this.width = map[0].length;
    this.height = map.length;
    this.outside = this.width * this.height;
    this.neighbours = new Int32Array(this.outside * 4);
    this.joinCells(edges === 'wrap');
    const portals = findPortals(map, edges === 'wrap');
    for (const [one, other] of portals) {
      this.joinPortal(one, other);
      this.joinPortal(other, one);
    }
    for (const part of [portals, ...portals, ...portals.flat()]) Object.freeze(part);
    this.portals = portals;
  }

  /** Inside the engine a cell is one number, `y * width + x`. */
  indexOf({ x, y }: Cell): number {
    const isInside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return isInside ? y * this.width + x : this.outside;
  }

  has(index: unknown): boolean {
    return Number.isInteger(index) && (index as number) >= 0 && (index as number) < this.outside;
  }

  cellAt(index: number): Cell {
    const y = this.rowOf(index);
    return { x: index - y * this.width, y };
  }

  /** `| 0` makes V8 divide as integers, which is faster than `Math.floor`. */
  rowOf(index: number): number {
    return (index / this.width) | 0;
  }

  /** Where a step leads. A direction is its index in `directions`. */
  neighbour(cell: number, direction: number): number {
    return this.neighbours[cell * 4 + direction];
  }

  private joinCells(wraps: boolean): void {
    const { width, height, outside, neighbours } = this;
    const pastEdge = (farSide: number): number => (wraps ? farSide : outside);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cell = y * width + x;
        neighbours[cell * 4] = x < width - 1 ? cell + 1 : pastEdge(y * width);
        neighbours[cell * 4 + 1] = y < height - 1 ? cell + width : pastEdge(x);
        neighbours[cell * 4 + 2] = x > 0 ? cell - 1 : pastEdge(cell + width - 1);
        neighbours[cell * 4 + 3] = y > 0 ? cell - width : pastEdge((height - 1) * width + x);
      }
    }
  }

  /** Makes each step onto `entrance` lead to the cell beyond `exit`. */
  private joinPortal(entrance: Cell, exit: Cell): void {
    for (let direction = 0; direction < 4; direction++) {
      const before = this.neighbour(this.indexOf(entrance), oppositeIndex(direction));
      if (before === this.outside) continue;
      this.neighbours[before * 4 + direction] = this.neighbour(this.indexOf(exit), direction);
    }
  }
}

/** What each cell of a map holds. A flood fill from the starts tells free cells from sealed ones. */
export function createContents(grid: Grid, { map, starts }: BasicRules): number[] {
  // A plain array, which is copied much faster than a typed one.
  const contents: number[] = Array(grid.outside + 1).fill(EDGE);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const sign = map[y][x];
      if (sign === '.') contents[y * grid.width + x] = SEALED;
      else contents[y * grid.width + x] = sign === '#' ? WALL : PORTAL;
    }
  }

  const queue = new Int32Array(grid.outside);
  let reached = 0;
  const reach = (cell: number): void => {
    if (contents[cell] !== SEALED) return;
    contents[cell] = FREE;
    queue[reached++] = cell;
  };
  for (const start of starts) reach(grid.indexOf(start));
  for (let next = 0; next < reached; next++) {
    for (let direction = 0; direction < 4; direction++) {
      reach(grid.neighbour(queue[next], direction));
    }
  }
  return contents;
}

export function countFree(contents: readonly number[]): number {
  let count = 0;
  for (let cell = 0; cell < contents.length; cell++) {
    if (contents[cell] === FREE) count++;
  }
  return count;
}

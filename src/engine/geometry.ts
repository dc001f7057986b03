import { checkOneOf } from './errors.js';

/** A place on the board, counted from 0 at the top left. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** Clockwise, so that a direction's index counts quarter turns from `right`. */
export const directions = ['right', 'down', 'left', 'up'] as const;

export type Direction = (typeof directions)[number];

/** A cell with a heading: where a snake starts, or the way it entered one of its cells. */
export interface Pose extends Cell {
  readonly heading: Direction;
}

export const offsets: Readonly<Record<Direction, Cell>> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
};

/** A direction's index in `directions`. Twice as fast as `indexOf`, and every move calls it. */
export function indexOfDirection(direction: Direction): number {
  switch (direction) {
    case 'right':
      return 0;
    case 'down':
      return 1;
    case 'left':
      return 2;
    case 'up':
      return 3;
    default:
      return directions.indexOf(checkOneOf('direction', direction, directions));
  }
}

/** `opposite`, for a direction's index. */
export function oppositeIndex(direction: number): number {
  return (direction + 2) & 3;
}

export function opposite(direction: Direction): Direction {
  return directions[oppositeIndex(indexOfDirection(direction))];
}

export const clamp = (value: number, min = 0, max = 1): number =>
  Math.min(max, Math.max(min, value));

/** Across and down, as if nothing were in the way. */
export const stepsBetween = (one: Cell, other: Cell): number =>
  Math.abs(one.x - other.x) + Math.abs(one.y - other.y);

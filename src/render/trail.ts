import {
  type Cell,
  directions,
  offsets,
  type Pose,
  type Segment,
  type Snake,
} from '../engine/index.js';
import { isNear } from './layer.js';
import { type Patch, TURN } from './shapes.js';
import type { SpinePoint } from './theme.js';

/** One cell of a snake's way. */
export interface Link extends Segment {
  isGap?: boolean;
  /** The snake's `distance` when its head came here. The link spans `serial` to `serial + 1`. */
  readonly serial: number;
  /** The turn on leaving: 1 right, -1 left, 0 none or not yet left. */
  bend: number;
}

export const angleOf = (heading: Pose['heading']): number =>
  (directions.indexOf(heading) * TURN) / 4;

export const keyOfCell = (x: number, y: number): number => y * 4096 + x;

export const cellOfKey = (key: number): Cell => ({ x: key & 4095, y: key >> 12 });

const NO_LINKS: readonly Link[] = [];

/** The point `t` (0 to 1) of the way through a link, from its centre: on a line or a quarter circle. */
export function spinePoint({ heading, bend }: Link, t: number, girth = 1): SpinePoint {
  const swept = (t * TURN) / 4;
  const ahead = bend ? (Math.sin(swept) - 1) / 2 : t - 0.5;
  const aside = (bend * (1 - Math.cos(swept))) / 2;
  const { x, y } = offsets[heading];
  const angle = angleOf(heading) + bend * swept;
  return { x: ahead * x - aside * y, y: ahead * y + aside * x, angle, girth };
}

/** The view's memory of a snake's way: its cells, and the one that the tail is just leaving. */
export class Trail {
  /** The serials of the head's link and of the tail's. */
  head = -Infinity;
  tail = -Infinity;
  readonly #bySerial = new Map<number, Link>();
  /** Whether the tail left its cell on the last move that the head made. */
  hasTailMoved = true;
  /** Without the head's link, oldest first. A cell has several where the snake crosses itself. */
  readonly #byCell = new Map<number, readonly Link[]>();

  link(serial: number): Link {
    return this.#bySerial.get(serial) as Link;
  }

  linksAt(key: number): readonly Link[] {
    return this.#byCell.get(key) ?? NO_LINKS;
  }

  /** Those that `linksAt` has for a patch's cells. It goes through the body or the patch, whichever is smaller. */
  linksWithin(patch: Patch): Link[] {
    const { left, top, right, bottom } = patch;
    const links: Link[] = [];
    if (this.head - this.tail > (right - left) * (bottom - top)) {
      for (let y = top; y <= bottom; y++)
        for (let x = left; x <= right; x++) links.push(...this.linksAt(keyOfCell(x, y)));
      return links;
    }
    for (let serial = this.tail - 1; serial < this.head; serial++)
      if (isNear(this.link(serial), patch)) links.push(this.link(serial));
    return links;
  }

  get cells(): Cell[] {
    return [...this.#bySerial.values()];
  }

  /** Whether `follow` can go on from here: the snake lies on this trail, as far as the trail goes. */
  leadsTo(snake: Snake): boolean {
    const tail = snake.distance - snake.length + 1;
    if (snake.distance < this.head || tail < this.tail) return false;
    if (snake.distance === this.head && tail !== this.tail) return false;
    return [...this.#bySerial.values()].every(({ x, y, heading, serial }) => {
      const is = serial >= tail ? snake.segment(snake.distance - serial) : undefined;
      return !is || (is.x === x && is.y === y && is.heading === heading);
    });
  }

  /**
   * Catches up with the snake, in time that depends on how far it moved, and reports each changed cell.
   * Halfway through a dash's two steps it stays one `behind`.
   */
  follow(snake: Snake, markDirty: (cell: Cell) => void, behind = 0): void {
    const { distance } = snake;
    const head = distance - behind;
    const tail =
      behind > 0 ? Math.max(this.tail, head - snake.length + 1) : head - snake.length + 1;
    const startsAfresh = this.head < tail - 1;
    for (const [serial, link] of this.#bySerial) {
      if (serial >= tail - 1) break;
      this.#bySerial.delete(serial);
      const key = keyOfCell(link.x, link.y);
      const others = this.linksAt(key).filter((other) => other !== link);
      if (others.length > 0) this.#byCell.set(key, others);
      else this.#byCell.delete(key);
      markDirty(link);
    }
    if (startsAfresh) {
      // Where the tail came from is not known, so it is taken to have come straight.
      const { x, y, heading } = snake.segment(snake.length - 1);
      const before = { x: x - offsets[heading].x, y: y - offsets[heading].y };
      this.#bySerial.set(tail - 1, { ...before, heading, serial: tail - 1, bend: 0 });
    }
    for (let serial = Math.max(this.head + 1, tail); serial <= head; serial++) {
      const link = { ...snake.segment(distance - serial), serial, bend: 0 };
      const left = this.link(serial - 1);
      left.bend = Math.round(Math.sin(angleOf(link.heading) - angleOf(left.heading)));
      this.#bySerial.set(serial, link);
      // A segment may become a gap as the head leaves it.
      if (serial > tail) left.isGap = snake.segment(distance - serial + 1).isGap === true;
      this.#byCell.set(keyOfCell(left.x, left.y), [
        ...this.linksAt(keyOfCell(left.x, left.y)),
        left,
      ]);
      markDirty(left);
    }
    this.hasTailMoved = tail !== this.tail;
    this.head = head;
    this.tail = tail;
  }
}

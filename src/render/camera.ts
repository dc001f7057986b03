// Where the middle of the picture is, on a board that is too large to show whole.
import { type Cell, clamp, type Direction, offsets } from '../engine/index.js';
import type { DrawnGame } from './drawn-game.js';

/** In cells: how far it looks ahead of the head, and how far it may look past a solid edge. */
const LEAD = 3;
const OVERSCAN = 5;
/** About how long it takes to catch up with the head, and to swing ahead after a turn. */
const FOLLOW_MS = 130;
const SWING_MS = 600;
/** With reduced motion it stands still until the head is so far from the middle, as a share of the view. */
const STILL_ZONE = 0.12;

/** One axis of the camera. */
class Axis {
  position = Number.NaN;
  #speed = 0;
  #lead = 0;

  /** `side` and `seen` are the lengths of the board and of the view. */
  follow(
    head: number,
    heading: number,
    { side, seen, wraps }: Extent,
    elapsedMs: number,
    isCalm: boolean,
  ): void {
    const isFirst = Number.isNaN(this.position);
    const ahead = isCalm ? 0 : heading * Math.min(LEAD, seen / 7);
    this.#lead += (ahead - this.#lead) * (isFirst ? 1 : 1 - Math.exp(-elapsedMs / SWING_MS));
    let target = head + this.#lead;
    if (isFirst) this.position = target;
    if (wraps) {
      // It takes the short way round, and then counts from the same lap as the board.
      this.position -= side * Math.floor((this.position + 0.5) / side);
      target -= side * Math.round((target - this.position) / side);
    }
    if (isCalm)
      target = clamp(this.position, target - seen * STILL_ZONE, target + seen * STILL_ZONE);
    if (!wraps) {
      const middle = (side - 1) / 2;
      const play = seen >= side + 1 ? 0 : (side - seen) / 2 + Math.min(OVERSCAN, seen / 4);
      target = clamp(target, middle - play, middle + play);
    }
    if (isCalm || isFirst) this.position = target;
    else this.#spring(target, elapsedMs);
  }

  /** A critically damped spring, solved exactly: neither its place nor its speed ever jumps. */
  #spring(target: number, elapsedMs: number): void {
    const rate = 1 / FOLLOW_MS;
    const offset = this.position - target;
    const pull = (this.#speed + rate * offset) * elapsedMs;
    const decay = Math.exp(-rate * elapsedMs);
    this.position = target + (offset + pull) * decay;
    this.#speed = (this.#speed - rate * pull) * decay;
  }

  /** Whether it moves by more than a fiftieth of a cell in a second. */
  get isMoving(): boolean {
    return Math.abs(this.#speed) > 2e-5;
  }
}

interface Extent {
  readonly side: number;
  readonly seen: number;
  readonly wraps: boolean;
}

export interface Shot {
  readonly head: Cell;
  readonly heading: Direction;
  /** The size of the view, in cells. */
  readonly columns: number;
  readonly rows: number;
  readonly elapsedMs: number;
  /** It then never glides or swings: it moves only as the head pushes it, and cuts to one that has jumped. */
  readonly reducedMotion: boolean;
}

export class Camera {
  readonly #across = new Axis();
  readonly #down = new Axis();

  get isMoving(): boolean {
    return this.#across.isMoving || this.#down.isMoving;
  }

  /** Returns the place in the middle of the view. */
  follow(
    { width, height, edges }: Pick<DrawnGame, 'width' | 'height' | 'edges'>,
    shot: Shot,
  ): Cell {
    const { head, columns, rows, elapsedMs, reducedMotion } = shot;
    const { x, y } = offsets[shot.heading];
    const wraps = edges === 'wrap';
    this.#across.follow(head.x, x, { side: width, seen: columns, wraps }, elapsedMs, reducedMotion);
    this.#down.follow(head.y, y, { side: height, seen: rows, wraps }, elapsedMs, reducedMotion);
    return { x: this.#across.position, y: this.#down.position };
  }
}

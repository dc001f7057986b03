// What an agent sees: its board, planes, or a window round its head, and which actions are safe.
import {
  checkInteger,
  checkList,
  checkOneOf,
  type IndexedGame,
  throwInvalid,
} from '../engine/index.js';
import { Boards, cellCodes } from './boards.js';

export interface ObservationOptions {
  /** By default `board`. */
  readonly observation?: 'board' | 'planes' | 'window' | undefined;
  /** How far a window reaches to each side of the head. By default 5. */
  readonly radius?: number | undefined;
  /** Kinds of items and foods that get a code, or a plane, of their own. */
  readonly items?: readonly string[] | undefined;
}

export const observationNames = ['observation', 'radius', 'items'];

/** Planes are numbers from 0 to 1, and the others are `cellCodes`. */
export type Observations = Uint8Array | Float32Array;

/** The kinds that are named in `items` follow these. */
export const planeNames = Object.freeze([
  ...['body', 'head', 'tail', 'food', 'order'],
  ...['wall', 'portal', 'rivalBody', 'rivalHead', 'item'],
]);

const [BODY, TAIL, ORDER] = ['body', 'tail', 'order'].map((name) => planeNames.indexOf(name));

const MAX_RADIUS = 100;
const MAX_ITEMS = 100;
/** Of all agents' boards together, and of their observations. */
const MAX_VALUES = 50_000_000;

/** Eight at a time, which for so few is several times as fast as `set`. No code is high enough to make a NaN. */
function copyBytes(
  source: DataView,
  from: number,
  target: DataView,
  to: number,
  length: number,
): void {
  const last = length - 8;
  if (last < 0) {
    for (let at = 0; at < length; at++) target.setUint8(to + at, source.getUint8(from + at));
    return;
  }
  for (let at = 0; at < last; at += 8)
    target.setFloat64(to + at, source.getFloat64(from + at, true), true);
  target.setFloat64(to + last, source.getFloat64(from + last, true), true);
}

/** Makes the observations of so many agents, in games like the sample. */
export class Observer {
  /** Of one observation. */
  readonly shape: readonly number[];
  readonly size: number;
  /** The highest value in one. */
  readonly high: number;
  readonly type: Uint8ArrayConstructor | Float32ArrayConstructor;
  readonly boards: Boards;
  private readonly kind: ObservationOptions['observation'];
  private readonly radius: number;
  /** By code. */
  private readonly planes: number[];
  /** A window's rows and columns on the board, by their place from `-radius` on. Past a solid edge they are -1. */
  private readonly rows: Int32Array;
  private readonly columns: Int32Array;
  /** The boards, and the observations that are being written. */
  private readonly source: DataView;
  private target: DataView;

  constructor(sample: IndexedGame, agents: number, options: ObservationOptions) {
    const { width, height, edges } = sample;
    const { observation = 'board', radius = 5 } = options;
    const items = checkList('items', options.items ?? [], 0, MAX_ITEMS, (kind, option) =>
      typeof kind === 'string' ? kind : throwInvalid({ code: 'wrongType', option }, 'text', kind),
    );
    const kind = checkOneOf('observation', observation, ['board', 'planes', 'window'] as const);
    const side = 2 * checkInteger('radius', radius, 1, MAX_RADIUS) + 1;
    const shapes = {
      board: [height, width],
      planes: [planeNames.length + items.length, height, width],
      window: [side, side],
    };
    this.kind = kind;
    this.radius = radius;
    this.shape = Object.freeze(shapes[kind]);
    this.size = this.shape.reduce((size, length) => size * length);
    this.high = kind === 'planes' ? 1 : cellCodes.item + items.length;
    this.type = kind === 'planes' ? Float32Array : Uint8Array;
    const most = Math.floor(MAX_VALUES / Math.max(this.size, width * height));
    if (agents > most) {
      const problem = { code: 'notInRange', option: 'count', min: 1, max: most } as const;
      throwInvalid(
        problem,
        `at most ${most} with such observations`,
        agents,
        'the number of agents',
      );
    }
    this.boards = new Boards(sample, agents, items);
    this.source = this.target = new DataView(this.boards.cells.buffer);
    this.planes = [
      ...Object.keys(cellCodes).map((name) => planeNames.indexOf(name)),
      ...items.map((_, index) => planeNames.length + index),
    ];
    const linesOf = (length: number): Int32Array =>
      new Int32Array(length + 2 * radius).map((_, index) => {
        const line = index - radius;
        if (edges === 'wrap') return ((line % length) + length) % length;
        return line >= 0 && line < length ? line : -1;
      });
    this.rows = linesOf(height);
    this.columns = linesOf(width);
  }

  /** Call this, then `write` for each agent once its board is up to date, and then `finish`. */
  begin(into: Observations): void {
    if (this.kind !== 'board') into.fill(this.kind === 'window' ? cellCodes.wall : 0);
    this.target = new DataView(into.buffer);
  }

  finish(into: Observations): void {
    if (this.kind === 'board') into.set(this.boards.cells);
  }

  write(into: Observations, agent: number, game: IndexedGame, player: number): void {
    if (this.kind === 'window') this.writeWindow(agent, game, player);
    else if (this.kind === 'planes') this.writePlanes(into as Float32Array, agent, game, player);
  }

  private writeWindow(agent: number, { snakes, width }: IndexedGame, player: number): void {
    const { rows, columns, source, target } = this;
    const { x, y } = snakes[player].head;
    const side = 2 * this.radius + 1;
    // Block by block, since a wrapping edge may cut the window.
    for (let column = 0, length = 1; column < side; column += length) {
      const left = columns[x + column];
      length = left < 0 ? 1 : Math.min(side - column, width - left);
      if (left < 0) continue;
      const from = agent * this.boards.area + left;
      const to = agent * this.size + column;
      for (let row = 0; row < side; row++) {
        const line = rows[y + row];
        if (line >= 0) copyBytes(source, from + line * width, target, to + row * side, length);
      }
    }
  }

  private writePlanes(into: Float32Array, agent: number, game: IndexedGame, player: number): void {
    const { cells, area } = this.boards;
    const start = agent * this.size;
    for (let cell = 0; cell < area; cell++) {
      const code = cells[agent * area + cell];
      if (code !== cellCodes.free) into[start + this.planes[code] * area + cell] = 1;
    }
    const snake = game.snakes[player];
    if (!snake.alive) return;
    for (let index = snake.length - 1; index >= 0; index--)
      into[start + ORDER * area + snake.cellAt(index)] = 1 - index / snake.length;
    into[start + BODY * area + snake.headCell] = 1;
    into[start + TAIL * area + snake.tailCell] = 1;
  }
}

/** Four numbers from `start` on, one for each action: 1 if it is safe. */
export function writeMask(
  into: Uint8Array,
  start: number,
  game: IndexedGame,
  player: number,
): void {
  const isPlaying = game.status === 'playing';
  for (let action = 0; action < 4; action++)
    into[start + action] = isPlaying && game.isSafeTurn(action, player) ? 1 : 0;
}

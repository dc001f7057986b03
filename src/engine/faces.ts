import type { Cell, Direction, Pose } from './geometry.js';
import type { Rules } from './options.js';

export type Status = 'playing' | 'won' | 'lost' | 'draw';

export type Crash = 'edge' | 'wall' | 'self' | 'rival' | 'head-on';

export type Content = 'free' | 'food' | 'portal' | 'wall' | 'edge' | 'snake';

export interface Snake {
  readonly head: Cell;
  readonly length: number;
  /** How many cells the head has moved. */
  readonly distance: number;
  /** The direction of the last move made. */
  readonly heading: Direction;
  /** The direction of the next move, or of the fatal one. */
  readonly facing: Direction;
  readonly score: number;
  readonly alive: boolean;
  readonly crash: Crash | undefined;
  /** Every cell, head first. */
  cells(): Cell[];
  /** One cell, from 0 at the head, with the heading in which it was entered. Takes constant time. */
  segment(index: number): Pose;
}

export interface Bonus extends Cell {
  /** What it is worth if the next move takes it. It does not make the snake longer. */
  readonly points: number;
  /** The share of its countdown that is left. */
  readonly left: number;
}

/** What a player can see. Bots and the view get this: no seed, and no food to come. */
export interface GameView {
  readonly width: number;
  readonly height: number;
  readonly edges: Rules['edges'];
  readonly tail: Rules['tail'];
  readonly portals: readonly (readonly [Cell, Cell])[];
  /** How many cells can be reached from a start: the length that wins. */
  readonly openCells: number;
  readonly snakes: readonly Snake[];
  readonly food: readonly Cell[];
  /** It lies on a free cell. */
  readonly bonus: Bonus | undefined;
  /** With several snakes, `won` means that there is a `winner`. */
  readonly status: Status;
  /** The winning player's number. */
  readonly winner: number | undefined;
  readonly moves: number;
  /** The time that the next move takes. */
  readonly tickMs: number;
  /** The sum of `tickMs` over the moves made. */
  readonly elapsedMs: number;
  /** What is on a cell. */
  at(cell: Cell): Content;
  /** Where a step leads, through portals and wrapping edges. Nothing past a solid edge. */
  next(cell: Cell, direction: Direction): Cell | undefined;
  /** Whether this turn is allowed and its move survives, if the other snakes do not interfere. */
  isSafe(direction: Direction, player?: number): boolean;
}

export interface Game extends GameView {
  /** Asks for a turn on the next move. False if refused; the last accepted turn counts. */
  turn(direction: Direction, player?: number): boolean;
  /** Makes one move. Does nothing once the game has ended. */
  step(): void;
}

// What a game looks like from outside.
import type { Cell, Direction, Pose } from './geometry.js';

export const statuses = ['playing', 'won', 'lost', 'draw'] as const;
export type Status = (typeof statuses)[number];

/** Those of a game with no modes. */
export const crashes = ['edge', 'wall', 'self', 'rival', 'head-on'] as const;
/** One of `crashes`, or one of a mode's `causes`. */
export type Crash = (typeof crashes)[number] | (string & {});

/** One of a mode's `causes`, such as the kind of a solid item. */
export type Obstacle = string;

/** A result names its ending by a cause, or by one of these. */
export const reservedCauses: readonly string[] = [
  ...crashes,
  ...[
    'stuck',
    'timeUp',
    'won',
    'outlasted',
    'longest',
    'outraced',
    'outgrown',
    'draw',
    'abandoned',
  ],
];

export const endReasons = ['crash', 'fullBoard', 'goal', 'timeUp', 'stuck'] as const;
/** Why a game ended. With several snakes, `crash` means that at most one was left. */
export type EndReason = (typeof endReasons)[number];

/** What a player can do beside steering: press boost, or `join`, which says that someone new has taken the snake. */
export const actionNames = ['boost', 'join'] as const;
export type ActionName = (typeof actionNames)[number];

export type Content = 'free' | 'food' | 'portal' | 'wall' | 'edge' | 'snake';

/** Something that lies on a cell. Plain food is of the kind `apple`. Modes add fields of their own. */
export interface Item extends Cell {
  readonly kind: string;
  /** A head crashes into it, and `at` calls it a wall. */
  readonly isSolid?: boolean | undefined;
  /** For food: no mode moves it about. */
  readonly isFixed?: boolean | undefined;
  /** For food that differs from the plain one: its points, and the cells that it adds or takes. */
  readonly points?: number;
  readonly growth?: number;
  /** The move after which it is gone, and how many moves it has in all. */
  readonly until?: number;
  readonly lifetime?: number;
  /** The share of its countdown that is left, if it has one. */
  readonly left?: number;
}

export const APPLE: Omit<Item, 'x' | 'y'> = { kind: 'apple' };

export interface Bonus extends Item {
  readonly kind: 'bonus';
  /** What it is worth if the next move takes it. It does not make the snake longer. */
  readonly points: number;
  readonly left: number;
}

/** What a mode is doing to a snake for now, such as `poisoned`. */
export interface Condition {
  readonly player: number;
  readonly kind: string;
  /** How much of it is left, in moves or cells, and that as a share of the most. */
  readonly amount: number;
  readonly left: number;
}

/** Something that a mode did, such as a `blast`. */
export interface MomentEvent {
  readonly type: 'moment';
  readonly kind: string;
  readonly cell: Cell;
  readonly player?: number;
}

export interface EatEvent {
  readonly type: 'eat';
  readonly player: number;
  readonly cell: Cell;
  readonly kind: string;
  readonly points: number;
  /** How many cells longer it makes the snake. */
  readonly growth: number;
}

export interface CrashEvent {
  readonly type: 'crash';
  readonly player: number;
  readonly cause: Crash;
  /** The player whose snake it ran into, if that was another. */
  readonly by: number | undefined;
}

/** Something that a move did. */
export type GameEvent =
  | EatEvent
  | CrashEvent
  | MomentEvent
  /** Food or another item has appeared. */
  | { readonly type: 'spawn'; readonly cell: Cell; readonly kind: string }
  /** Food or another item has moved. */
  | { readonly type: 'shift'; readonly from: Cell; readonly cell: Cell; readonly kind: string }
  /** Food or another item has gone without being eaten, or a `wall` has. */
  | { readonly type: 'vanish'; readonly cell: Cell; readonly kind: string }
  /** A snake has been put on the board anew. */
  | { readonly type: 'respawn'; readonly player: number; readonly cell: Cell }
  /** A wall has appeared. */
  | { readonly type: 'wall'; readonly cell: Cell }
  | { readonly type: 'end'; readonly reason: EndReason; readonly winner: number | undefined };

/** A cell of a snake, with the heading in which it was entered. */
export interface Segment extends Pose {
  /** A head can pass through it. */
  readonly isGap?: boolean;
}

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
  /** How many foods it has eaten. */
  readonly meals: number;
  /** For how many more moves it stands still, as after a warp or a flip. It may turn meanwhile. */
  readonly restMoves: number;
  /** For how many more moves it takes two steps a move. */
  readonly dashMoves: number;
  /** For how many more moves it passes through snakes, and they through it. Only walls and edges stop it. */
  readonly protectedMoves: number;
  readonly alive: boolean;
  readonly crash: Crash | undefined;
  /** The player whose snake it ran into, if that was another. */
  readonly crashedInto: number | undefined;
  /** What ended its game, where that says more than `crash` or the game's `endReason`. */
  readonly stoppedBy: Obstacle | undefined;
  /** Every cell, head first. */
  cells(): Cell[];
  /** One cell, from 0 at the head. Takes constant time. */
  segment(index: number): Segment;
}

/** A cell where something happens on the move that is so many ahead. */
export interface Threat extends Cell {
  readonly inMoves: number;
}

/** How a bot reckons its way. */
export interface Ways {
  /** The steps from one cell to another, round the walls. */
  steps(from: Cell, to: Cell): number;
  /** The moves from a cell to the food in question, by the advice of the later modes. */
  onward(from: Cell): number;
}

/** What a mode tells the bots. With none they still play it, by trying moves on copies of the game. */
export interface BotAdvice {
  /** All that the mode changes for a snake, if a shortest path is enough to play it. */
  readonly changes?: 'nothing' | 'walls';
  /** Whether a bot that sees only walls, food and health, as Battlesnake's do, knows all that matters. */
  readonly isPlainToSee?: boolean;
  /** The kind of a condition to keep out of. */
  readonly harm?: string;
  /** The kind of a condition that only meals keep up, and the crash when it runs out. */
  readonly health?: { readonly kind: string; readonly crash: Crash };
  /** Cells that come before any food. */
  targets?(game: GameView): readonly Cell[];
  /** Cells to go to while no food can be reached. */
  detours?(game: GameView): readonly Cell[];
  /** The moves to a food, if it takes more than getting there. */
  movesToFood?(game: GameView, from: Cell, food: Item, ways: Ways): number | undefined;
  /** Where a head will not survive one move. */
  dangers?(game: GameView): readonly Threat[];
  /** Cells that turn to wall. A head may still enter one on its move. */
  closing?(game: GameView): readonly Threat[];
}

/** What a player can see: no seed, and no food to come. Nothing here changes the game. */
export interface GameView {
  readonly width: number;
  readonly height: number;
  readonly edges: 'solid' | 'wrap';
  readonly tail: 'solid' | 'yields';
  readonly portals: readonly (readonly [Cell, Cell])[];
  /** How many cells can be reached from a start: the length that wins. */
  readonly openCells: number;
  /** The names of the modes that are at work, also those that only a map's pieces bring in. */
  readonly activeModes: readonly string[];
  /** That of each mode, in the same order. */
  readonly botAdvice: readonly BotAdvice[];
  /** Whether snakes come back after a crash, so that the highest score wins. */
  readonly respawns: boolean;
  /** Whether a mode gives a meaning to the action `boost`. */
  readonly hasBoost: boolean;
  readonly snakes: readonly Snake[];
  readonly conditions: readonly Condition[];
  readonly food: readonly Item[];
  /** What the modes have put on the board, beside food and walls. */
  readonly items: readonly Item[];
  /** The item of the kind `bonus`. It lies on a free cell. */
  readonly bonus: Bonus | undefined;
  /** With several snakes, `won` means that there is a `winner`. */
  readonly status: Status;
  /** The winning player's number. */
  readonly winner: number | undefined;
  readonly endReason: EndReason | undefined;
  readonly moves: number;
  /** What the last move did, in order. */
  readonly events: readonly GameEvent[];
  /** The time that the next move takes. */
  readonly tickMs: number;
  /** The sum of `tickMs` over the moves made. */
  readonly elapsedMs: number;
  /** What is on a cell. */
  at(cell: Cell): Content;
  /** Where a step leads, through portals and wrapping edges. `undefined` past a solid edge. */
  next(cell: Cell, direction: Direction): Cell | undefined;
  /** Whether this turn is allowed and its move survives, if the other snakes do not interfere. */
  isSafe(direction: Direction, player?: number): boolean;
  /** A playable copy whose food to come is from this seed, so that it gives nothing away. */
  fork(seed: number): Game;
}

/** A game as plain JSON data. Only `restoreGame` needs to know its other fields. */
export interface Snapshot {
  readonly format: string;
}

export interface Game extends GameView {
  /** Asks for a turn on the next move. False if refused; the last accepted turn counts. */
  turn(direction: Direction, player?: number): boolean;
  /** Asks for an action at the start of the next move. False if no mode has a use for it, or it has been asked for. */
  act(action: ActionName, player?: number): boolean;
  /** Makes one move. Does nothing once the game has ended. */
  step(): void;
  /** An exact, independent copy. */
  clone(): Game;
  snapshot(): Snapshot;
}

/** A cell that a bot wants those who watch to see: a patch of a CSS colour, a few signs, or both. */
export interface Mark extends Cell {
  readonly color?: string | undefined;
  readonly text?: string | number | undefined;
}

/** Steers one snake. */
export interface Pilot {
  /** Asked once before each move. */
  next(): Direction;
  /** Asked after each `next`, in a game that `hasBoost`: whether it presses boost for that move. */
  boosts?(): boolean;
  /** The cells that it means to go through, for those who watch. */
  plan?(): Cell[];
  /** Asked after each `next`, but only by the workshop, which draws them. */
  marks?(): Mark[];
}

/** Called once a game, for one snake. It sees what a player sees. */
export type Bot = (game: GameView, player?: number) => Pilot;

/** What gives a seat's next direction. Unlike a `Pilot` it may answer late, and the move waits for it. */
export interface Controller extends Omit<Pilot, 'next'> {
  next(): Direction | PromiseLike<Direction>;
}

/** A bot whose `next` may return a promise. Every `Bot` is one. */
export type AsyncBot = (game: GameView, player: number) => Controller;

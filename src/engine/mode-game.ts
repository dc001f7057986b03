// What a mode's hooks can see and do.
import type { Cell, Direction, Pose } from './geometry.js';
import type { BasicRules } from './options.js';
import type { Content, Crash, EndReason, Item, Snake, Status } from './types.js';

/** A snake in the move that is being made. It is read-only: `ModeGame` changes it. */
export interface ModeSnake extends Snake {
  readonly player: number;
  /** The number of this move. In `isSafe` it is one more than the game's `moves`. */
  readonly moveNumber: number;
  /** False for one that rests, waits or has crashed. */
  readonly isMoving: boolean;
  readonly isEating: boolean;
  readonly isGrowing: boolean;
  /** Whether a mode, and not its player, chose its direction. */
  readonly isSteered: boolean;
  readonly passesBodies: boolean;
  /** Once it has stepped: where its head was, with its heading there, and the cell that its tail has left. */
  readonly from: Pose;
  readonly freedCell: Cell | undefined;
}

/** An item or a food, less its place. With a `lifetime` it is gone after so many moves. */
export type ItemFields<T extends Item = Item> = Omit<T, 'x' | 'y'>;

/** `undefined` takes a field away. */
export type ItemChange<T extends Item = Item> = {
  [Name in keyof ItemFields<T>]?: T[Name] | undefined;
};

/** A cell, or `undefined` for one past a solid edge, as `next` gives it. */
type Place = Cell | undefined;

/** A game as one mode has it. Whatever would break the board is refused with an error. */
export interface ModeGame<State = unknown, Option = unknown> {
  /** The mode's own. Change it freely: copies, saved games and snapshots each get theirs. */
  readonly state: State;
  /** What `readOption` gave, or `true`. `undefined` if only a map's pieces have brought the mode in. */
  readonly option: Option | undefined;
  readonly rules: BasicRules;
  readonly width: number;
  readonly height: number;
  readonly openCells: number;
  readonly status: Status;
  readonly moves: number;
  /** Game time: that of the next move, and the sum of the moves made. */
  readonly tickMs: number;
  readonly elapsedMs: number;
  readonly snakes: readonly ModeSnake[];
  readonly food: readonly Item[];
  /** What any mode has put on the board. */
  readonly items: readonly Item[];
  /** Whether the rules name one of the mode's `fixes`. */
  hasFix(name: string): boolean;

  at(cell: Place): Content;
  foodAt<T extends Item = Item>(cell: Place): T | undefined;
  itemAt<T extends Item = Item>(cell: Place): T | undefined;
  /** Where a step leads, through portals and wrapping edges. */
  next(cell: Cell, direction: Direction): Place;
  /** The cell so far across and down, over a wrapping edge too. */
  offset(cell: Cell, across: number, down: number): Place;
  /** A cell as one number, `y * width + x`, and back. */
  indexOf(cell: Cell): number;
  cellAt(index: number): Cell;
  /** No snake, wall or food is on it, and it can be reached. A vacant one has no item either. */
  isFree(cell: Place): boolean;
  isVacant(cell: Place): cell is Cell;
  /** Whether it is in the way even once the snakes have moved on. */
  isBarrier(cell: Place): boolean;
  isNearHead(cell: Place, steps: number): boolean;
  /** Whether a block here would seal nothing off. */
  leavesWayRound(cell: Cell): boolean;
  /** In `judge`: whether a body will still be on the cell after this move. */
  keepsBody(cell: Cell): boolean;
  /** What the snake would crash into after this turn, if its rivals stood still. */
  crashAfter(snake: ModeSnake, turn: Direction): Crash | undefined;

  /**
   * A whole number below `limit`, from the game's seed. With a `stream`, it depends on nothing but
   * that and the `attempt`, so the n-th thing comes alike however the game has gone. See `streamsOf`.
   */
  random(limit: number, stream?: number, attempt?: number): number;
  /** A vacant cell that `suits`, among so many random ones. On a crowded board there may be none. */
  randomCell(suits?: (cell: Cell) => boolean, stream?: number, tries?: number): Place;

  /** Puts an item on a random cell where it is fair: a solid one keeps from heads, and seals nothing off. */
  placeItem<T extends Item = Item>(fields: ItemFields<T>): Place;
  /** A solid item needs a vacant cell. Any other may also lie under a snake. */
  addItem<T extends Item = Item>(cell: Cell, fields: ItemFields<T>): void;
  changeItem<T extends Item = Item>(cell: Cell, change: ItemChange<T>): void;
  moveItem(from: Cell, to: Cell): void;
  removeItem(cell: Cell): void;
  /** Food needs a free cell. */
  addFood<T extends Item = Item>(cell: Cell, fields?: ItemFields<T>): void;
  changeFood<T extends Item = Item>(cell: Cell, change: ItemChange<T>): void;
  moveFood(from: Cell, to: Cell): void;
  removeFood(cell: Cell): void;
  /** It takes the place of any food or item. Only such a wall can be removed. */
  addWall(cell: Cell): void;
  removeWall(cell: Cell): void;

  /** Below 0 it takes points, down to none. Players hear of it as an `eat` of this kind. */
  addPoints(snake: ModeSnake, points: number, kind?: string): void;
  /** It grows by a cell a move. Below 0 it loses so many at once, down to its head. */
  grow(snake: ModeSnake, cells: number): void;
  /** It stands still for so many moves. */
  rest(snake: ModeSnake, moves: number): void;
  /** For so many moves it takes two steps a move, wherever the two cells ahead are clear. */
  dash(snake: ModeSnake, moves: number): void;
  /** For so many moves nothing but a wall or an edge stops it, and all that it lays down is a gap. */
  protect(snake: ModeSnake, moves: number): void;
  /** Puts it on a free cell as only a head, alive, with its score. For a mode that `respawns`. */
  respawn(snake: ModeSnake, pose: Pose): void;
  /** Turns it, as its player would. The player can still turn it again. */
  face(snake: ModeSnake, direction: Direction): void;
  /** Its tail becomes its head. */
  reverse(snake: ModeSnake): void;
  /** Lets heads pass through one of its segments. */
  makeGap(snake: ModeSnake, segment: number): void;

  /** Makes the next move take so many times as long. */
  scaleTime(factor: number): void;
  /** The longest of the `winners` wins, by default of all who live; where snakes respawn, the highest score does. With none, a lone snake has lost, by the `cause`. */
  end(reason: Exclude<EndReason, 'crash'>, winners?: readonly ModeSnake[], cause?: string): void;
  /** Tells the mode's look and the page that something has happened, as a `moment` event. */
  report(kind: string, cell: Cell, snake?: ModeSnake): void;
  /** Tells that one of the `items` that the mode only shows has appeared. */
  reportSpawn(kind: string, cell: Cell): void;
  /** For a search of a long list of its own, which the limit on a file's work cannot see otherwise. */
  countWork(looks: number): void;
}

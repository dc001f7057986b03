import { countFree, createContents, FOOD, FREE, Grid, isBlocked, WALL } from './board.js';
import { checkInteger } from './errors.js';
import { type Cell, type Direction, indexOfDirection } from './geometry.js';
import type { BasicRules } from './options.js';
import { randomInt } from './random.js';
import type { SnakeState } from './snake.js';
import type { EndReason, GameEvent, Item, Status } from './types.js';

type Stage = 'aim' | 'collide' | 'move' | 'feed' | 'finish' | 'spawn';

/**
 * One variation of the rules. A hook that is named after a stage runs right after that stage.
 * `State` holds numbers, booleans, text and lists, and each field keeps its first type. Copies of a
 * game share its values, so replace a list: never change it.
 */
export type Mode<Option = boolean, State extends object = object> = {
  [Name in Stage]?: (game: GameState, state: State) => void;
} & {
  /** Checks the option's value. `undefined` means that the mode is off. */
  readOption(name: string, value: unknown): Option | undefined;
  readonly isForOnePlayer?: boolean;
  createState?(option: Option): State;
  /** Whether a state from a snapshot, whose fields have the right types, makes sense. */
  isValid?(game: GameState, state: State): boolean;
  /** Runs for each food eaten, once new food has appeared. `meal` counts all snakes' from 1. */
  afterMeal?(game: GameState, state: State, meal: number): void;
  /** For a mode that changes what a head survives. `undefined` leaves it to the plain rules. */
  isSafe?(game: GameState, state: State, snake: SnakeState, direction: number): boolean | undefined;
  /** What the mode has on the board. */
  items?(game: GameState, state: State): Item[];
};

/** A mode that is on in a game. */
export interface ActiveMode {
  readonly name: string;
  readonly hooks: Mode<unknown>;
  readonly state: object;
}

/** All that a game is made of, with the operations that stages and modes share. */
export class GameState {
  readonly grid: Grid;
  /** What each cell holds: `FREE`, `WALL` and so on. */
  readonly contents: number[];
  /** How many cells can be reached from a start. */
  openCells = 0;
  snakes: SnakeState[] = [];
  modes: ActiveMode[] = [];
  status: Status = 'playing';
  winner: number | undefined = undefined;
  endReason: EndReason | undefined = undefined;
  moves = 0;
  tickMs = 0;
  elapsedMs = 0;
  /** How many foods have appeared, and how many meals the modes have heard of. */
  foodsSpawned = 0;
  mealsCounted = 0;
  events: GameEvent[] = [];
  /** By cell, oldest first. */
  private readonly foodByCell = new Map<number, Item>();
  private foodList: readonly Item[] | undefined = undefined;

  // These two tell the food to come, so they stay out of logs and JSON.
  readonly #rules: BasicRules;
  readonly #seed: number;

  /** A board with no snakes and no food, or else a copy of `original` with its own food to come. */
  constructor(rules: BasicRules, seed: number, original?: GameState) {
    this.#rules = rules;
    this.#seed = seed;
    this.grid = original?.grid ?? new Grid(rules);
    this.contents = original?.contents.slice() ?? createContents(this.grid, rules);
    if (original) this.copy(original);
    else this.openCells = countFree(this.contents);
  }

  private copy(original: GameState): void {
    this.openCells = original.openCells;
    this.snakes = original.snakes.map((snake) => snake.clone());
    this.modes = original.modes.map((mode) => ({ ...mode, state: { ...mode.state } }));
    this.status = original.status;
    this.winner = original.winner;
    this.endReason = original.endReason;
    this.moves = original.moves;
    this.tickMs = original.tickMs;
    this.elapsedMs = original.elapsedMs;
    this.foodsSpawned = original.foodsSpawned;
    this.mealsCounted = original.mealsCounted;
    this.events = original.events;
    for (const [cell, item] of original.foodByCell) this.foodByCell.set(cell, item);
    this.foodList = original.foodList;
  }

  get rules(): BasicRules {
    return this.#rules;
  }

  get seed(): number {
    return this.#seed;
  }

  /** The list is made only when it is asked for, so that a meal costs the same with any number. */
  get food(): readonly Item[] {
    this.foodList ??= Object.freeze([...this.foodByCell.values()]);
    return this.foodList;
  }

  /** The open cells that are under no snake. */
  get roomForFood(): number {
    return this.snakes.reduce(
      (room, snake) => (snake.alive ? room - snake.length : room),
      this.openCells,
    );
  }

  /** Whether no snake is left, or only one of several. */
  get isDecidedByCrashes(): boolean {
    const living = this.snakes.reduce((count, snake) => (snake.alive ? count + 1 : count), 0);
    return living < Math.min(2, this.snakes.length);
  }

  get foodOnBoard(): number {
    return this.foodByCell.size;
  }

  snakeOf(player: number): SnakeState {
    const { snakes } = this;
    return snakes[player] ?? snakes[checkInteger('player', player, 0, snakes.length - 1)];
  }

  emit(event: GameEvent): void {
    // A list that a caller may have kept is empty or from an earlier move, so it never grows.
    if (this.events.length === 0) this.events = [event];
    else this.events.push(event);
  }

  addFood(cell: number, kind: string): void {
    const place = this.grid.cellAt(cell);
    this.contents[cell] = FOOD;
    this.foodByCell.set(cell, Object.freeze({ x: place.x, y: place.y, kind }));
    this.foodList = undefined;
    this.emit({ type: 'spawn', cell: place, kind });
  }

  /** Forgets the food on a cell that something else takes. */
  takeFood(cell: number): Item {
    const item = this.foodByCell.get(cell) as Item;
    this.foodByCell.delete(cell);
    this.foodList = undefined;
    return item;
  }

  /** Turns an open cell with no snake on it into wall. Food may still appear in what it seals off. */
  addWall(cell: number): void {
    if (this.contents[cell] === FOOD) {
      this.emit({ type: 'vanish', cell: this.grid.cellAt(cell), kind: this.takeFood(cell).kind });
    }
    this.contents[cell] = WALL;
    this.openCells--;
    this.emit({ type: 'wall', cell: this.grid.cellAt(cell) });
  }

  /**
   * The first free cell that is `suitable` among so many random ones. Each `stream` is its own
   * list of cells to try: the n-th food has stream n, and modes have streams below 0.
   */
  randomFreeCell(
    stream: number,
    tries: number,
    suitable?: (cell: Cell) => boolean,
  ): number | undefined {
    for (let attempt = 0; attempt < tries; attempt++) {
      const cell = randomInt(this.seed, stream, attempt, this.grid.outside);
      if (this.contents[cell] !== FREE) continue;
      if (!suitable || suitable(this.grid.cellAt(cell))) return cell;
    }
    return undefined;
  }

  /** Whether this turn is allowed and its move survives, if the other snakes do not interfere. */
  isSafe(turn: Direction, player = 0): boolean {
    const snake = this.snakeOf(player);
    const direction = indexOfDirection(turn);
    if (!snake.mayTurn(direction)) return false;
    for (const { hooks, state } of this.modes) {
      const verdict = hooks.isSafe?.(this, state, snake, direction);
      if (verdict !== undefined) return verdict;
    }
    const target = this.grid.neighbour(snake.headCell, direction);
    if (!isBlocked(this.contents[target])) return true;
    return this.rules.tail === 'yields' && target === snake.tailCell;
  }

  /**
   * Ends the game, unless it has ended. The longest of the `contenders` wins. With none
   * or a tie, several snakes have a draw and a lone one has lost.
   */
  end(reason: EndReason, contenders = this.snakes.filter((snake) => snake.alive)): void {
    if (this.status !== 'playing') return;
    const longest = Math.max(...contenders.map((snake) => snake.length));
    const leaders = contenders.filter((snake) => snake.length === longest);
    if (leaders.length === 1) {
      this.status = 'won';
      this.winner = leaders[0].player;
    } else {
      this.status = this.snakes.length > 1 ? 'draw' : 'lost';
    }
    this.endReason = reason;
    this.emit({ type: 'end', reason, winner: this.winner });
  }
}

import { countFree, createContents, FOOD, FREE, Grid, SNAKE, WALL } from './board.js';
import { checkInteger } from './errors.js';
import { ItemTable } from './item-table.js';
import type { BasicRules, MapPiece } from './options.js';
import { type Dice, randomInt } from './random.js';
import type { SnakeState } from './snake.js';
import type { Condition, Crash, EndReason, GameEvent, Item, Status } from './types.js';

/** `layPieces` and then `start` run once, before the first food. Each of the others runs right after the stage of its name. */
type Stage = 'layPieces' | 'start' | 'collide' | 'move' | 'feed' | 'finish' | 'spawn';

/** What a field of an item holds, by which a snapshot is checked. */
export type FieldType = 'cell' | 'integer' | 'flag' | 'direction' | 'directions';

/**
 * One variation of the rules. `State` holds numbers, booleans, text and lists, and each field keeps
 * its first type. Copies of a game share its values, so replace a list: never change it.
 */
export type Mode<Option = boolean, State extends object = object> = {
  [Name in Stage]?: (game: GameState, state: State) => void;
} & {
  /** Checks the option's value. `undefined` means that the mode is off. */
  readOption(name: string, value: unknown): Option | undefined;
  readonly isForOnePlayer?: boolean;
  /** A mode that it cannot be played with. */
  readonly clashesWith?: string;
  /** A map with these pieces brings the mode in, though its option is off. */
  readonly pieces?: readonly MapPiece['kind'][];
  /** The fields that it gives to food and items. */
  readonly fields?: Readonly<Record<string, FieldType>>;
  /** By how much it multiplies the number of foods. */
  readonly foodFactor?: number;
  /** Whether a head may land on a cell that is not next to its last. */
  readonly breaksBodies?: boolean;
  createState?(option: Option, game: GameState): State;
  /** Whether a state from a snapshot, whose fields have the right types, makes sense. */
  isValid?(game: GameState, state: State): boolean;

  // `isSafe` runs these three on a copy of the snake. So they change nothing but its fields for this
  // move, and go by its `moveNumber`.
  /** A direction that the snake must take. */
  steer?(game: GameState, state: State, snake: SnakeState): number | undefined;
  /** May change the snake's `target`, `ahead` or `passesBodies`. */
  aim?(game: GameState, state: State, snake: SnakeState): void;
  /** May set the snake's `crash` and `stoppedBy`. The `target` of a snake that waits is its head's cell. */
  judge?(game: GameState, state: State, snake: SnakeState): void;

  /** What a food is worth to this snake. */
  worth?(game: GameState, state: State, snake: SnakeState, points: number): number;
  /** Whether new food should go here. On a crowded board it goes anywhere. */
  suitsFood?(game: GameState, state: State, cell: number): boolean;
  /** The kind of the n-th food, and its other fields. */
  chooseFood?(game: GameState, state: State, number: number): Omit<Item, 'x' | 'y'>;
  /** Runs for the n-th food, once it lies on its cell. */
  afterFood?(game: GameState, state: State, cell: number, number: number): void;
  /** Runs for a food that has moved to this cell. */
  afterShift?(game: GameState, state: State, cell: number): void;
  /** Runs for a food or an item that has left the board, in whatever way. */
  afterRemoval?(game: GameState, state: State, item: Item): void;
  /** Runs for each food eaten, once new food has appeared. `meal` counts all snakes' from 1. */
  afterMeal?(game: GameState, state: State, meal: number): void;

  /** What the mode shows on the board, beside the items that it has placed. */
  items?(game: GameState, state: State): Item[];
  conditions?(game: GameState, state: State): Condition[];
};

/** A mode that is on in a game. */
export interface ActiveMode {
  readonly name: string;
  readonly hooks: Mode<unknown>;
  readonly state: object;
}

/** All that a game is made of, with the operations that stages and modes share. */
export abstract class GameState {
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
  /** Set only during a move, so a copy never has it. */
  dice: Dice | undefined = undefined;
  /** Read these freely, but change them only through the methods below. */
  readonly foods: ItemTable;
  readonly placed: ItemTable;

  // These two tell the food to come, so they stay out of logs and JSON.
  readonly #rules: BasicRules;
  readonly #seed: number;

  /** A board with no snakes and no food, or else a copy of `original` with its own food to come. */
  constructor(rules: BasicRules, seed: number, original?: GameState) {
    this.#rules = rules;
    this.#seed = seed;
    this.grid = original?.grid ?? new Grid(rules);
    this.contents = original?.contents.slice() ?? createContents(this.grid, rules);
    this.foods = new ItemTable(original?.foods);
    this.placed = new ItemTable(original?.placed);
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
  }

  get rules(): BasicRules {
    return this.#rules;
  }

  get seed(): number {
    return this.#seed;
  }

  get food(): readonly Item[] {
    return this.foods.list;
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

  /** How many foods lie on a board with room for them. */
  get foodCount(): number {
    return this.modes.reduce(
      (count, { hooks }) => count * (hooks.foodFactor ?? 1),
      this.rules.foodCount,
    );
  }

  /** What the next move would crash into after this turn, if no rival interfered. */
  abstract crashAfterTurn(snake: SnakeState, turn: number): Crash | undefined;

  /** Whether a step this way is allowed and would survive, if nothing steered the snake and no rival interfered. */
  abstract survives(snake: SnakeState, direction: number): boolean;

  snakeOf(player: number): SnakeState {
    const { snakes } = this;
    return snakes[player] ?? snakes[checkInteger('player', player, 0, snakes.length - 1)];
  }

  emit(event: GameEvent): void {
    // A list that a caller may have kept is empty or from an earlier move, so it never grows.
    if (this.events.length === 0) this.events = [event];
    else this.events.push(event);
  }

  /** Reports what a mode did on a cell. */
  emitMoment(kind: string, cell: number, snake?: SnakeState): void {
    this.emit({
      type: 'moment',
      kind,
      cell: this.grid.cellAt(cell),
      ...(snake && { player: snake.player }),
    });
  }

  /** Whether a cell is free, and has no item either. */
  isVacant(cell: number): boolean {
    return this.contents[cell] === FREE && !this.placed.at(cell);
  }

  /** What a head meets on a cell: a solid food is as a wall. */
  obstacleAt(cell: number): number {
    const content = this.contents[cell];
    return content === FOOD && this.foods.at(cell)?.isSolid ? WALL : content;
  }

  addFood<T extends Item>(cell: number, fields: Omit<T, 'x' | 'y'>): void {
    const place = this.grid.cellAt(cell);
    this.removeItem(cell);
    this.contents[cell] = FOOD;
    this.foods.set(cell, { x: place.x, y: place.y, ...fields } as T);
    this.emit({ type: 'spawn', cell: place, kind: fields.kind });
  }

  /** Moves a food to a free cell. A head may have taken the one that it leaves. */
  shiftFood(from: number, to: number): void {
    const food = this.foods.delete(from) as Item;
    const cell = this.grid.cellAt(to);
    if (this.contents[from] === FOOD) this.contents[from] = FREE;
    this.contents[to] = FOOD;
    this.foods.set(to, { ...food, ...cell });
    this.emit({ type: 'shift', from: this.grid.cellAt(from), cell, kind: food.kind });
    for (const { hooks, state } of this.modes) hooks.afterShift?.(this, state, to);
  }

  /** Forgets the food on a cell that a head has taken. */
  takeFood(cell: number): Item {
    const food = this.foods.delete(cell) as Item;
    for (const { hooks, state } of this.modes) hooks.afterRemoval?.(this, state, food);
    return food;
  }

  /** Makes the food on a cell vanish, if there is one. */
  removeFood(cell: number): void {
    if (this.contents[cell] !== FOOD) return;
    this.contents[cell] = FREE;
    this.emit({ type: 'vanish', cell: this.grid.cellAt(cell), kind: this.takeFood(cell).kind });
  }

  /** Puts an item on a cell that has none. A solid one needs a free cell. */
  addItem<T extends Item>(cell: number, fields: Omit<T, 'x' | 'y'>): void {
    const place = this.grid.cellAt(cell);
    this.placed.set(cell, { ...place, ...fields } as T);
    if (fields.isSolid) this.close(cell);
    this.emit({ type: 'spawn', cell: place, kind: fields.kind });
  }

  /** Makes the item on a cell vanish, if there is one. */
  removeItem(cell: number): void {
    const item = this.placed.delete(cell);
    if (!item) return;
    if (item.isSolid) this.open(cell);
    this.emit({ type: 'vanish', cell: this.grid.cellAt(cell), kind: item.kind });
    for (const { hooks, state } of this.modes) hooks.afterRemoval?.(this, state, item);
  }

  /** Turns a cell with no snake on it into wall. Food may still appear in what it seals off. */
  addWall(cell: number): void {
    this.removeFood(cell);
    this.removeItem(cell);
    this.close(cell);
    this.emit({ type: 'wall', cell: this.grid.cellAt(cell) });
  }

  /** For a wall that `addWall` has made. */
  removeWall(cell: number): void {
    this.open(cell);
    this.emit({ type: 'vanish', cell: this.grid.cellAt(cell), kind: 'wall' });
  }

  private close(cell: number): void {
    this.contents[cell] = WALL;
    this.openCells--;
  }

  private open(cell: number): void {
    this.contents[cell] = FREE;
    this.openCells++;
  }

  /** Frees a segment's cell, and returns whether it did. A rival's head may have taken it already. */
  vacate(snake: SnakeState, index: number): boolean {
    const cell = snake.cellAt(index);
    const isOwn = this.contents[cell] === snake.mark && !snake.isGap(index);
    if (isOwn) this.contents[cell] = FREE;
    return isOwn;
  }

  /** Takes cells off a tail, and leaves at least the head. */
  shorten(snake: SnakeState, cells: number): void {
    for (let taken = 0; taken < cells && snake.length > 1; taken++) {
      this.vacate(snake, snake.length - 1);
      snake.length--;
    }
  }

  /** The snake that will still be on a cell after this move. A yielding tail may be on its way out. */
  snakeStayingOn(cell: number, mover: SnakeState): SnakeState | undefined {
    const content = this.contents[cell];
    if (content < SNAKE) return undefined;
    // In a trial the mover is a copy, and only that knows whether it grows.
    const snake = content === mover.mark ? mover : this.snakes[content - SNAKE];
    if (this.rules.tail === 'solid' || snake.grows || snake.waits) return snake;
    return cell === snake.tailCell && !snake.isGap(snake.length - 1) ? undefined : snake;
  }

  /** A number below `limit` from one of the seed's streams. */
  random(stream: number, attempt: number, limit: number): number {
    const roll = randomInt(this.seed, stream, attempt, limit);
    return this.dice ? this.dice(roll) : roll;
  }

  /**
   * The first vacant cell that is `suitable` among so many random ones. Each `stream` is its own
   * list of cells to try: the n-th food has stream n, and modes have `streamsOf` their name.
   */
  randomFreeCell(
    stream: number,
    tries: number,
    suitable?: (cell: number) => boolean,
  ): number | undefined {
    for (let attempt = 0; attempt < tries; attempt++) {
      const cell = this.random(stream, attempt, this.grid.outside);
      if (this.isVacant(cell) && (!suitable || suitable(cell))) return cell;
    }
    return undefined;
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

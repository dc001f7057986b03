import { countFree, createContents, FOOD, FREE, Grid, SNAKE, WALL } from './board.js';
import { checkInteger } from './errors.js';
import type { Cell } from './geometry.js';
import {
  type ActiveMode,
  callHook,
  copyPlainData,
  errorOfMode,
  type HookLists,
  type ModeSet,
} from './hooks.js';
import { ItemTable, itemOf } from './item-table.js';
import type { ModeError } from './mode.js';
import type { ModeGame, ModeSnake } from './mode-game.js';
import type { BasicRules } from './options.js';
import { type Dice, randomInt, seedOfStream } from './random.js';
import type { SnakeState } from './snake.js';
import type { ActionName, Crash, EndReason, GameEvent, Item, Status } from './types.js';
import { forModes } from './view.js';
import { type Meter, WORK } from './work.js';

/** The fix by which snakes take their turns by their places on the board. Modes from outside, and those that respawn, always have it. */
const SEATS_FIX = 'seats';

type ModeWithState = ModeGame & { state: unknown };

const NO_CHANGE = {};

export interface AskedAction {
  readonly action: ActionName;
  readonly player: number;
}

export const NO_ACTIONS: readonly AskedAction[] = [];

/** All that a game is made of, with the operations that stages and modes share. */
export abstract class GameState {
  readonly grid: Grid;
  /** What each cell holds: `FREE`, `WALL` and so on. */
  readonly contents: number[];
  /** How many cells can be reached from a start. */
  openCells = 0;
  snakes: SnakeState[] = [];
  readonly modeSet: ModeSet;
  readonly hooks: HookLists;
  /** The game as each mode has it, with that mode's state. */
  modes: readonly ModeWithState[] = [];
  /** How many foods lie on a board with room for them. */
  readonly foodCount: number;
  status: Status = 'playing';
  winner: number | undefined = undefined;
  endReason: EndReason | undefined = undefined;
  moves = 0;
  tickMs = 0;
  elapsedMs = 0;
  /** The time of a move before the modes change it, and the score that it is for. */
  plainTickMs = 0;
  speedScore = -1;
  foodsSpawned = 0;
  events: GameEvent[] = [];
  /** What a mode has thrown in the middle of a move. */
  failure: ModeError | undefined = undefined;
  /** Those that have been asked for since the last move. The list is replaced, never changed. */
  actions: readonly AskedAction[] = NO_ACTIONS;

  // These are set only during a move, so a copy never has them.
  dice: Dice | undefined = undefined;
  meter: Meter | undefined = undefined;
  timeFactor = 1;
  mayChange = false;
  /** The move has been counted, and no snake has stepped in it yet. */
  isBeforeSteps = false;
  /** The snake that the modes are being asked about. In a trial it is a copy. */
  asked: SnakeState | undefined = undefined;

  /** Read these freely, but change them only through the methods below. */
  readonly foods: ItemTable;
  readonly placed: ItemTable;

  // These two tell the food to come, so they stay out of logs and JSON.
  readonly #rules: BasicRules;
  readonly #seed: number;
  #modeSnakes: readonly ModeSnake[] | undefined;

  /** A board with no snakes and no food, or else a copy of `original` with its own food to come. */
  constructor(rules: BasicRules, seed: number, modeSet: ModeSet, original?: GameState) {
    this.#rules = rules;
    this.#seed = seed;
    this.modeSet = modeSet;
    this.hooks = modeSet.hooks;
    this.foodCount = rules.foodCount * modeSet.foodFactor;
    this.grid = original?.grid ?? new Grid(rules);
    this.contents = original?.contents.slice() ?? createContents(this.grid, rules);
    this.foods = new ItemTable(this, original?.foods);
    this.placed = new ItemTable(this, original?.placed);
    if (original) this.copy(original);
    else this.openCells = countFree(this.contents);
  }

  private copy(original: GameState): void {
    this.openCells = original.openCells;
    this.snakes = original.snakes.map((snake) => snake.clone());
    if (original.modes.length > 0) {
      this.modes = this.modeSet.modes.map((mode, index) =>
        this.contextFor(mode, original.copyOfState(index)),
      );
    }
    this.failure = original.failure;
    this.actions = original.actions;
    this.status = original.status;
    this.winner = original.winner;
    this.endReason = original.endReason;
    this.moves = original.moves;
    this.tickMs = original.tickMs;
    this.elapsedMs = original.elapsedMs;
    this.foodsSpawned = original.foodsSpawned;
    this.plainTickMs = original.plainTickMs;
    this.speedScore = original.speedScore;
    this.events = original.events;
  }

  /** Gives each mode its first state. Call once the snakes are there. */
  startModes(): void {
    if (this.modeSet.modes.length === 0) return;
    this.modes = this.modeSet.modes.map((mode) => {
      const context = this.contextFor(mode, undefined);
      try {
        context.state = copyPlainData(mode.definition.state?.(context as ModeGame<undefined>));
      } catch (error) {
        throw errorOfMode(mode.definition.name, 'state', error);
      }
      return context;
    });
  }

  /** Throws a `ModeError` if the mode with this index keeps what cannot be copied. */
  copyOfState(index: number): unknown {
    try {
      return copyPlainData(this.modes[index].state);
    } catch (error) {
      throw errorOfMode(this.modeSet.modes[index].definition.name, 'state', error);
    }
  }

  get modeSnakes(): readonly ModeSnake[] {
    this.#modeSnakes ??= this.snakes.map(forModes);
    return this.#modeSnakes;
  }

  /** Where a mode's hooks make the order of snakes matter, it is that of their heads on the board. */
  get snakesInTurn(): readonly SnakeState[] {
    const { snakes, modes } = this;
    if (snakes.length === 1 || modes.length === 0) return snakes;
    const hasOwnMode = !this.modeSet.modes[modes.length - 1].isBuiltIn;
    if (!hasOwnMode && !this.modeSet.respawns && !this.rules.fixes?.includes(SEATS_FIX))
      return snakes;
    // Protected snakes may share a cell and a heading.
    return [...snakes].sort(
      (a, b) =>
        a.headCell - b.headCell ||
        a.lastDirection - b.lastDirection ||
        a.nextDirection - b.nextDirection ||
        a.length - b.length ||
        a.score - b.score,
    );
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
    const { snakes } = this;
    let room = this.openCells;
    for (let player = 0; player < snakes.length; player++)
      if (snakes[player].alive) room -= snakes[player].length;
    return room;
  }

  /** Whether no snake is left, or only one of several. */
  get isDecidedByCrashes(): boolean {
    const { snakes } = this;
    if (this.modeSet.respawns) return false;
    if (snakes.length === 1) return !snakes[0].alive;
    return snakes.reduce((count, snake) => (snake.alive ? count + 1 : count), 0) < 2;
  }

  protected abstract contextFor(mode: ActiveMode, state: unknown): ModeWithState;

  /** What a turn would crash into, if no rival interfered. */
  abstract crashAfter(player: number, turn: number): Crash | undefined;

  /** `isSafe`, for a direction's index. */
  abstract isSafeTurn(direction: number, player: number): boolean;

  snakeOf(player: number): SnakeState {
    const { snakes } = this;
    return snakes[player] ?? snakes[checkInteger('player', player, 0, snakes.length - 1)];
  }

  emit(event: GameEvent): void {
    this.meter?.add(WORK.change);
    // Nobody hears of the start, which on a huge board would list a great many.
    if (this.moves === 0) return;
    // A list that a caller may have kept is empty or from an earlier move, so it never grows.
    if (this.events.length === 0) this.events = [event];
    else this.events.push(event);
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

  /** Whether a head has stepped onto this food, and is about to eat it. */
  isBeingEaten(cell: number): boolean {
    if (this.contents[cell] === FOOD || !this.foods.at(cell)) return false;
    return this.snakes.some((snake) => snake.hasEaten && snake.headCell === cell);
  }

  /** Returns the event that tells of it. */
  addFood(cell: number, fields: Omit<Item, 'x' | 'y'>): { cell: Cell; kind: string } {
    const event = { type: 'spawn' as const, cell: this.grid.cellAt(cell), kind: fields.kind };
    this.removeItem(cell);
    this.contents[cell] = FOOD;
    this.foods.set(cell, itemOf(event.cell, undefined, fields, this.moves));
    this.emit(event);
    return event;
  }

  /** Moves a food to a free cell. A head may have taken the one that it leaves. */
  shiftFood(from: number, to: number): void {
    const food = this.foods.delete(from) as Item;
    if (this.contents[from] === FOOD) this.contents[from] = FREE;
    this.contents[to] = FOOD;
    this.foods.set(to, itemOf(this.grid.cellAt(to), food, NO_CHANGE, this.moves));
    this.tellOfShift(food, to);
  }

  /** Forgets the food on a cell that a head has taken. */
  takeFood(cell: number): Item {
    const food = this.foods.delete(cell) as Item;
    this.tellOfLeaving(food, undefined);
    return food;
  }

  /** Makes the food on a cell vanish, if there is one. */
  removeFood(cell: number): void {
    if (!this.foods.at(cell)) return;
    if (this.contents[cell] === FOOD) this.contents[cell] = FREE;
    this.emit({ type: 'vanish', cell: this.grid.cellAt(cell), kind: this.takeFood(cell).kind });
  }

  /** Puts an item on a cell that has none. A solid one needs a free cell. */
  addItem(cell: number, fields: Omit<Item, 'x' | 'y'>): void {
    const place = this.grid.cellAt(cell);
    this.placed.set(cell, itemOf(place, undefined, fields, this.moves));
    if (fields.isSolid) this.close(cell);
    this.emit({ type: 'spawn', cell: place, kind: fields.kind });
  }

  shiftItem(from: number, to: number): void {
    const item = this.placed.delete(from) as Item;
    this.placed.set(to, itemOf(this.grid.cellAt(to), item, NO_CHANGE, this.moves));
    if (item.isSolid) {
      this.open(from);
      this.close(to);
    }
    this.tellOfShift(item, to);
  }

  /** Makes the item on a cell vanish, if there is one. */
  removeItem(cell: number): void {
    const item = this.placed.delete(cell);
    if (!item) return;
    if (item.isSolid) this.open(cell);
    this.emit({ type: 'vanish', cell: this.grid.cellAt(cell), kind: item.kind });
    this.tellOfLeaving(item, undefined);
  }

  private tellOfShift(item: Item, to: number): void {
    const cell = this.grid.cellAt(to);
    this.emit({ type: 'shift', from: { x: item.x, y: item.y }, cell, kind: item.kind });
    this.tellOfLeaving(item, cell);
  }

  private tellOfLeaving(item: Item, to: Cell | undefined): void {
    const hooks = this.hooks.afterLeaving;
    for (let index = 0; index < hooks.length; index++) callHook(this.modes, hooks[index], item, to);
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

  /** Takes a snake off the board, unless a crash has. It keeps its body, to be drawn. */
  lift(snake: SnakeState): void {
    for (let index = 0; index < snake.length && snake.alive; index++) this.vacate(snake, index);
    snake.alive = false;
  }

  respawn(snake: SnakeState, cell: number, direction: number): void {
    this.lift(snake);
    snake.restart(cell, direction);
    this.emit({ type: 'respawn', player: snake.player, cell: snake.head });
    for (const hook of this.hooks.afterRespawn) callHook(this.modes, hook, forModes(snake));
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
    this.meter?.add(WORK.look);
    const seed = this.rules.wideSeed ? seedOfStream(this.seed, stream) : this.seed;
    const roll = randomInt(seed, stream, attempt, limit);
    return this.dice ? this.dice(roll) : roll;
  }

  /**
   * Ends the game, unless it has ended. The longest of the living `contenders` wins, or where snakes
   * respawn, the highest score. With none or a tie, several snakes have a draw and a lone one has lost.
   */
  end(reason: EndReason, contenders: readonly SnakeState[] = this.snakes): void {
    if (this.status !== 'playing') return;
    const { respawns } = this.modeSet;
    const left = contenders.filter(({ alive }) => alive || respawns);
    const measure = respawns ? 'score' : 'length';
    const most = Math.max(...left.map((snake) => snake[measure]));
    const leaders = left.filter((snake) => snake[measure] === most);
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

// The door between a mode and the game: it turns cells into indexes, and refuses what would break the board.
import { contentNames, FOOD, FREE, SNAKE, WALL } from './board.js';
import { checkInteger, checkNumber, checkOneOf } from './errors.js';
import { type Cell, type Direction, indexOfDirection, type Pose } from './geometry.js';
import { type ActiveMode, copyPlainData } from './hooks.js';
import { itemOf } from './item-table.js';
import { checkWord } from './mode.js';
import type { ItemChange, ItemFields, ModeGame, ModeSnake } from './mode-game.js';
import { fieldOwners } from './mode-options.js';
import type { BasicRules } from './options.js';
import { isBarrier, isNearHead, leavesWayRound, offsetCell } from './placing.js';
import { streamsOf } from './random.js';
import type { SnakeState } from './snake.js';
import type { GameState } from './state.js';
import {
  APPLE,
  type Content,
  type Crash,
  type EndReason,
  type Item,
  type Status,
} from './types.js';
import { WORK } from './work.js';

/** How many cells are tried for a place. */
const PLACING_TRIES = 60;
/** No solid item is placed within so many steps of a head. */
const SAFE_DISTANCE = 3;
const MAX_POINTS = 1e9;
export const MAX_REST_MOVES = 100;
/** For a dash and for protection. */
export const MAX_LASTING_MOVES = 1e6;

function refuse(method: string, { x, y }: Cell, reason: string): never {
  throw new Error(`${method}: the cell x ${x}, y ${y} ${reason}`);
}

export class ModeContext implements ModeGame {
  readonly width: number;
  readonly height: number;
  state: unknown;
  readonly #game: GameState;
  readonly #mode: ActiveMode;
  /** How often `random` has been asked with no stream, and in which move. */
  #rolls = 0;
  #rollsMove = -1;

  constructor(game: GameState, mode: ActiveMode, state: unknown) {
    this.width = game.grid.width;
    this.height = game.grid.height;
    this.state = state;
    this.#game = game;
    this.#mode = mode;
  }

  get option(): unknown {
    return this.#mode.option;
  }

  get rules(): BasicRules {
    return this.#game.rules;
  }

  get openCells(): number {
    return this.#game.openCells;
  }

  get status(): Status {
    return this.#game.status;
  }

  get moves(): number {
    return this.#game.moves;
  }

  get tickMs(): number {
    return this.#game.tickMs;
  }

  get elapsedMs(): number {
    return this.#game.elapsedMs;
  }

  get snakes(): readonly ModeSnake[] {
    return this.#game.modeSnakes;
  }

  get food(): readonly Item[] {
    return this.#game.foods.list;
  }

  get items(): readonly Item[] {
    return this.#game.placed.list;
  }

  hasFix(name: string): boolean {
    return this.#game.rules.fixes?.includes(name) === true;
  }

  at(cell: Cell | undefined): Content {
    return contentNames[Math.min(SNAKE, this.#game.obstacleAt(this.indexOf(cell)))];
  }

  foodAt<T extends Item>(cell: Cell | undefined): T | undefined {
    return this.#game.foods.at<T>(this.indexOf(cell));
  }

  itemAt<T extends Item>(cell: Cell | undefined): T | undefined {
    return this.#game.placed.at<T>(this.indexOf(cell));
  }

  next(cell: Cell, direction: Direction): Cell | undefined {
    const { grid } = this.#game;
    const from = this.indexOf(cell);
    if (from === grid.outside) return undefined;
    return this.#placeAt(grid.neighbour(from, indexOfDirection(direction)));
  }

  offset(cell: Cell, across: number, down: number): Cell | undefined {
    return this.#placeAt(offsetCell(this.#game, this.#onBoard('offset', cell), across, down));
  }

  /** Every question about a cell comes through here, so this is where they are counted. */
  indexOf(cell: Cell | undefined): number {
    const { grid, meter } = this.#game;
    meter?.add(WORK.look);
    return cell === undefined ? grid.outside : grid.indexOf(cell);
  }

  cellAt(index: number): Cell {
    this.#game.meter?.add(WORK.look);
    return this.#game.grid.cellAt(index);
  }

  isFree(cell: Cell | undefined): boolean {
    return this.#game.contents[this.indexOf(cell)] === FREE;
  }

  isVacant(cell: Cell | undefined): cell is Cell {
    return this.#game.isVacant(this.indexOf(cell));
  }

  isBarrier(cell: Cell | undefined): boolean {
    return isBarrier(this.#game, this.indexOf(cell));
  }

  isNearHead(cell: Cell | undefined, steps: number): boolean {
    return isNearHead(this.#game, this.indexOf(cell), steps);
  }

  leavesWayRound(cell: Cell): boolean {
    return leavesWayRound(this.#game, this.#onBoard('leavesWayRound', cell));
  }

  keepsBody(cell: Cell): boolean {
    const game = this.#game;
    return game.snakeStayingOn(this.indexOf(cell), game.asked ?? game.snakes[0]) !== undefined;
  }

  crashAfter({ player }: ModeSnake, turn: Direction): Crash | undefined {
    return this.#game.crashAfter(player, indexOfDirection(turn));
  }

  random(limit: number, stream?: number, attempt = 0): number {
    const game = this.#game;
    if (!Number.isInteger(limit) || limit < 0) checkInteger('random: limit', limit, 0, 2 ** 32);
    if (stream !== undefined) return game.random(stream, attempt, limit);
    const { name } = this.#mode.definition;
    const { asked, moves } = game;
    // `isSafe` must get the numbers that the move itself will get, however often it asks.
    if (asked) {
      const ofSnake = streamsOf(`${name} ${asked.headCell}`);
      return game.random(ofSnake + asked.moveNumber, asked.rolls++, limit);
    }
    this.#checkMayChange('random');
    if (this.#rollsMove !== moves) this.#rolls = 0;
    this.#rollsMove = moves;
    return game.random(streamsOf(name) + moves, this.#rolls++, limit);
  }

  randomCell(
    suits?: (cell: Cell) => boolean,
    stream?: number,
    tries = PLACING_TRIES,
  ): Cell | undefined {
    const game = this.#game;
    for (let attempt = 0; attempt < tries; attempt++) {
      const index = this.random(game.grid.outside, stream, attempt);
      const cell = game.isVacant(index) ? this.cellAt(index) : undefined;
      if (cell && (!suits || suits(cell))) return cell;
    }
    return undefined;
  }

  placeItem<T extends Item>(fields: ItemFields<T>): Cell | undefined {
    const isFair = (cell: Cell): boolean =>
      !this.isNearHead(cell, SAFE_DISTANCE) && this.leavesWayRound(cell);
    const cell = this.randomCell(fields.isSolid ? isFair : undefined);
    if (cell) this.addItem(cell, fields);
    return cell;
  }

  addItem<T extends Item>(cell: Cell, fields: ItemFields<T>): void {
    const index = this.#toChange('addItem', cell);
    this.#checkRoomForItem('addItem', cell, fields.isSolid);
    this.#game.addItem(index, this.#checked(fields as ItemFields));
  }

  changeItem<T extends Item>(cell: Cell, change: ItemChange<T>): void {
    const index = this.#toChange('changeItem', cell);
    const item = this.#game.placed.at(index);
    if (!item) return;
    if ('isSolid' in change && Boolean(change.isSolid) !== Boolean(item.isSolid))
      refuse('changeItem', cell, 'cannot change in isSolid: remove its item, and add another');
    this.#game.placed.set(index, itemOf(item, item, this.#checked(change, item), this.moves));
  }

  moveItem(from: Cell, to: Cell): void {
    const index = this.#toChange('moveItem', from);
    const item = this.#game.placed.at(index) ?? refuse('moveItem', from, 'has no item');
    this.#checkRoomForItem('moveItem', to, item.isSolid);
    this.#game.shiftItem(index, this.indexOf(to));
  }

  removeItem(cell: Cell): void {
    this.#game.removeItem(this.#toChange('removeItem', cell));
  }

  addFood<T extends Item>(cell: Cell, fields = APPLE as ItemFields<T>): void {
    const index = this.#toChange('addFood', cell);
    if (!this.isFree(cell)) refuse('addFood', cell, `is not free: it holds ${this.at(cell)}`);
    this.#game.addFood(index, this.#checked(fields as ItemFields));
  }

  changeFood<T extends Item>(cell: Cell, change: ItemChange<T>): void {
    const index = this.#toChange('changeFood', cell);
    const { foods } = this.#game;
    const food = foods.at(index);
    if (food) foods.set(index, itemOf(food, food, this.#checked(change, food), this.moves));
  }

  moveFood(from: Cell, to: Cell): void {
    const index = this.#toChange('moveFood', from);
    if (!this.foodAt(from)) refuse('moveFood', from, 'has no food');
    if (this.#game.isBeingEaten(index)) refuse('moveFood', from, 'has a food that is being eaten');
    if (!this.#game.isVacant(this.#onBoard('moveFood', to)))
      refuse('moveFood', to, 'is not vacant');
    this.#game.shiftFood(index, this.indexOf(to));
  }

  removeFood(cell: Cell): void {
    const index = this.#toChange('removeFood', cell);
    if (this.#game.isBeingEaten(index))
      refuse('removeFood', cell, 'has a food that is being eaten');
    this.#game.removeFood(index);
  }

  addWall(cell: Cell): void {
    const game = this.#game;
    const index = this.#toChange('addWall', cell);
    const content = game.contents[index];
    if (content > FOOD && !(content === WALL && game.placed.at(index)))
      refuse('addWall', cell, `is not open ground: it holds ${this.at(cell)}`);
    game.addWall(index);
  }

  removeWall(cell: Cell): void {
    const game = this.#game;
    const index = this.#toChange('removeWall', cell);
    const isAdded = game.rules.map[cell.y][cell.x] !== '#' && !game.placed.at(index);
    if (game.contents[index] !== WALL || !isAdded)
      refuse('removeWall', cell, 'has no wall that a mode has added');
    game.removeWall(index);
  }

  addPoints(snake: ModeSnake, points: number, kind = this.#mode.definition.name): void {
    const own = this.#snakeToChange('addPoints', snake);
    checkInteger('addPoints: points', points, -MAX_POINTS, MAX_POINTS);
    const added = Math.max(points, 0 - own.score);
    own.score += added;
    const { player, head: cell } = own;
    this.#game.emit({ type: 'eat', player, cell, kind, points: added, growth: 0 });
  }

  grow(snake: ModeSnake, cells: number): void {
    const own = this.#snakeToChange('grow', snake);
    checkInteger('grow: cells', cells, -1e6, 1e6);
    if (cells > 0) own.growthOwed += cells;
    else if (own.alive) this.#game.shorten(own, -cells);
  }

  rest(snake: ModeSnake, moves: number): void {
    const own = this.#snakeToChange('rest', snake);
    own.restMoves = checkInteger('rest: moves', moves, 0, MAX_REST_MOVES);
  }

  dash(snake: ModeSnake, moves: number): void {
    const own = this.#snakeToChange('dash', snake);
    own.dashMoves = checkInteger('dash: moves', moves, 0, MAX_LASTING_MOVES);
  }

  protect(snake: ModeSnake, moves: number): void {
    const own = this.#snakeToChange('protect', snake);
    own.protectedMoves = checkInteger('protect: moves', moves, 0, MAX_LASTING_MOVES);
  }

  respawn(snake: ModeSnake, pose: Pose): void {
    const own = this.#snakeToChange('respawn', snake);
    const index = this.#onBoard('respawn', pose);
    if (!this.#mode.definition.respawns)
      throw new Error('respawn needs a mode with respawns: true');
    if (!this.isFree(pose)) refuse('respawn', pose, `is not free: it holds ${this.at(pose)}`);
    if (own.hasEaten && this.#game.isBeingEaten(own.headCell))
      refuse('respawn', own.head, 'still has its food');
    this.#game.respawn(own, index, indexOfDirection(pose.heading));
  }

  face(snake: ModeSnake, direction: Direction): void {
    const own = this.#snakeToChange('face', snake);
    const index = indexOfDirection(direction);
    if (own.mayTurn(index)) own.nextDirection = index;
  }

  reverse(snake: ModeSnake): void {
    const own = this.#snakeToChange('reverse', snake);
    const { contents } = this.#game;
    if (!own.alive) return;
    if (this.#game.foods.at(own.headCell)) refuse('reverse', own.head, 'still has its food');
    if (own.isGap(own.length - 1) && contents[own.tailCell] !== FREE)
      refuse('reverse', this.cellAt(own.tailCell), 'is a gap that something else lies on');
    this.#game.meter?.add(own.length * WORK.look);
    own.reverse();
    own.setGap(0, false);
    contents[own.headCell] = own.mark;
  }

  makeGap(snake: ModeSnake, segment: number): void {
    const own = this.#snakeToChange('makeGap', snake);
    checkInteger('makeGap: segment', segment, 1, own.length - 1);
    this.#game.vacate(own, segment);
    own.setGap(segment, true);
  }

  scaleTime(factor: number): void {
    this.#checkMayChange('scaleTime');
    this.#game.timeFactor *= checkNumber('scaleTime: factor', factor, 0.1, 10);
  }

  end(reason: EndReason, winners?: readonly ModeSnake[], cause?: string): void {
    const game = this.#game;
    this.#checkMayChange('end');
    checkOneOf('end: reason', reason, ['goal', 'timeUp', 'fullBoard', 'stuck']);
    const isSnake = (snake: ModeSnake): boolean => game.snakes[snake?.player] !== undefined;
    if (winners && !(Array.isArray(winners) && winners.every(isSnake)))
      throw new Error(
        `end needs a list of the game's snakes, of which there are ${game.snakes.length}`,
      );
    if (game.status !== 'playing') return;
    game.end(
      reason,
      winners?.map(({ player }) => game.snakes[player]),
    );
    if (cause === undefined) return;
    checkOneOf('end: cause', cause, game.modeSet.causes);
    for (const snake of game.snakes) {
      if (snake.alive && snake.player !== game.winner) snake.stoppedBy = cause;
    }
  }

  report(kind: string, cell: Cell, snake?: ModeSnake): void {
    const place = this.cellAt(this.#toChange('report', cell));
    const event = { type: 'moment', kind, cell: place } as const;
    this.#game.emit(snake ? { type: 'moment', kind, cell: place, player: snake.player } : event);
  }

  reportSpawn(kind: string, cell: Cell): void {
    this.#game.emit({
      type: 'spawn',
      cell: this.cellAt(this.#toChange('reportSpawn', cell)),
      kind,
    });
  }

  countWork(looks: number): void {
    checkInteger('countWork: looks', looks, 0, 1e9);
    this.#game.meter?.add(looks * WORK.look);
  }

  #placeAt(index: number): Cell | undefined {
    const { grid } = this.#game;
    return index === grid.outside ? undefined : grid.cellAt(index);
  }

  #onBoard(method: string, cell: Cell): number {
    const isWhole = Number.isInteger(cell?.x) && Number.isInteger(cell.y);
    const index = this.indexOf(isWhole ? cell : undefined);
    if (index !== this.#game.grid.outside) return index;
    throw new Error(`${method} needs a cell { x, y } on the board, not ${JSON.stringify(cell)}`);
  }

  #checkMayChange(method: string): void {
    if (this.#game.mayChange && !this.#game.asked) return;
    throw new Error(`${method} cannot be called here, since this hook may only answer`);
  }

  #toChange(method: string, cell: Cell): number {
    this.#checkMayChange(method);
    return this.#onBoard(method, cell);
  }

  #snakeToChange(method: string, snake: ModeSnake): SnakeState {
    this.#checkMayChange(method);
    const own = this.#game.snakes[snake?.player];
    if (!own) throw new Error(`${method} needs one of the game's snakes first`);
    return own;
  }

  #checkRoomForItem(method: string, cell: Cell, isSolid: boolean | undefined): void {
    const game = this.#game;
    const index = this.#onBoard(method, cell);
    const content = game.contents[index];
    const other = game.placed.at(index) ?? game.foods.at(index);
    if (other) refuse(method, cell, `is taken by this: ${other.kind}`);
    if (content !== FREE && (isSolid || content < SNAKE))
      refuse(method, cell, `is not free: it holds ${this.at(cell)}`);
  }

  /** The fields of a new item, or a change to an `old` one. */
  #checked<Fields extends ItemChange>(fields: Fields, old?: Item): Fields {
    const { lifetime, until, points, growth } = fields;
    const kind = old && !('kind' in fields) ? old.kind : fields.kind;
    if (until !== undefined) checkInteger('until', until, this.moves, 1e9);
    if (typeof kind !== 'string' || kind === '') checkWord('kind', kind);
    if (points !== undefined) checkInteger('points', points, 0, 1e6);
    if (growth !== undefined) checkInteger('growth', growth, -1000, 1000);
    if (lifetime !== undefined) checkInteger('lifetime', lifetime, 1, 1e6);
    if (this.#mode.isBuiltIn) return fields;
    for (const name in fields) {
      const owner = fieldOwners.get(name);
      if (owner)
        throw new Error(`the field "${name}" is that of the mode "${owner}": rename yours`);
    }
    // Copies of a game share their items, so an item must not hold what its mode may change later.
    return copyPlainData(fields);
  }
}

import { EDGE, FOOD, FREE, isBlocked, PORTAL, SEALED, WALL } from './board.js';
import { addSnake, checkPieces } from './bodies.js';
import { throwInvalid } from './errors.js';
import { type Cell, type Direction, indexOfDirection } from './geometry.js';
import { activeModes } from './modes/index.js';
import { checkSeed, type Dice, randomSeed } from './random.js';
import { type GameOptions, resolveRules } from './rules.js';
import type { SnakeState } from './snake.js';
import { readSnapshot, writeSnapshot } from './snapshot.js';
import { begin, crashAfterStep, crashAfterTurn, step } from './stages.js';
import { GameState } from './state.js';
import type { Bonus, Condition, Content, Crash, Game, Item, Snapshot } from './types.js';

/** Throws an `OptionError` if an option makes no sense. */
export function createGame(options: GameOptions = {}): Game {
  return createGameWith(options, undefined);
}

export function createGameWith(options: GameOptions, dice: Dice | undefined): Game {
  const rules = resolveRules(options);
  const game = new BoardGame(rules, checkSeed(options.seed ?? randomSeed()));
  game.dice = dice;
  for (const start of rules.starts) addSnake(game, start);
  checkPieces(game);
  game.modes = activeModes(rules, game);
  begin(game);
  game.dice = undefined;
  return game;
}

export interface StepOptions {
  readonly dice?: Dice | undefined;
  /** The players whose snakes stand still. */
  readonly waiting?: readonly number[];
  /** With `false`, nothing new appears on the board after the move. */
  readonly spawns?: boolean;
}

/** Like `game.step()`, for a caller that has a say in the move. */
export function stepWith(played: Game, { dice, waiting, spawns }: StepOptions): void {
  const game = played as BoardGame;
  if (game.status !== 'playing') return;
  for (const player of waiting ?? []) game.snakes[player].restMoves = 1;
  game.dice = dice;
  step(game, spawns);
  game.dice = undefined;
}

/** Goes on exactly as the game of the snapshot would. Throws an `OptionError` for a damaged one. */
export function restoreGame(snapshot: Snapshot): Game {
  return readSnapshot(snapshot, (rules, seed) => new BoardGame(rules, seed));
}

const contentNames: Record<number, Content> = {
  [FREE]: 'free',
  [SEALED]: 'free',
  [FOOD]: 'food',
  [PORTAL]: 'portal',
  [WALL]: 'wall',
  [EDGE]: 'edge',
};

/** Adds to the state what `Game` promises. The rules themselves are in `stages.ts`. */
class BoardGame extends GameState implements Game {
  readonly width = this.grid.width;
  readonly height = this.grid.height;
  readonly edges = this.rules.edges;
  readonly tail = this.rules.tail;
  readonly portals = this.grid.portals;

  turn(direction: Direction, player = 0): boolean {
    const snake = this.snakeOf(player);
    const index = indexOfDirection(direction);
    if (this.status !== 'playing' || !snake.mayTurn(index)) return false;
    snake.nextDirection = index;
    return true;
  }

  step(): void {
    if (this.status === 'playing') step(this);
  }

  isSafe(turn: Direction, player = 0): boolean {
    const snake = this.snakeOf(player);
    const direction = indexOfDirection(turn);
    if (!snake.mayTurn(direction)) return false;
    if (this.modes.length > 0) return crashAfterTurn(this, snake, direction) === undefined;
    // Bots ask this all the time, and with no modes it is one look at the board.
    const target = this.grid.neighbour(snake.headCell, direction);
    if (!isBlocked(this.contents[target])) return true;
    return this.rules.tail === 'yields' && target === snake.tailCell;
  }

  crashAfterTurn(snake: SnakeState, turn: number): Crash | undefined {
    return crashAfterTurn(this, snake, turn);
  }

  survives(snake: SnakeState, direction: number): boolean {
    return snake.mayTurn(direction) && crashAfterStep(this, snake, direction) === undefined;
  }

  get activeModes(): string[] {
    return this.modes.map(({ name }) => name);
  }

  get items(): readonly Item[] {
    const shown = this.modes.flatMap(({ hooks, state }) => hooks.items?.(this, state) ?? []);
    return shown.length > 0 ? shown.concat(this.placed.list) : this.placed.list;
  }

  get conditions(): Condition[] {
    const all = this.modes.flatMap(({ hooks, state }) => hooks.conditions?.(this, state) ?? []);
    return all.filter(({ player }) => this.snakes[player].alive);
  }

  get bonus(): Bonus | undefined {
    return this.items.find((item): item is Bonus => item.kind === 'bonus');
  }

  at(cell: Cell): Content {
    return contentNames[this.obstacleAt(this.checkCell(cell))] ?? 'snake';
  }

  next(cell: Cell, direction: Direction): Cell | undefined {
    const { grid } = this;
    const from = this.checkCell(cell);
    if (from === grid.outside) return undefined;
    const to = grid.neighbour(from, indexOfDirection(direction));
    return to === grid.outside ? undefined : grid.cellAt(to);
  }

  clone(): Game {
    return new BoardGame(this.rules, this.seed, this);
  }

  fork(seed: number): Game {
    // The script is food to come too.
    return new BoardGame({ ...this.rules, foodScript: [] }, checkSeed(seed), this);
  }

  snapshot(): Snapshot {
    return writeSnapshot(this);
  }

  private checkCell(cell: Cell): number {
    if (Number.isInteger(cell?.x) && Number.isInteger(cell.y)) return this.grid.indexOf(cell);
    return throwInvalid({ code: 'wrongType', option: 'cell' }, '{ x, y } in whole numbers', cell);
  }
}

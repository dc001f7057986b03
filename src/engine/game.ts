import { contentNames, type Grid, isBlocked, SNAKE } from './board.js';
import { addSnake } from './bodies.js';
import { checkFields, checkObject, checkOneOf, throwInvalid } from './errors.js';
import { type Cell, type Direction, indexOfDirection } from './geometry.js';
import { type ActiveMode, callHook, type Hook, refuseAnswer } from './hooks.js';
import type { Mode } from './mode.js';
import { ModeContext } from './mode-context.js';
import { modeSetFor, startsOf } from './mode-options.js';
import { checkSeed, type Dice, randomSeed } from './random.js';
import { type GameOptions, resolveRules } from './rules.js';
import { readSnapshot, writeSnapshot } from './snapshot.js';
import { begin, crashAfter, step } from './stages.js';
import { GameState } from './state.js';
import {
  type ActionName,
  actionNames,
  type Bonus,
  type BotAdvice,
  type Condition,
  type Content,
  type Crash,
  type Game,
  type GameView,
  type Item,
  type Snapshot,
} from './types.js';
import { type Meter, WORK } from './work.js';

/** Throws an `OptionError` if an option makes no sense, and a `ModeError` if a mode fails. */
export function createGame(options: GameOptions = {}): Game {
  return createGameWith(options, {});
}

interface StartOptions {
  readonly dice?: Dice | undefined;
  readonly meter?: Meter | undefined;
}

export function createGameWith(options: GameOptions, { dice, meter }: StartOptions): Game {
  const game = layOut(options);
  game.dice = dice;
  game.meter = meter;
  meter?.add(game.grid.outside * WORK.look);
  game.startModes();
  begin(game);
  game.dice = undefined;
  game.meter = undefined;
  return game;
}

/** A game that shows its cells by their indexes, for code that reads a great many. */
export type IndexedGame = Omit<Game, keyof GameState> & GameState;

/** For many games under the same options. They are checked, and their board is laid out, only once. */
export function gameMakerFor(options: GameOptions): (seed: number) => IndexedGame {
  const board = layOut(options);
  return (seed) => {
    const game = new BoardGame(board.rules, seed, board.modeSet, board);
    game.startModes();
    begin(game);
    return game;
  };
}

/** The board and the snakes, which are the same for any seed. */
function layOut(options: GameOptions): BoardGame {
  const rules = resolveRules(options);
  const game = new BoardGame(rules, checkSeed(options.seed ?? randomSeed()), modeSetFor(rules));
  for (const start of startsOf(rules, game.modeSet)) addSnake(game, start);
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

/** Like `game.step()`, and tells the meter of the move's work. */
export function stepMetered(played: Game, meter: Meter): void {
  const game = played as BoardGame;
  meter.add(WORK.look);
  game.meter = meter;
  game.step();
  game.meter = undefined;
}

/** The table of a board's cells and steps. It makes a copy to get past a view, so ask once a game. */
export const gridOf = (game: GameView): Grid => (game.fork(0) as BoardGame).grid;

export interface RestoreOptions {
  /** Those from `defineMode` that the snapshot may name. */
  readonly modes?: readonly Mode[] | undefined;
}

/** Goes on exactly as the game of the snapshot would. Throws an `OptionError` for a damaged one. */
export function restoreGame(snapshot: Snapshot, options: RestoreOptions = {}): Game {
  // As an argument of `map`, it is given an index.
  const { modes } = typeof options === 'number' ? {} : checkObject('options', options);
  checkFields('an option of restoreGame', options, ['modes']);
  return readSnapshot(
    snapshot,
    modes,
    (rules, seed) => new BoardGame(rules, seed, modeSetFor(rules)),
  );
}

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

  act(action: ActionName, player = 0): boolean {
    const { alive } = this.snakeOf(player);
    const hasUse = this.hooks[checkOneOf('action', action, actionNames)].length > 0;
    const isAsked = this.actions.some((one) => one.action === action && one.player === player);
    if (this.status !== 'playing' || !hasUse || isAsked || (action === 'boost' && !alive))
      return false;
    this.actions = [...this.actions, { action, player }];
    return true;
  }

  step(): void {
    if (this.status === 'playing') step(this);
  }

  isSafe(turn: Direction, player = 0): boolean {
    return this.isSafeTurn(indexOfDirection(turn), player);
  }

  isSafeTurn(direction: number, player: number): boolean {
    const snake = this.snakeOf(player);
    if (!snake.mayTurn(direction)) return false;
    if (this.modes.length > 0) return crashAfter(this, player, direction) === undefined;
    // Bots ask this all the time, and with no modes it is one look at the board.
    const target = this.grid.neighbour(snake.headCell, direction);
    if (!isBlocked(this.contents[target])) return true;
    return this.rules.tail === 'yields' && target === snake.tailCell;
  }

  protected contextFor(mode: ActiveMode, state: unknown): ModeContext {
    return new ModeContext(this, mode, state);
  }

  crashAfter(player: number, turn: number): Crash | undefined {
    return crashAfter(this, player, turn);
  }

  get activeModes(): string[] {
    return this.modeSet.modes.map(({ definition }) => definition.name);
  }

  get botAdvice(): readonly BotAdvice[] {
    return this.modeSet.botAdvice;
  }

  get respawns(): boolean {
    return this.modeSet.respawns;
  }

  get hasBoost(): boolean {
    return this.hooks.boost.length > 0;
  }

  get items(): readonly Item[] {
    if (this.hooks.items.length === 0) return this.placed.list;
    const shown = this.shownBy<Item>(this.hooks.items);
    return shown.length > 0 ? shown.concat(this.placed.list) : this.placed.list;
  }

  get conditions(): Condition[] {
    if (this.hooks.conditions.length === 0) return [];
    const all = this.shownBy<Condition>(this.hooks.conditions);
    return all.filter(({ player }) => this.snakes[player]?.alive);
  }

  get bonus(): Bonus | undefined {
    return this.items.find((item): item is Bonus => item.kind === 'bonus');
  }

  at(cell: Cell): Content {
    return contentNames[Math.min(SNAKE, this.obstacleAt(this.checkCell(cell)))];
  }

  next(cell: Cell, direction: Direction): Cell | undefined {
    const { grid } = this;
    const from = this.checkCell(cell);
    if (from === grid.outside) return undefined;
    const to = grid.neighbour(from, indexOfDirection(direction));
    return to === grid.outside ? undefined : grid.cellAt(to);
  }

  clone(): Game {
    return new BoardGame(this.rules, this.seed, this.modeSet, this);
  }

  fork(seed: number): Game {
    // The script is food to come too.
    return new BoardGame({ ...this.rules, foodScript: [] }, checkSeed(seed), this.modeSet, this);
  }

  snapshot(): Snapshot {
    return writeSnapshot(this);
  }

  /** What the modes' `items` or `conditions` give. */
  private shownBy<T>(hooks: readonly Hook<'items' | 'conditions'>[]): T[] {
    return hooks.flatMap((hook) => {
      const list = callHook(this.modes, hook);
      return Array.isArray(list) ? (list as T[]) : refuseAnswer(hook, 'a list', list);
    });
  }

  private checkCell(cell: Cell): number {
    if (Number.isInteger(cell?.x) && Number.isInteger(cell.y)) return this.grid.indexOf(cell);
    return throwInvalid({ code: 'wrongType', option: 'cell' }, '{ x, y } in whole numbers', cell);
  }
}

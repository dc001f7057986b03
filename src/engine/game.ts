import { EDGE, FOOD, FREE, PORTAL, SEALED, WALL } from './board.js';
import { addSnake } from './bodies.js';
import { throwInvalid } from './errors.js';
import { type Cell, type Direction, indexOfDirection } from './geometry.js';
import { activeModes } from './modes/index.js';
import { checkSeed, randomSeed } from './random.js';
import { type GameOptions, resolveRules } from './rules.js';
import { readSnapshot, writeSnapshot } from './snapshot.js';
import { begin, step } from './stages.js';
import { GameState } from './state.js';
import type { Bonus, Content, Game, Item, Snapshot } from './types.js';

/** Throws an `OptionError` if an option makes no sense. */
export function createGame(options: GameOptions = {}): Game {
  const rules = resolveRules(options);
  const game = new BoardGame(rules, checkSeed(options.seed ?? randomSeed()));
  for (const start of rules.starts) addSnake(game, start);
  game.modes = activeModes(rules);
  begin(game);
  return game;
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

  get items(): Item[] {
    return this.modes.flatMap(({ hooks, state }) => hooks.items?.(this, state) ?? []);
  }

  get bonus(): Bonus | undefined {
    return this.items.find((item): item is Bonus => item.kind === 'bonus');
  }

  at(cell: Cell): Content {
    return contentNames[this.contents[this.checkCell(cell)]] ?? 'snake';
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

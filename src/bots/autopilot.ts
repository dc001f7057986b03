import { type Cell, type Direction, type GameView, offsets, type Pilot } from '../engine/index.js';
import { warningsOf } from './advice.js';
import { cellIn, findRectangle, indexIn, layoutFor, type Rectangle } from './rectangle.js';
import { Router } from './streets/router.js';
import { NONE } from './streets/streets.js';
import { TailChaser } from './tail-chaser.js';
import { tailDelayOf } from './terrain.js';

/** After a takeover there may be no safe path yet. It then searches again after this many moves. */
const RETRY_MOVES = 8;

/**
 * Whether an autopilot that takes this game from here on is sure to win, wherever food appears.
 * It plans the first path, so ask once a game and not on every move.
 */
export function isSureWin(game: GameView): boolean {
  if (game.snakes.length > 1) return false;
  if (game.status !== 'playing') return game.status === 'won';
  const keepsRules = game.botAdvice.every(({ changes }) => changes === 'nothing');
  return keepsRules && new Autopilot(game, 0).canFillBoard();
}

/** Follows the one-way streets where the board allows them, and uses a `TailChaser` elsewhere. */
export class Autopilot implements Pilot {
  private readonly game: GameView;
  private readonly player: number;
  private readonly rectangle: Rectangle | undefined;
  private readonly initialOpenCells: number;
  private router: Router | undefined;
  private tailChaser: TailChaser | undefined;
  /** The router's path, as indexes in the rectangle. */
  private path: number[] = [];
  private movesPlayed = 0;
  /** Where the head will be if the last direction is followed, and after which move. */
  private expectedCell = NONE;
  private expectedMove = NONE;
  private retryAtMove = 0;

  constructor(game: GameView, player: number) {
    this.game = game;
    this.player = player;
    this.rectangle = findRectangle(game, player);
    this.initialOpenCells = game.openCells;
  }

  next(): Direction {
    const { game, rectangle } = this;
    if (game.status !== 'playing') return game.snakes[this.player].heading;
    const warnings = warningsOf(game);
    // Once a wall has grown or is about to, the rectangle is no longer free.
    if (rectangle && warnings.length === 0 && game.openCells === this.initialOpenCells) {
      const direction = this.followStreets(rectangle);
      if (direction) return direction;
    }
    this.path = [];
    this.tailChaser ??= new TailChaser(game, this.player);
    return this.tailChaser.next(warnings);
  }

  /** Whether it has a path onto a cycle, and a cycle is enough to fill the board. */
  canFillBoard(): boolean {
    const { game, rectangle } = this;
    if (!rectangle || !this.followStreets(rectangle)) return false;
    // To reach the last twin, the head must follow right behind the tail.
    return game.tail === 'yields' || this.router?.hasTwins === false;
  }

  plan(): Cell[] {
    const { rectangle } = this;
    if (!rectangle || this.path.length === 0) return this.tailChaser?.plan() ?? [];
    return this.path.slice(this.movesPlayed).map((index) => cellIn(rectangle, index));
  }

  /** `undefined` while no safe path is known. */
  private followStreets(rectangle: Rectangle): Direction | undefined {
    const { game } = this;
    const head = indexIn(rectangle, game.snakes[this.player].head);
    const isAskedAgain = game.moves === this.expectedMove - 1 && this.path.length > 0;
    if (isAskedAgain) return directionBetween(head, this.expectedCell, rectangle.width);

    const isOnPath = game.moves === this.expectedMove && head === this.expectedCell;
    if (!isOnPath && game.moves < this.retryAtMove) return undefined;
    if (!isOnPath || this.movesPlayed === this.path.length) {
      const path = this.findPath(rectangle, isOnPath);
      if (!path) {
        this.retryAtMove = game.moves + RETRY_MOVES;
        return undefined;
      }
      this.path = path;
      this.movesPlayed = 0;
    }
    this.expectedCell = this.path[this.movesPlayed++];
    this.expectedMove = game.moves + 1;
    return directionBetween(head, this.expectedCell, rectangle.width);
  }

  private findPath(rectangle: Rectangle, isOnPath: boolean): number[] | undefined {
    const { game } = this;
    const snake = game.snakes[this.player];
    const toIndex = (cell: Cell): number => indexIn(rectangle, cell);
    this.router ??= new Router(layoutFor(game, this.player, rectangle));
    // The router knows where the body is only while the snake follows its paths.
    if (!isOnPath) {
      const { x, y } = offsets[snake.heading];
      const behindX = snake.head.x - x;
      const behindHead = toIndex({
        x: this.router.layout.hasRing ? (behindX + game.width) % game.width : behindX,
        y: snake.head.y - y,
      });
      this.router.setBody(snake.cells().map(toIndex).reverse(), behindHead);
    }
    const blockedFor = snake.length + tailDelayOf(game);
    return this.router.nextPath(game.food.map(toIndex), snake.length, blockedFor);
  }
}

/** For the indexes of two neighbouring cells, which may be the two ends of a wrapping row. */
function directionBetween(from: number, to: number, width: number): Direction {
  if (to === from + 1) return 'right';
  if (to === from - 1) return 'left';
  if (Math.abs(to - from) === width - 1) return to > from ? 'left' : 'right';
  return to > from ? 'down' : 'up';
}

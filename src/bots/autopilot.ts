import { type Cell, type Direction, type GameView, offsets, type Pilot } from '../engine/index.js';
import { Forager } from './forager.js';
import { Driver } from './streets/driver.js';
import { NONE } from './streets/streets.js';
import { evenYardOf, type Yard } from './yard.js';

/** While a body that was taken over does not fit the streets: the moves between two tries to make it. */
const RETRY_MOVES = 8;

/** Keeps to the one-way streets wherever they exist, and forages elsewhere. */
export class Autopilot implements Pilot {
  private readonly game: GameView;
  private readonly player: number;
  private readonly yard: Yard | undefined;
  private readonly openCells: number;
  private driver: Driver | undefined;
  private forager: Forager | undefined;
  /** The driver's path in the yard's cells, and how much of it has been played. */
  private path: number[] = [];
  private played = 0;
  /** Where the snake is if it has obeyed, and on which move. */
  private expectedCell = NONE;
  private expectedMove = NONE;
  private retryOn = 0;

  constructor(game: GameView, player: number) {
    this.game = game;
    this.player = player;
    this.yard = evenYardOf(game, player);
    this.openCells = game.openCells;
  }

  next(): Direction {
    const { game, yard } = this;
    const snake = game.snakes[this.player];
    if (game.status !== 'playing') return snake.heading;
    // A wall that has grown ends the rectangle.
    const direction = yard && game.openCells === this.openCells ? this.drive(yard) : undefined;
    if (direction) return direction;
    this.path = [];
    this.forager ??= new Forager(game, this.player);
    return this.forager.next();
  }

  plan(): Cell[] {
    const { yard } = this;
    if (!yard || this.path.length === 0) return this.forager?.plan() ?? [];
    const { left, top, width } = yard;
    return this.path
      .slice(this.played)
      .map((cell) => ({ x: left + (cell % width), y: top + Math.floor(cell / width) }));
  }

  private drive(yard: Yard): Direction | undefined {
    const { game } = this;
    const snake = game.snakes[this.player];
    const head = cellIn(yard, snake.head);
    if (game.moves === this.expectedMove - 1 && this.path.length > 0) {
      // Asked twice before one move.
      return directionOf(this.expectedCell - head);
    }
    const hasObeyed = game.moves === this.expectedMove && head === this.expectedCell;
    if (!hasObeyed && game.moves < this.retryOn) return undefined;
    if (!hasObeyed || this.played === this.path.length) {
      this.driver ??= new Driver(yard.width, yard.height);
      if (!hasObeyed) {
        const { x, y } = offsets[snake.heading];
        const behind = cellIn(yard, { x: snake.head.x - x, y: snake.head.y - y });
        this.driver.takeOver(
          snake
            .cells()
            .map((cell) => cellIn(yard, cell))
            .reverse(),
          behind,
        );
      }
      const stay = snake.length + (game.tail === 'solid' ? 1 : 0);
      const path = this.driver.pathTo(
        game.food.map((cell) => cellIn(yard, cell)),
        snake.length,
        stay,
      );
      if (!path) {
        this.retryOn = game.moves + RETRY_MOVES;
        return undefined;
      }
      this.path = path;
      this.played = 0;
    }
    this.expectedCell = this.path[this.played++];
    this.expectedMove = game.moves + 1;
    return directionOf(this.expectedCell - head);
  }
}

function cellIn({ left, top, width, height }: Yard, { x, y }: Cell): number {
  const isInside = x >= left && x < left + width && y >= top && y < top + height;
  return isInside ? (y - top) * width + x - left : NONE;
}

function directionOf(difference: number): Direction {
  if (difference === 1) return 'right';
  if (difference === -1) return 'left';
  return difference > 0 ? 'down' : 'up';
}

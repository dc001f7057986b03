import { Board, EDGE, FOOD, SNAKE, WALL } from './board.js';
import { refuse } from './checks.js';
import type { Content, Crash, Game, Status } from './faces.js';
import { Food } from './food.js';
import { type Cell, type Direction, indexOfDirection } from './geometry.js';
import type { GameOptions, Rules } from './options.js';
import { randomSeed } from './random.js';
import { resolveRules } from './rules.js';
import { BoardSnake } from './snake.js';
import { timeAMove } from './speed.js';
import { startingBodies } from './starts.js';

/** By the board's values. A sealed cell looks like any free one. */
const contentNames: Content[] = ['free', 'food', 'free', 'portal', 'wall', 'edge'];

/** Throws an `OptionError` if an option makes no sense. */
export function createGame(options: GameOptions = {}): Game {
  const rules = resolveRules(options);
  const { seed = randomSeed() } = options;
  if (!Number.isSafeInteger(seed)) refuse('seed', 'a whole number', seed);
  return new BoardGame(rules, seed);
}

class BoardGame implements Game {
  status: Status = 'playing';
  winner: number | undefined = undefined;
  moves = 0;
  tickMs = 0;
  elapsedMs = 0;
  readonly width: number;
  readonly height: number;
  readonly edges: Rules['edges'];
  readonly tail: Rules['tail'];
  readonly portals: [Cell, Cell][];
  readonly openCells: number;
  readonly snakes: BoardSnake[];
  #living: BoardSnake[];
  readonly #rules: Rules;
  readonly #board: Board;
  readonly #food: Food;

  constructor(rules: Rules, seed: number) {
    const board = new Board(rules);
    this.width = board.width;
    this.height = board.height;
    this.edges = rules.edges;
    this.tail = rules.tail;
    this.portals = board.portals;
    this.openCells = board.openCells;
    this.snakes = startingBodies(rules).map((body, player) => new BoardSnake(board, player, body));
    this.#living = this.snakes;
    this.#rules = rules;
    this.#board = board;
    this.#food = new Food(board, rules, seed);
    this.#settle();
  }

  get food(): readonly Cell[] {
    return this.#food.cells;
  }

  turn(direction: Direction, player = 0): boolean {
    const snake = this.#snakeOf(player);
    const index = indexOfDirection(direction);
    if (this.status !== 'playing' || !snake.mayTurn(index)) return false;
    snake.nextDirection = index;
    return true;
  }

  /** Each stage is done for all snakes before the next begins, so their order never matters. */
  step(): void {
    if (this.status !== 'playing') return;
    this.moves++;
    this.elapsedMs += this.tickMs;
    const snakes = this.#living;
    const count = snakes.length;
    let eventful = false;

    for (let i = 0; i < count; i++) snakes[i].aim();
    for (let i = 0; i < count; i++) snakes[i].crash = this.#crashOf(snakes[i]);
    for (let i = 0; i < count; i++) {
      const snake = snakes[i];
      if (!snake.alive) snake.leaveBoard();
      else if (snake.eats) snake.score += this.#rules.points;
      else snake.popTail();
      eventful ||= snake.eats || !snake.alive;
    }
    for (let i = 0; i < count; i++) if (snakes[i].alive) snakes[i].pushHead();
    if (eventful) this.#settle();
  }

  at(cell: Cell): Content {
    return contentNames[this.#board.contents[this.#board.numberOf(cell)]] ?? 'snake';
  }

  next(cell: Cell, direction: Direction): Cell | undefined {
    const board = this.#board;
    const next = board.neighbour(board.numberOf(cell), indexOfDirection(direction));
    return next < board.size ? board.cellOf(next) : undefined;
  }

  isSafe(direction: Direction, player = 0): boolean {
    const snake = this.#snakeOf(player);
    const index = indexOfDirection(direction);
    const target = this.#board.neighbour(snake.headCell, index);
    const isOwnTail = this.tail === 'yields' && target === snake.tailCell;
    return snake.mayTurn(index) && (this.#board.contents[target] <= FOOD || isOwnTail);
  }

  #snakeOf(player: number): BoardSnake {
    return this.snakes[player] ?? refuse('player', `from 0 to ${this.snakes.length - 1}`, player);
  }

  #crashOf(snake: BoardSnake): Crash | undefined {
    const content = this.#board.contents[snake.target];
    const crash = content > FOOD ? this.#crashInto(content, snake) : undefined;
    return crash ?? (this.#living.length > 1 ? this.#meetingOf(snake) : undefined);
  }

  #crashInto(content: number, snake: BoardSnake): Crash | undefined {
    if (content === EDGE) return 'edge';
    if (content === WALL) return 'wall';
    const other = this.snakes[content - SNAKE];
    const swaps =
      other !== snake && snake.target === other.headCell && other.target === snake.headCell;
    if (swaps) return 'head-on';
    const tailLeaves = this.tail === 'yields' && snake.target === other.tailCell && !other.eats;
    if (tailLeaves) return undefined;
    return other === snake ? 'self' : 'rival';
  }

  /** Of heads that meet on one cell, only a snake longer than all the others survives. */
  #meetingOf(snake: BoardSnake): Crash | undefined {
    for (const other of this.#living) {
      const meets = other !== snake && other.target === snake.target;
      if (meets && other.length >= snake.length) return 'head-on';
    }
    return undefined;
  }

  /** What only a meal or a crash can change: the speed, the result and the food. */
  #settle(): void {
    const living = this.snakes.filter((snake) => snake.alive);
    const lengths = living.map((snake) => snake.length);
    const room = lengths.reduce((left, length) => left - length, this.openCells);
    const alone = this.snakes.length === 1;
    this.#living = living;
    this.tickMs = timeAMove(this.#rules, Math.max(...this.snakes.map((snake) => snake.score)));
    if (room === 0 || living.length < (alone ? 1 : 2)) {
      const longest = living.filter((snake) => snake.length === Math.max(...lengths));
      if (longest.length === 1) this.winner = this.snakes.indexOf(longest[0]);
      this.status = longest.length === 1 ? 'won' : alone ? 'lost' : 'draw';
    }
    this.#food.restock(this.status === 'playing' ? room : 0);
  }
}

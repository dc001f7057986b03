import { Board, EDGE, FOOD, SNAKE, WALL } from './board.js';
import { whole } from './checks.js';
import type { Bonus, Content, Crash, Game, Status } from './faces.js';
import { createDraws, createRestock, type Restock } from './food.js';
import { type Cell, type Direction, directions, indexOfDirection } from './geometry.js';
import { createModes, type Modes } from './modes.js';
import type { GameOptions, Rules } from './options.js';
import { randomSeed } from './random.js';
import { resolveRules } from './rules.js';
import { BoardSnake } from './snake.js';
import { timeAMove } from './speed.js';

/** By the board's values. A sealed cell looks like any free one. */
const contentNames: Content[] = ['free', 'food', 'free', 'portal', 'wall', 'edge'];

const MAX_SEED = 2 ** 53 - 1;

/** Throws an `OptionError` if an option makes no sense. */
export function createGame(options: GameOptions = {}): Game {
  const rules = resolveRules(options);
  return new BoardGame(rules, whole('seed', options.seed ?? randomSeed(), -MAX_SEED, MAX_SEED));
}

class BoardGame implements Game {
  status: Status = 'playing';
  winner: number | undefined;
  moves = 0;
  tickMs!: number;
  elapsedMs = 0;
  readonly width: number;
  readonly height: number;
  readonly edges: Rules['edges'];
  readonly tail: Rules['tail'];
  readonly portals: [Cell, Cell][];
  openCells: number;
  /** Replaced, never changed, so a caller can keep it. */
  food: readonly Cell[] = [];
  bonus: Bonus | undefined;
  readonly snakes: BoardSnake[];
  /** The living snakes are a linked list, which `step` walks a fifth faster than an array. */
  private firstLiving: BoardSnake | undefined;
  /** Whether a countdown runs, so that every move counts as an event. */
  private readonly isTimed: boolean;
  private readonly modes: Modes;
  private readonly hasRivals: boolean;
  readonly #rules: Rules;
  private readonly board: Board;
  readonly #restock: Restock;

  constructor(rules: Rules, seed: number) {
    const board = new Board(rules);
    const drawFreeCell = createDraws(board, seed);
    this.width = board.width;
    this.height = board.height;
    this.edges = rules.edges;
    this.tail = rules.tail;
    this.portals = board.portals;
    this.openCells = board.openCells;
    this.snakes = rules.starts.map(({ heading }, player) => new BoardSnake(board, player, heading));
    this.hasRivals = this.snakes.length > 1;
    this.#rules = rules;
    this.board = board;
    this.#restock = createRestock(board, drawFreeCell, rules);
    this.isTimed = Boolean(rules.timeLimitMs || rules.peaceful || rules.bonus);
    this.modes = createModes(this, board, drawFreeCell, rules);
    this.settle();
  }

  turn(direction: Direction, player = 0): boolean {
    const snake = this.snakeOf(player);
    const index = indexOfDirection(direction);
    if (this.status !== 'playing' || !snake.mayTurn(index)) return false;
    snake.nextDirection = index;
    return true;
  }

  /** Every crash is judged before any snake moves, so the order of players never matters. */
  step(): void {
    if (this.status !== 'playing') return;
    this.moves++;
    this.elapsedMs += this.tickMs;
    const first = this.firstLiving;
    let eventful = this.isTimed;

    for (let snake = first; snake !== undefined; snake = snake.nextLiving) snake.aim();
    for (let snake = first; snake !== undefined; snake = snake.nextLiving) {
      if (snake.ahead > FOOD || this.hasRivals) snake.crash = this.crashOf(snake);
    }
    for (let snake = first; snake !== undefined; snake = snake.nextLiving) {
      if (!snake.alive) this.#rules.peaceful ? snake.wait() : snake.leaveBoard();
      else if (snake.ahead === FOOD) snake.grow(this.#rules.points);
      else {
        snake.slide();
        continue;
      }
      eventful = true;
    }
    if (eventful) this.settle();
  }

  at(cell: Cell): Content {
    return contentNames[this.board.contents[this.board.numberOf(cell)]] ?? 'snake';
  }

  next(cell: Cell, direction: Direction): Cell | undefined {
    const next = this.board.neighbour(this.board.numberOf(cell), indexOfDirection(direction));
    return next < this.board.size ? this.board.cellOf(next) : undefined;
  }

  isSafe(direction: Direction, player = 0): boolean {
    const snake = this.snakeOf(player);
    const index = indexOfDirection(direction);
    const target = this.board.neighbour(snake.headCell, index);
    if (!snake.mayTurn(index)) return false;
    return (
      this.board.contents[target] <= FOOD || (this.tail === 'yields' && target === snake.tailCell())
    );
  }

  private snakeOf(player: number): BoardSnake {
    return this.snakes[player] ?? this.snakes[whole('player', player, 0, this.snakes.length - 1)];
  }

  private crashOf(snake: BoardSnake): Crash | undefined {
    if (snake.ahead === EDGE) return 'edge';
    if (snake.ahead === WALL) return 'wall';
    if (snake.ahead >= SNAKE) {
      const hit = this.snakes[snake.ahead - SNAKE];
      const swaps = snake.target === hit.headCell && hit.target === snake.headCell;
      if (swaps && hit !== snake) return 'head-on';
      const tailLeaves = this.tail === 'yields' && hit.ahead !== FOOD;
      if (!tailLeaves || snake.target !== hit.tailCell()) return hit === snake ? 'self' : 'rival';
    }
    for (let other = this.firstLiving; other !== undefined; other = other.nextLiving) {
      const meets = other !== snake && other.target === snake.target;
      if (meets && other.length >= snake.length) return 'head-on';
    }
    return undefined;
  }

  /** What only a meal, a crash or a countdown can change: who is alive, the speed, the result, the food. The longest snake alive wins. */
  private settle(): void {
    const rules = this.#rules;
    const lengths = this.snakes.map((snake) => (snake.alive ? snake.length : 0));
    const longest = Math.max(...lengths);
    let room = this.openCells;
    this.firstLiving = undefined;
    for (const snake of this.snakes) {
      if (!snake.alive) continue;
      snake.nextLiving = this.firstLiving;
      this.firstLiving = snake;
      room -= snake.length;
    }
    const isLastOne = this.hasRivals && !this.firstLiving?.nextLiving;
    if (
      !longest ||
      isLastOne ||
      !room ||
      longest >= rules.startLength + (rules.goal ?? Infinity) ||
      this.elapsedMs >= (rules.timeLimitMs ?? Infinity)
    ) {
      const first = lengths.indexOf(longest);
      if (longest && first === lengths.lastIndexOf(longest)) this.winner = first;
      this.status = this.winner === first ? 'won' : this.hasRivals ? 'draw' : 'lost';
    } else if (rules.peaceful && !directions.some((direction) => this.isSafe(direction))) {
      this.status = 'lost';
    }
    this.food = this.#restock(this.food, this.status === 'playing' ? room : 0);
    this.modes();
    this.tickMs = timeAMove(rules, Math.max(...this.snakes.map((snake) => snake.score)));
  }
}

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
  /** The living snakes are a linked list, which `step` walks a fifth faster than an array. */
  private firstLiving: BoardSnake | undefined;
  private readonly hasRivals: boolean;
  readonly #rules: Rules;
  private readonly board: Board;
  readonly #food: Food;

  constructor(rules: Rules, seed: number) {
    const board = new Board(rules);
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
    this.#food = new Food(board, rules, seed);
    this.settle();
  }

  get food(): readonly Cell[] {
    return this.#food.cells;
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
    let eventful = false;

    for (let snake = first; snake !== undefined; snake = snake.nextLiving) snake.aim();
    for (let snake = first; snake !== undefined; snake = snake.nextLiving) {
      if (snake.ahead > FOOD || this.hasRivals) snake.crash = this.crashOf(snake);
    }
    for (let snake = first; snake !== undefined; snake = snake.nextLiving) {
      if (!snake.alive) snake.leaveBoard();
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
    const board = this.board;
    const next = board.neighbour(board.numberOf(cell), indexOfDirection(direction));
    return next < board.size ? board.cellOf(next) : undefined;
  }

  isSafe(direction: Direction, player = 0): boolean {
    const snake = this.snakeOf(player);
    const index = indexOfDirection(direction);
    const target = this.board.neighbour(snake.headCell, index);
    const isOwnTail = this.tail === 'yields' && target === snake.tailCell();
    return snake.mayTurn(index) && (this.board.contents[target] <= FOOD || isOwnTail);
  }

  private snakeOf(player: number): BoardSnake {
    return this.snakes[player] ?? refuse('player', `from 0 to ${this.snakes.length - 1}`, player);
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
    for (let other = this.firstLiving; other; other = other.nextLiving) {
      const meets = other !== snake && other.target === snake.target;
      if (meets && other.length >= snake.length) return 'head-on';
    }
    return undefined;
  }

  /** What only a meal or a crash can change: who is alive, the speed, the result and the food. */
  private settle(): void {
    let [living, room, topScore] = [0, this.openCells, 0];
    this.firstLiving = undefined;
    for (const snake of this.snakes) {
      topScore = Math.max(topScore, snake.score);
      if (!snake.alive) continue;
      snake.nextLiving = this.firstLiving;
      this.firstLiving = snake;
      living++;
      room -= snake.length;
    }
    this.tickMs = timeAMove(this.#rules, topScore);
    const { goal = Infinity, points } = this.#rules;
    if (room === 0 || topScore >= goal * points || living < (this.hasRivals ? 2 : 1)) this.end();
    this.#food.restock(this.status === 'playing' ? room : 0);
  }

  /** The longest snake alive wins. */
  private end(): void {
    const lengths = this.snakes.map((snake) => (snake.alive ? snake.length : 0));
    const longest = Math.max(...lengths);
    if (longest > 0 && lengths.indexOf(longest) === lengths.lastIndexOf(longest)) {
      this.winner = lengths.indexOf(longest);
      this.status = 'won';
    } else {
      this.status = this.hasRivals ? 'draw' : 'lost';
    }
  }
}

// Read-only windows on a game, for those who must not change it: bots, modes, and the element's `game`.
import { type Cell, directions, type Pose } from './geometry.js';
import type { ModeSnake } from './mode-game.js';
import type { SnakeState } from './snake.js';
import type { GameView, Segment, Snake } from './types.js';

class SnakeView implements Snake {
  #snake: Snake;

  constructor(snake: Snake) {
    this.#snake = snake;
  }

  static retarget(view: SnakeView, snake: Snake): void {
    view.#snake = snake;
  }

  cells(): Cell[] {
    return this.#snake.cells();
  }

  segment(index: number): Segment {
    return this.#snake.segment(index);
  }

  get head(): Snake['head'] {
    return this.#snake.head;
  }

  get length(): Snake['length'] {
    return this.#snake.length;
  }

  get distance(): Snake['distance'] {
    return this.#snake.distance;
  }

  get restMoves(): Snake['restMoves'] {
    return this.#snake.restMoves;
  }

  get dashMoves(): Snake['dashMoves'] {
    return this.#snake.dashMoves;
  }

  get protectedMoves(): Snake['protectedMoves'] {
    return this.#snake.protectedMoves;
  }

  get heading(): Snake['heading'] {
    return this.#snake.heading;
  }

  get facing(): Snake['facing'] {
    return this.#snake.facing;
  }

  get score(): Snake['score'] {
    return this.#snake.score;
  }

  get meals(): Snake['meals'] {
    return this.#snake.meals;
  }

  get alive(): Snake['alive'] {
    return this.#snake.alive;
  }

  get crash(): Snake['crash'] {
    return this.#snake.crash;
  }

  get crashedInto(): Snake['crashedInto'] {
    return this.#snake.crashedInto;
  }

  get stoppedBy(): Snake['stoppedBy'] {
    return this.#snake.stoppedBy;
  }
}

/** Its methods also work apart from it, as those of a `ReadOnlyGame` do. */
class ReadOnlySnake extends SnakeView {
  constructor(snake: Snake) {
    super(snake);
    this.cells = this.cells.bind(this);
    this.segment = this.segment.bind(this);
    Object.freeze(this);
  }
}

class SnakeInMove extends SnakeView implements ModeSnake {
  readonly #snake: SnakeState;

  constructor(snake: SnakeState) {
    super(snake);
    this.#snake = snake;
  }

  get player(): number {
    return this.#snake.player;
  }

  get moveNumber(): number {
    return this.#snake.moveNumber;
  }

  get isMoving(): boolean {
    return this.#snake.hasMoved;
  }

  get isEating(): boolean {
    return this.#snake.hasEaten;
  }

  get isGrowing(): boolean {
    return this.#snake.grows;
  }

  get isSteered(): boolean {
    return this.#snake.isSteered;
  }

  get passesBodies(): boolean {
    return this.#snake.passesBodies;
  }

  get from(): Pose {
    const { grid, fromCell, fromDirection } = this.#snake;
    const { x, y } = grid.cellAt(fromCell);
    return { x, y, heading: directions[fromDirection] };
  }

  get freedCell(): Cell | undefined {
    const { grid, freedCell } = this.#snake;
    return freedCell < 0 ? undefined : grid.cellAt(freedCell);
  }
}

/** What the hooks are given. */
export function forModes(snake: SnakeState): ModeSnake {
  snake.view ??= new SnakeInMove(snake);
  return snake.view;
}

export class ReadOnlyGame implements GameView {
  readonly width: GameView['width'];
  readonly height: GameView['height'];
  readonly edges: GameView['edges'];
  readonly tail: GameView['tail'];
  readonly portals: GameView['portals'];
  readonly activeModes: GameView['activeModes'];
  readonly botAdvice: GameView['botAdvice'];
  readonly respawns: GameView['respawns'];
  readonly hasBoost: GameView['hasBoost'];
  readonly snakes: GameView['snakes'];
  readonly at: GameView['at'];
  readonly next: GameView['next'];
  readonly isSafe: GameView['isSafe'];
  readonly fork: GameView['fork'];
  #game: GameView;

  constructor(game: GameView) {
    this.#game = game;
    this.width = game.width;
    this.height = game.height;
    this.edges = game.edges;
    this.tail = game.tail;
    this.portals = game.portals;
    this.activeModes = Object.freeze(game.activeModes);
    this.botAdvice = Object.freeze(game.botAdvice);
    this.respawns = game.respawns;
    this.hasBoost = game.hasBoost;
    this.snakes = Object.freeze(game.snakes.map((snake) => new ReadOnlySnake(snake)));
    this.at = (cell) => this.#game.at(cell);
    this.next = (cell, direction) => this.#game.next(cell, direction);
    this.isSafe = (direction, player) => this.#game.isSafe(direction, player);
    this.fork = (seed) => this.#game.fork(seed);
    Object.freeze(this);
  }

  /** Makes a view show another copy of the same game, so that whoever holds the view sees that one. */
  static retarget(view: ReadOnlyGame, game: GameView): void {
    view.#game = game;
    for (const [player, snake] of game.snakes.entries())
      SnakeView.retarget(view.snakes[player] as SnakeView, snake);
  }

  get openCells(): GameView['openCells'] {
    return this.#game.openCells;
  }

  get food(): GameView['food'] {
    return this.#game.food;
  }

  get items(): GameView['items'] {
    return this.#game.items;
  }

  get conditions(): GameView['conditions'] {
    return this.#game.conditions;
  }

  get bonus(): GameView['bonus'] {
    return this.#game.bonus;
  }

  get status(): GameView['status'] {
    return this.#game.status;
  }

  get winner(): GameView['winner'] {
    return this.#game.winner;
  }

  get endReason(): GameView['endReason'] {
    return this.#game.endReason;
  }

  get moves(): GameView['moves'] {
    return this.#game.moves;
  }

  get events(): GameView['events'] {
    return this.#game.events;
  }

  get tickMs(): GameView['tickMs'] {
    return this.#game.tickMs;
  }

  get elapsedMs(): GameView['elapsedMs'] {
    return this.#game.elapsedMs;
  }
}

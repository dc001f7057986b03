import { type Cell, type Direction, directions, type GameView } from '../engine/index.js';

/** In the table of steps: a wall or an edge. In `arrivals`: not reached. */
export const BLOCKED = -1;

/** Any board as a bot reckons with it. A cell is `y * width + x`, and a direction its index in `directions`. */
export class Field {
  /** Four entries a cell: where each step leads. */
  readonly steps: Int32Array;
  /** By cell: the first move from now on which a head may enter it. */
  readonly freeAt: Int32Array;
  /** After `spread`, by cell: on which move the head can be there. */
  readonly arrivals: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;
  private readonly game: GameView;
  private openCells = 0;

  constructor(game: GameView) {
    const size = game.width * game.height;
    this.game = game;
    this.steps = new Int32Array(size * 4);
    this.freeAt = new Int32Array(size);
    this.arrivals = new Int32Array(size);
    this.cameFrom = new Int32Array(size);
    this.queue = new Int32Array(size);
  }

  /** Reads the walls again if they have grown, and returns whether they have. */
  refresh(): boolean {
    const { game } = this;
    if (game.openCells === this.openCells) return false;
    this.openCells = game.openCells;
    for (let step = 0; step < this.steps.length; step++) {
      const next = game.next(cellOf(game, step >> 2), directions[step & 3]);
      this.steps[step] = next && game.at(next) !== 'wall' ? numberOf(game, next) : BLOCKED;
    }
    return true;
  }

  /** Lays out bodies, each head first. */
  lay(bodies: readonly (readonly number[])[]): void {
    const lag = this.game.tail === 'solid' ? 1 : 0;
    this.freeAt.fill(0);
    for (const body of bodies) {
      for (let index = 0; index < body.length; index++)
        this.freeAt[body[index]] = body.length - index + lag;
    }
  }

  /** Lays out the walls and the living snakes as they are now. */
  survey(): void {
    const { game } = this;
    this.refresh();
    this.lay(game.snakes.map((snake, player) => (snake.alive ? bodyOf(game, player) : [])));
  }

  /**
   * Spreads from a head that may not first go `back`, through cells that are free by the time it
   * comes. Returns the first cell for which `isGoal` holds, or else minus the number of cells reached.
   */
  spread(head: number, back: number, isGoal: (cell: number) => boolean): number {
    const { steps, freeAt, arrivals, cameFrom, queue } = this;
    arrivals.fill(BLOCKED);
    arrivals[head] = 0;
    queue[0] = head;
    let reached = 1;
    for (let index = 0; index < reached; index++) {
      const cell = queue[index];
      for (let direction = 0; direction < 4; direction++) {
        const next = steps[cell * 4 + direction];
        if (next === BLOCKED || arrivals[next] !== BLOCKED || freeAt[next] > arrivals[cell] + 1)
          continue;
        if (index === 0 && direction === back) continue;
        arrivals[next] = arrivals[cell] + 1;
        cameFrom[next] = cell * 4 + direction;
        if (isGoal(next)) return next;
        queue[reached++] = next;
      }
    }
    return -reached;
  }

  /** The steps (`cell * 4 + direction`) by which the last `spread` came to a cell. */
  stepsTo(cell: number): number[] {
    const steps: number[] = [];
    for (let at = cell; this.arrivals[at] > 0; at = this.cameFrom[at] >> 2)
      steps.push(this.cameFrom[at]);
    return steps.reverse();
  }
}

export const numberOf = ({ width }: GameView, { x, y }: Cell): number => y * width + x;

export const cellOf = ({ width }: GameView, cell: number): Cell => ({
  x: cell % width,
  y: Math.floor(cell / width),
});

/** A snake's cells, head first. */
export function bodyOf(game: GameView, player: number): number[] {
  return game.snakes[player].cells().map((cell) => numberOf(game, cell));
}

export const backOf = (heading: Direction): number => directions.indexOf(heading) ^ 2;

/** Dice of a bot's own, from 0 to 1. They start the same in every game, so that a game can be repeated. */
export function createDice(player: number): () => number {
  let state = 20_270_101 + player * 7919;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

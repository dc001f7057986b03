import type { GameView } from '../../engine/index.js';
import { BLOCKED, cellToIndex, type Grid, stepFrom, tailDelayOf } from '../grid.js';
import { MIN_OPEN_MOVES } from '../voronoi.js';

/** On a large board only this many of the nearest cells are shared out. */
const MAX_CELLS = 600;

/**
 * A Voronoi partition of the board among all living snakes: each cell belongs to the head that can
 * get there first. It reads the bodies from a fork, and the walls and warnings from the grid.
 */
export class Territory {
  /** By player: how many cells it owns. */
  readonly cellCounts: Int32Array;
  /** How many cells the last partition visited, bodies included. */
  visitedCount = 0;
  private readonly grid: Grid;
  private readonly player: number;
  /** By cell: the last run that gave it an owner. Numbering the runs saves clearing the arrays. */
  private readonly claimedInRun: Int32Array;
  private readonly owners: Uint8Array;
  /** By cell: the moves in which its owner gets there. */
  private readonly distances: Int32Array;
  /** By cell: the last run in which a body lay on it, and the first move on which it is free then. */
  private readonly bodyInRun: Int32Array;
  private readonly freeAt: Int32Array;
  private run = 0;
  /** The last cell that is expanded can add four entries past the limit. */
  private readonly queue = new Int32Array(MAX_CELLS + 4);
  private queued = 0;

  /** `player` loses a tie against a snake of its own length. */
  constructor(game: GameView, player: number, grid: Grid) {
    const size = game.width * game.height;
    this.grid = grid;
    this.player = player;
    this.cellCounts = new Int32Array(game.snakes.length);
    this.claimedInRun = new Int32Array(size);
    this.owners = new Uint8Array(size);
    this.distances = new Int32Array(size);
    this.bodyInRun = new Int32Array(size);
    this.freeAt = new Int32Array(size);
  }

  /** Partitions the board of a game that is `movesMade` moves ahead of the grid. */
  compute(game: GameView, movesMade: number): void {
    this.run++;
    this.queued = 0;
    this.visitedCount = 0;
    this.cellCounts.fill(0);
    for (let player = 0; player < game.snakes.length; player++) {
      if (game.snakes[player].alive) this.addSnake(game, player);
    }
    this.fill(movesMade);
    this.visitedCount += this.queued;
  }

  ownerOf(cell: number): number | undefined {
    return this.claimedInRun[cell] === this.run ? this.owners[cell] : undefined;
  }

  /** For a cell that has an owner. */
  distanceTo(cell: number): number {
    return this.distances[cell];
  }

  /** Whether a snake can be on a cell after so many moves: no rival owns it, and no body is on it. */
  isOpenTo(player: number, cell: number, moves: number): boolean {
    if (this.claimedInRun[cell] === this.run && this.owners[cell] !== player) return false;
    return this.bodyInRun[cell] !== this.run || this.freeAt[cell] <= moves;
  }

  /** Whether the fill stopped at its limit, so that a snake may have more room than was counted. */
  get isCutShort(): boolean {
    return this.queued >= MAX_CELLS;
  }

  /** By player: the steps from its head to this snake's, if their territories touch. */
  distancesToRivals(player: number): number[] {
    const least = Array.from(this.cellCounts, () => Infinity);
    for (const from of this.queue.subarray(0, this.queued)) {
      if (this.owners[from] !== player) continue;
      for (let direction = 0; direction < 4; direction++) {
        const cell = this.grid.neighbour(from, direction);
        const rival = cell === BLOCKED ? undefined : this.ownerOf(cell);
        if (rival === undefined || rival === player) continue;
        least[rival] = Math.min(least[rival], this.distances[from] + 1 + this.distances[cell]);
      }
    }
    return least;
  }

  private addSnake(game: GameView, player: number): void {
    const { queue, owners, run } = this;
    const snake = game.snakes[player];
    const { length } = snake;
    // A rival may eat on the way, so assume that its tail leaves one move late.
    const tailFreeAt = (player === this.player ? 1 : 2) + tailDelayOf(game) + snake.restMoves;
    for (let index = 0; index < length; index++) {
      const segment = snake.segment(index);
      if (segment.isGap) continue;
      const cell = cellToIndex(game, segment);
      this.bodyInRun[cell] = run;
      this.freeAt[cell] = tailFreeAt + length - 1 - index;
    }
    this.visitedCount += length;

    // An insertion sort, longest first: the earlier head in the queue wins a tie.
    let place = this.queued++;
    for (; place > 0; place--) {
      const before = owners[queue[place - 1]];
      const lead = length - game.snakes[before].length;
      if (lead < 0 || (lead === 0 && before !== this.player)) break;
      queue[place] = queue[place - 1];
    }
    const head = cellToIndex(game, snake.head);
    queue[place] = head;
    owners[head] = player;
    this.claimedInRun[head] = run;
    this.distances[head] = 0;
  }

  /** One breadth-first search from all heads. */
  private fill(movesMade: number): void {
    const { grid, queue, claimedInRun, owners, distances, bodyInRun, freeAt, cellCounts, run } =
      this;
    const { neighbours, openUntil } = grid;
    let { queued } = this;
    for (let index = 0; index < queued && queued < MAX_CELLS; index++) {
      const from = queue[index];
      const owner = owners[from];
      const distance = distances[from] + 1;
      const move = movesMade + distance;
      const firstStep = stepFrom(from, 0);
      for (let step = firstStep; step < firstStep + 4; step++) {
        const cell = neighbours[step];
        if (cell === BLOCKED || claimedInRun[cell] === run) continue;
        if (bodyInRun[cell] === run && freeAt[cell] > distance) continue;
        // A cell that closes soon is a way through, but no room to live in.
        if (openUntil[cell] >= move + MIN_OPEN_MOVES) cellCounts[owner]++;
        else if (grid.isClosedAt(cell, move)) continue;
        claimedInRun[cell] = run;
        owners[cell] = owner;
        distances[cell] = distance;
        queue[queued++] = cell;
      }
    }
    this.queued = queued;
  }
}

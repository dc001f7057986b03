import type { GameView } from '../engine/index.js';
import type { Terrain } from './terrain.js';
import type { Budget } from './work.js';

/** A partition may take this share of a decision's work, and never more than so many cells. */
const WORK_SHARE = 1 / 30;
const MAX_CELLS = 600;
/** A cell counts only if it stays open for this many moves after the head gets there. */
const MIN_OPEN_MOVES = 12;

/** A Voronoi partition of the board among the living snakes: each cell belongs to the head that can get there first. */
export class Territory {
  /** By player: how many cells it owns. */
  readonly cellCounts: Int32Array;
  /** How many cells the last partition has shared out. */
  size = 0;
  private readonly terrain: Terrain;
  private readonly player: number;
  private readonly budget: Budget;
  /** By cell: the last run that gave it an owner. Numbering the runs saves clearing the arrays. */
  private readonly claimedInRun: Int32Array;
  private readonly owners: Uint8Array;
  /** By cell: the moves in which its owner gets there. */
  private readonly distances: Int32Array;
  private readonly queue: Int32Array;
  private run = 1;

  /** `player` loses a tie against a snake of its own length. */
  constructor(game: GameView, player: number, terrain: Terrain, budget: Budget) {
    const size = terrain.walls.length;
    this.terrain = terrain;
    this.player = player;
    this.budget = budget;
    this.cellCounts = new Int32Array(game.snakes.length);
    this.claimedInRun = new Int32Array(size);
    this.owners = new Uint8Array(size);
    this.distances = new Int32Array(size);
    // The heads always fit, and the last cell that is expanded can add four entries past the limit.
    this.queue = new Int32Array(MAX_CELLS + game.snakes.length + 4);
  }

  /** Leaves every cell without an owner. */
  clear(): void {
    this.run++;
    this.size = 0;
    this.cellCounts.fill(0);
  }

  /** Partitions the board among these players. The terrain must have this position's bodies. */
  compute(position: GameView, players: readonly number[]): void {
    this.clear();
    for (const player of players) if (position.snakes[player].alive) this.addHead(position, player);
    this.fill();
    this.budget.left -= this.size;
  }

  ownerOf(cell: number): number | undefined {
    return this.claimedInRun[cell] === this.run ? this.owners[cell] : undefined;
  }

  /** For a cell that has an owner. */
  distanceTo(cell: number): number {
    return this.distances[cell];
  }

  /** Whether no rival of this player owns a cell. */
  isOpenTo(player: number, cell: number): boolean {
    return this.claimedInRun[cell] !== this.run || this.owners[cell] === player;
  }

  /** Whether the fill stopped at its limit, so that a snake may have more room than was counted. */
  get isCutShort(): boolean {
    return this.size >= this.maxCells;
  }

  /** By player: the steps from its head to this snake's, or `Infinity` if their territories do not touch. */
  distancesToRivals(): number[] {
    const { player } = this;
    const least = Array.from(this.cellCounts, () => Infinity);
    for (const from of this.queue.subarray(0, this.size)) {
      if (this.owners[from] !== player) continue;
      for (let direction = 0; direction < 4; direction++) {
        const cell = this.terrain.grid.neighbour(from, direction);
        const rival = this.ownerOf(cell);
        if (rival === undefined || rival === player) continue;
        least[rival] = Math.min(least[rival], this.distances[from] + 1 + this.distances[cell]);
      }
    }
    return least;
  }

  private get maxCells(): number {
    return Math.min(MAX_CELLS, Math.ceil(this.budget.total * WORK_SHARE));
  }

  /** An insertion sort, longest first: the earlier head in the queue wins a tie. */
  private addHead({ snakes }: GameView, player: number): void {
    const { queue, owners } = this;
    let place = this.size++;
    for (; place > 0; place--) {
      const before = owners[queue[place - 1]];
      const lead = snakes[player].length - snakes[before].length;
      if (lead < 0 || (lead === 0 && before !== this.player)) break;
      queue[place] = queue[place - 1];
    }
    const head = this.terrain.grid.indexOf(snakes[player].head);
    queue[place] = head;
    owners[head] = player;
    this.claimedInRun[head] = this.run;
    this.distances[head] = 0;
  }

  /** One breadth-first search from all heads. */
  private fill(): void {
    const { terrain, queue, claimedInRun, owners, distances, cellCounts, run, maxCells } = this;
    const { grid, freeAt } = terrain;
    const isClosing = terrain.markedCells.length > 0;
    let queued = this.size;
    for (let index = 0; index < queued && queued < maxCells; index++) {
      const from = queue[index];
      const owner = owners[from];
      const distance = distances[from] + 1;
      let gained = 0;
      for (let direction = 0; direction < 4; direction++) {
        const cell = grid.neighbour(from, direction);
        if (claimedInRun[cell] === run || freeAt[cell] > distance) continue;
        // A cell that closes soon is a way through, but no room to live in.
        if (!isClosing || terrain.movesOpenAfter(cell, distance) >= MIN_OPEN_MOVES) gained++;
        else if (terrain.isClosedAt(cell, distance)) continue;
        claimedInRun[cell] = run;
        owners[cell] = owner;
        distances[cell] = distance;
        queue[queued++] = cell;
      }
      cellCounts[owner] += gained;
    }
    this.size = queued;
  }
}

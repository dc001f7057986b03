import type { Dangers } from './dangers.js';
import type { Terrain } from './terrain.js';
import type { Territory } from './territory.js';

/** The search gives up after so many steps for each move that it has to find. */
const STEPS_PER_MOVE = 4;
const NONE = -1;

/**
 * Finds how long a snake can keep moving without entering a rival's territory, by a depth-first search for a long
 * path. A count of cells cannot tell: a snake can use only one dead end, and cannot wait in a
 * corridor for a body to give way.
 */
export class Survival {
  /** How many steps the last search has tried. */
  stepCount = 0;
  private readonly terrain: Terrain;
  private readonly territory: Territory;
  private readonly dangers: Dangers;
  private readonly isOnPath: Uint8Array;
  /** By cell: the latest move on which a path has entered it, counted on from `startTime`. */
  private readonly enteredAt: Float64Array;
  /** Each search starts later than the last one could end, which saves clearing the array. */
  private startTime = 0;
  private player = 0;
  private goal = 0;

  constructor(terrain: Terrain, territory: Territory, dangers: Dangers) {
    this.terrain = terrain;
    this.territory = territory;
    this.dangers = dangers;
    this.isOnPath = new Uint8Array(terrain.walls.length);
    this.enteredAt = new Float64Array(terrain.walls.length);
  }

  /** The moves of the longest path that it finds in the last partition, up to `goal`. */
  longestPath(player: number, head: number, goal: number): number {
    this.startTime += this.goal + 1;
    this.stepCount = 0;
    this.player = player;
    this.goal = goal;
    return this.extend(head, 0);
  }

  private extend(from: number, moves: number): number {
    if (moves === this.goal) return moves;
    this.stepCount++;
    this.enteredAt[from] = this.startTime + moves;
    this.isOnPath[from] = 1;
    let longest = moves;
    while (longest < this.goal && this.stepCount < this.goal * STEPS_PER_MOVE) {
      const cell = this.chooseStep(from, moves + 1);
      if (cell === NONE) break;
      longest = Math.max(longest, this.extend(cell, moves + 1));
    }
    this.isOnPath[from] = 0;
    return longest;
  }

  /** Warnsdorff's rule: the cell with the fewest ways on, which wastes the least room. */
  private chooseStep(from: number, move: number): number {
    const { grid } = this.terrain;
    let best = NONE;
    let fewest = Infinity;
    for (let direction = 0; direction < 4; direction++) {
      const cell = grid.neighbour(from, direction);
      // A cell is worth another try only by a longer path.
      if (!this.canEnter(cell, move) || this.enteredAt[cell] >= this.startTime + move) continue;
      let ways = 0;
      for (let onward = 0; onward < 4; onward++)
        if (this.canEnter(grid.neighbour(cell, onward), move + 1)) ways++;
      if (ways >= fewest) continue;
      best = cell;
      fewest = ways;
    }
    return best;
  }

  private canEnter(cell: number, move: number): boolean {
    return (
      !this.isOnPath[cell] &&
      this.territory.isOpenTo(this.player, cell) &&
      this.terrain.canEnter(cell, move) &&
      !this.dangers.hits(cell, move)
    );
  }
}

import type { Cell, GameView } from '../engine/index.js';
import type { Terrain } from './terrain.js';
import type { Budget } from './work.js';

const MAX_FILLS = 16;
/** The share of a decision's work that may go into fills. */
const FILL_SHARE = 0.4;
/** A fill that took several decisions is kept for so many moves for each of them. */
const MOVES_KEPT_PER_DECISION = 8;

/** The steps between two cells if nothing lay between them. */
export function manhattanDistance({ width, height, edges }: GameView, a: Cell, b: Cell): number {
  const across = Math.abs(a.x - b.x);
  const down = Math.abs(a.y - b.y);
  if (edges !== 'wrap') return across + down;
  return Math.min(across, width - across) + Math.min(down, height - down);
}

/** A breadth-first search outward from a target, which goes only as far as it has been asked. */
interface Fill {
  /** By cell: `zero` plus its steps. A new fill raises `zero`, which saves clearing the array. */
  readonly labels: Float64Array;
  zero: number;
  readonly queue: Int32Array;
  queued: number;
  expanded: number;
  /** The last decision that it serves. */
  keptUntil: number;
}

/**
 * The steps to any target, round the walls and round the bodies that the head would find in its way.
 * A decision visits only so many cells. On a large board a fill goes on over several, and until it
 * arrives the snake heads straight for the target.
 */
export class Distances {
  private readonly game: GameView;
  private readonly terrain: Terrain;
  private readonly budget: Budget;
  /** By target. */
  private readonly fills = new Map<number, Fill>();
  private readonly spareFills: Fill[] = [];
  /** By cell: the last decision in which it was in the way. */
  private readonly blockedAt: Int32Array;
  private decision = 0;
  private maxCells = 0;
  private cellsLeft = 0;

  constructor(game: GameView, terrain: Terrain, budget: Budget) {
    this.game = game;
    this.terrain = terrain;
    this.budget = budget;
    this.blockedAt = new Int32Array(terrain.walls.length);
  }

  /** Call once a decision, while the terrain has the real game's bodies. */
  update(head: Cell): void {
    const { game, terrain } = this;
    this.decision++;
    this.maxCells = Math.ceil(this.budget.total * FILL_SHARE);
    this.cellsLeft = this.maxCells;
    for (const [target, fill] of this.fills) {
      if (fill.keptUntil >= this.decision) continue;
      this.fills.delete(target);
      this.spareFills.push(fill);
    }
    for (const cells of [terrain.bodyCells, terrain.markedCells]) {
      for (const cell of cells) {
        const soonest = manhattanDistance(game, head, terrain.grid.cellAt(cell));
        if (!terrain.canEnter(cell, soonest)) this.blockedAt[cell] = this.decision;
      }
    }
  }

  /** `Infinity` if there is no way. */
  steps(from: Cell, to: Cell): number {
    const { grid, walls } = this.terrain;
    const start = grid.indexOf(from);
    const target = grid.indexOf(to);
    if (start === grid.outside || target === grid.outside) return Infinity;
    const fill = this.fills.get(target) ?? this.beginFill(target);
    // A head may stand where a fork has taken a wall away.
    if (!fill || walls[start]) return manhattanDistance(this.game, from, to);
    if (fill.labels[start] < fill.zero) this.extend(fill, start);
    if (fill.labels[start] >= fill.zero) return fill.labels[start] - fill.zero;
    if (fill.expanded === fill.queued) return Infinity;
    const radius = fill.labels[fill.queue[fill.expanded]] - fill.zero;
    // A lower bound that still falls with each step towards the target.
    const straight = manhattanDistance(this.game, from, to);
    return Math.max(straight, (radius + straight) / 2);
  }

  private beginFill(target: number): Fill | undefined {
    if (this.fills.size === MAX_FILLS || this.cellsLeft <= 0) return undefined;
    const size = this.blockedAt.length;
    const fill = this.spareFills.pop() ?? {
      labels: new Float64Array(size),
      queue: new Int32Array(size),
      zero: 0,
      queued: 0,
      expanded: 0,
      keptUntil: 0,
    };
    fill.zero += size + 1;
    fill.labels[target] = fill.zero;
    fill.queue[0] = target;
    fill.queued = 1;
    fill.expanded = 0;
    fill.keptUntil = this.decision;
    this.fills.set(target, fill);
    return fill;
  }

  private extend(fill: Fill, goal: number): void {
    const { blockedAt, decision } = this;
    const { grid, walls } = this.terrain;
    const { labels, queue, zero } = fill;
    let { queued, expanded } = fill;
    const limit = expanded + this.cellsLeft;
    for (; expanded < queued && expanded < limit && labels[goal] < zero; expanded++) {
      const cell = queue[expanded];
      const label = labels[cell] + 1;
      for (let direction = 0; direction < 4; direction++) {
        const next = grid.neighbour(cell, direction);
        if (labels[next] >= zero || walls[next]) continue;
        labels[next] = label;
        // A head may yet come to stand on a body's cell, so that has a distance, but is no way through.
        if (blockedAt[next] !== decision) queue[queued++] = next;
      }
    }
    this.cellsLeft -= expanded - fill.expanded;
    this.budget.left -= expanded - fill.expanded;
    // Only a fill that is too large for one decision is kept, since the bodies in it go stale.
    if (expanded >= this.maxCells && expanded === limit && expanded > fill.expanded)
      fill.keptUntil += MOVES_KEPT_PER_DECISION;
    fill.queued = queued;
    fill.expanded = expanded;
  }
}

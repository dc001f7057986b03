import { BLOCKED, type Grid } from './grid.js';

/** On a large board only this many of the nearest cells are counted, to stay within a frame. */
const MAX_CELLS = 900;
/** A cell counts only if it stays open for this many moves after the head gets there. */
export const MIN_OPEN_MOVES = 12;

/**
 * A Voronoi partition of the board between two snakes, sides 0 and 1: each cell belongs to the head
 * that can get there first. It is one breadth-first search that starts from both heads.
 */
export class Voronoi {
  /** By side: how many cells it owns. */
  readonly cellCounts = new Int32Array(2);
  /** By side: the moves to the nearest food that it owns, or 0 if it owns none. */
  readonly movesToFood = new Int32Array(2);
  /** By cell: the last run that gave it an owner. Numbering the runs saves clearing the array. */
  private readonly claimedInRun: Int32Array;
  private run = 0;
  /** The last cell that is expanded can add four entries past the limit. */
  private readonly queue = new Int32Array(MAX_CELLS + 4);
  private readonly grid: Grid;

  constructor(grid: Grid) {
    this.grid = grid;
    this.claimedInRun = new Int32Array(grid.freeAt.length);
  }

  /** Partitions the board as it is `movesMade` moves from now. Ties go to the side `tieWinner`. */
  compute(heads: Int32Array, tieWinner: number, movesMade: number, hasFood: Uint8Array): void {
    const { grid, claimedInRun, queue, cellCounts, movesToFood } = this;
    const { freeAt, neighbours, openUntil } = grid;
    const run = ++this.run;
    cellCounts.fill(0);
    movesToFood.fill(0);
    queue[0] = heads[tieWinner];
    queue[1] = heads[1 - tieWinner];
    let queued = 2;
    let index = 0;
    // The sides take turns to grow by one move. The queue holds the frontier of the side whose turn
    // it is, up to `frontierEnd`, and then that of the other side.
    let frontierEnd = 1;
    let side = tieWinner;
    let move = movesMade + 1;
    while (index < queued && queued < MAX_CELLS) {
      const queuedBefore = queued;
      for (; index < frontierEnd && queued < MAX_CELLS; index++) {
        const from = queue[index];
        for (let direction = 0; direction < 4; direction++) {
          const cell = neighbours[from * 4 + direction];
          // A snake may eat on the way, so assume that tails leave one move late.
          if (cell === BLOCKED || claimedInRun[cell] === run || freeAt[cell] >= move) continue;
          claimedInRun[cell] = run;
          if (openUntil[cell] < move + MIN_OPEN_MOVES) {
            if (grid.isClosedAt(cell, move)) continue;
            // It is a way through, but no room to live in.
            cellCounts[side]--;
          }
          if (hasFood[cell] && movesToFood[side] === 0) movesToFood[side] = move - movesMade;
          queue[queued++] = cell;
        }
      }
      cellCounts[side] += queued - queuedBefore;
      frontierEnd = queuedBefore;
      side = 1 - side;
      if (side === tieWinner) move++;
    }
  }
}

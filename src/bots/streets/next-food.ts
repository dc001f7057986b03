import type { PathHistory } from './path-history.js';
import type { SearchRequest } from './search-inputs.js';
import { NONE } from './streets.js';

/**
 * Estimates how many moves the next food will take, wherever it appears. It is Dijkstra's algorithm
 * with a bucket queue: bucket n is a linked list of the cells that can be reached after n moves.
 */
export class NextFoodEstimator {
  private readonly isReached: Uint8Array;
  /** By bucket: its first entry, or `NONE`. */
  private readonly buckets: Int32Array;
  /** By entry: the next entry in its bucket, or `NONE`. */
  private readonly entryLinks: Int32Array;
  private readonly entryCells: Int32Array;
  /** By entry: the moves to its cell, with waits for the body but none for the cycle check. */
  private readonly entryMoves: Int32Array;

  constructor(size: number) {
    this.isReached = new Uint8Array(size);
    this.buckets = new Int32Array(size * 3).fill(NONE);
    // One entry for each arc, and one for the head.
    const capacity = size * 2 + 1;
    this.entryLinks = new Int32Array(capacity);
    this.entryCells = new Int32Array(capacity);
    this.entryMoves = new Int32Array(capacity);
  }

  /**
   * The mean number of moves from the head of `afterMeal` to a free cell. A move has to wait until
   * its cell is free, and until enough of the body has gone for it to pass the cycle check.
   * The search stops early once the mean is sure to be over `limit`.
   */
  meanMoves(request: SearchRequest, afterMeal: PathHistory, limit: number): number {
    const { streets } = request;
    const { cellTimes, junctionTimes, time: now } = afterMeal;
    const { isReached, buckets, entryLinks, entryCells, entryMoves } = this;
    const length = request.length + 1;
    const blockedFor = request.blockedFor + 1;
    const freeCells = streets.size - length;
    const totalLimit = limit * freeCells;
    let unreached = freeCells;
    let totalMoves = 0;
    let lastBucket = 0;
    isReached.fill(0);
    buckets[0] = 0;
    entryLinks[0] = NONE;
    entryCells[0] = afterMeal.head;
    entryMoves[0] = 0;
    let newEntry = 1;

    for (
      let bucket = 0;
      unreached > 0 && bucket <= lastBucket && totalMoves <= totalLimit;
      bucket++
    ) {
      while (buckets[bucket] !== NONE) {
        const entry = buckets[bucket];
        const cell = entryCells[entry];
        buckets[bucket] = entryLinks[entry];
        if (isReached[cell]) continue;
        isReached[cell] = 1;
        const isFreeCell = cellTimes[cell] <= now - length;
        if (isFreeCell) unreached--;
        for (let arc = streets.centreArc(cell); arc <= streets.cornerArc(cell); arc++) {
          const next = streets.target(arc);
          if (next === NONE || isReached[next]) continue;
          const moves = Math.max(entryMoves[entry] + 1, cellTimes[next] + blockedFor - now);
          let nextBucket = Math.max(bucket, moves);
          const junctionFreeIn = junctionTimes[streets.junctionEntered(arc)] + 1 + length - now;
          if (
            junctionFreeIn > nextBucket &&
            !afterMeal.mayStayOnCycle(streets, arc, now + nextBucket - length)
          ) {
            nextBucket = junctionFreeIn;
          }
          entryLinks[newEntry] = buckets[nextBucket];
          entryCells[newEntry] = next;
          entryMoves[newEntry] = moves;
          buckets[nextBucket] = newEntry;
          newEntry++;
          lastBucket = Math.max(lastBucket, nextBucket);
        }
      }
      // Every cell that is still unreached takes at least one move more.
      totalMoves += unreached;
    }
    buckets.fill(NONE, 0, lastBucket + 1);
    return totalMoves / Math.max(1, freeCells);
  }
}

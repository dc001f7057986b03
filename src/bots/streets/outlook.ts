import { mayFit } from './deadlines.js';
import type { Errand } from './errand.js';
import { NONE } from './streets.js';
import type { Trace } from './trace.js';

/** Estimates how many moves the food after this one will take, wherever it appears. */
export class Outlook {
  private readonly isReached: Uint8Array;
  /** A queue by moves: for each number of moves, a linked list of the entries that are due then. */
  private readonly firstDue: Int32Array;
  /** Three numbers an entry: the next in its list, its cell, and the moves that the way there takes. */
  private readonly entries: Int32Array;

  constructor(size: number) {
    this.isReached = new Uint8Array(size);
    this.firstDue = new Int32Array(size * 3).fill(NONE);
    this.entries = new Int32Array((size * 2 + 1) * 3);
  }

  /**
   * Spreads out from the head of `fed`, the trace just after the meal. A cell is due once the way
   * there is free, and once enough of the body has gone for that way to fit. It stops early
   * once the mean is sure to be over `enough`.
   */
  meanMoves(errand: Errand, fed: Trace, enough: number): number {
    const { streets } = errand;
    const { exits, junctions, size } = streets;
    const { visits, touches, time: now } = fed;
    const { isReached, firstDue, entries } = this;
    const length = errand.length + 1;
    const stay = errand.stay + 1;
    const enoughSum = enough * (size - length);
    let unreached = size - length;
    let sum = 0;
    let used = 3;
    let lastDue = 0;
    isReached.fill(0);
    firstDue[0] = entries[2] = 0;
    entries[0] = NONE;
    entries[1] = fed.head;
    for (let due = 0; unreached > 0 && due <= lastDue && sum <= enoughSum; due++) {
      while (firstDue[due] !== NONE) {
        const entry = firstDue[due];
        const cell = entries[entry + 1];
        firstDue[due] = entries[entry];
        if (isReached[cell]) continue;
        isReached[cell] = 1;
        if (visits[cell] <= now - length) unreached--;
        for (let way = cell * 2; way < cell * 2 + 2; way++) {
          const next = exits[way] >> 1;
          if (next === NONE || isReached[next]) continue;
          const moves = Math.max(entries[entry + 2] + 1, visits[next] + stay - now);
          let nextDue = Math.max(due, moves);
          const fitsFrom = touches[junctions[exits[way] ^ 1]] + 1 + length - now;
          if (fitsFrom > nextDue && !mayFit(streets, fed, way, now + nextDue - length))
            nextDue = fitsFrom;
          entries[used] = firstDue[nextDue];
          entries[used + 1] = next;
          entries[used + 2] = moves;
          firstDue[nextDue] = used;
          used += 3;
          lastDue = Math.max(lastDue, nextDue);
        }
      }
      sum += unreached;
    }
    firstDue.fill(NONE, 0, lastDue + 1);
    return sum / Math.max(1, size - length);
  }
}

import { LONG_AGO } from './path-history.js';
import type { SearchRequest } from './search-inputs.js';
import { NONE } from './streets.js';

/**
 * A cell's deadline is the latest time at which the head can be there and still reach the food at
 * a given time. Deadlines are optimistic: they take account of the old body but not of the new
 * path, and they assume that a head that is early can always use up the spare moves.
 */
export class Deadlines {
  /** By cell: its deadline, or `LONG_AGO`. */
  readonly times: Int32Array;
  private readonly queue: Int32Array;
  /** How many cells the last search queued. Only those need clearing. */
  private queued = 0;

  constructor(size: number) {
    this.times = new Int32Array(size).fill(LONG_AGO);
    this.queue = new Int32Array(size);
  }

  /**
   * Breadth-first search backward from the food. Returns whether the head can get there in time.
   * With `stopAtHead` it stops as soon as it knows, which leaves `times` incomplete.
   */
  compute(request: SearchRequest, arrival: number, stopAtHead: boolean): boolean {
    const { streets, body, food, blockedFor, hasFood } = request;
    const { cellTimes, head, time: now } = body;
    const { times, queue } = this;
    const tailTime = arrival - request.length;
    for (let index = 0; index < this.queued; index++) times[queue[index]] = LONG_AGO;
    times[food] = arrival;
    queue[0] = food;
    let queued = 1;
    let reachesHead = false;
    for (let index = 0; index < queued; index++) {
      const cell = queue[index];
      const time = times[cell] - 1;
      // Cells that the tail will have left by the meal need not follow the streets.
      const ignoresStreets = time < tailTime;
      const choices = ignoresStreets ? 4 : 2;
      for (let choice = 0; choice < choices; choice++) {
        const arc = ignoresStreets ? NONE : streets.previousArcs[streets.arcFrom(cell, choice)];
        const from = ignoresStreets ? streets.neighbour(cell, choice) : streets.cellOfArc(arc);
        if (from === NONE || times[from] !== LONG_AGO) continue;
        const isOpen = time > now && cellTimes[from] + blockedFor <= time && !hasFood[from];
        if (!isOpen && from !== head) continue;
        if (!ignoresStreets && !body.mayStayOnCycle(streets, arc, tailTime)) continue;
        if (from === head) reachesHead = true;
        if (!isOpen) continue;
        times[from] = time;
        queue[queued++] = from;
      }
      if (reachesHead && stopAtHead) break;
    }
    this.queued = queued;
    return reachesHead;
  }
}

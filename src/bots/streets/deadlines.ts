import type { Errand } from './errand.js';
import { NONE, type Streets } from './streets.js';
import { NEVER, type Trace } from './trace.js';

/**
 * For one time of arrival at the food: the latest time at which the head could be on each cell.
 * It is hopeful. It knows the old body but not the path, and takes it that time can be wasted.
 */
export class Deadlines {
  readonly times: Int32Array;
  private readonly queue: Int32Array;
  private reached = 0;

  constructor(size: number) {
    this.times = new Int32Array(size).fill(NEVER);
    this.queue = new Int32Array(size);
  }

  /** Searches backward from the food, and returns whether the head can be in time. */
  find(errand: Errand, arrival: number, stopsEarly: boolean): boolean {
    const { streets, body, food, stay, hasFood } = errand;
    const { visits, head, time: now } = body;
    const { times } = this;
    const queue = this.queue;
    const since = arrival - errand.length;
    for (let index = 0; index < this.reached; index++) times[queue[index]] = NEVER;
    times[food] = arrival;
    queue[0] = food;
    let reached = 1;
    let isInTime = false;
    for (let index = 0; index < reached && !(isInTime && stopsEarly); index++) {
      const cell = queue[index];
      const time = times[cell] - 1;
      // Cells that the body will have left by the meal need not keep to the streets.
      const isFree = time < since;
      for (let side = 0; side < (isFree ? 4 : 2); side++) {
        const way = isFree ? NONE : streets.entries[cell * 2 + side];
        const from = isFree ? streets.sides[cell * 4 + side] : way >> 1;
        if (from === NONE || times[from] !== NEVER) continue;
        const isOpen = time > now && visits[from] + stay <= time && !hasFood[from];
        if (!(isOpen || from === head) || !(isFree || mayFit(streets, body, way, since))) continue;
        if (from === head) isInTime = true;
        if (!isOpen) continue;
        times[from] = time;
        queue[reached++] = from;
      }
    }
    this.reached = reached;
    return isInTime;
  }
}

/**
 * The fit, as far as the old body tells. A move between two junctions of the body can still fit
 * once the path has passed the other entry, unless the body leaves only the other exit open.
 */
export function mayFit(streets: Streets, body: Trace, way: number, since: number): boolean {
  if (body.fits(streets, way, since)) return true;
  const { junctions, exits } = streets;
  const { touches } = body;
  if (touches[junctions[way]] < since) return false;
  const otherExit = exits[way ^ 1];
  return (
    touches[junctions[way ^ 1]] < since ||
    otherExit === NONE ||
    touches[junctions[otherExit ^ 1]] >= since
  );
}

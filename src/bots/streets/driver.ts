import type { Errand } from './errand.js';
import { alongCycle, safeStart } from './fallback.js';
import { Planner } from './planner.js';
import { NONE, Streets } from './streets.js';
import { Trace } from './trace.js';

/** The moves along the cycle before it is worth planning again. */
const HOP = 4;

/** Drives a snake on a free rectangle with even sides. Each path that it gives ends with a body that fits. */
export class Driver {
  /** The streets as they run now, then reversed. */
  private grids: Streets[];
  private readonly planner: Planner;
  private readonly body: Trace;
  private readonly scratch: Trace;
  private readonly hasFood: Uint8Array;
  /** The body fits once no cell from before this time is part of it. */
  private fitsSince = 0;
  private behind = NONE;
  private misses = 0;

  constructor(width: number, height: number) {
    this.grids = [false, true].map((isReversed) => new Streets(width, height, isReversed));
    const [streets] = this.grids;
    this.planner = new Planner(streets);
    this.body = new Trace(streets);
    this.scratch = new Trace(streets);
    this.hasFood = new Uint8Array(streets.size);
  }

  /** Takes over a body in any shape, given from tail to head. */
  takeOver(cells: number[], behind: number): void {
    const { body } = this;
    const head = cells[cells.length - 1];
    if (behind !== NONE && this.grids[0].wayBetween(behind, head) === NONE) this.grids.reverse();
    const [streets] = this.grids;
    this.fitsSince = body.time + 1;
    for (const cell of cells) {
      const way = body.head === NONE ? NONE : streets.wayBetween(body.head, cell);
      if (way === NONE || !body.fits(streets, way, this.fitsSince)) this.fitsSince = body.time + 1;
      body.push(cell);
    }
    this.behind = behind;
  }

  /** Takes it that the snake will follow the path. Gives none only for a body that does not fit yet. */
  pathTo(foods: number[], length: number, stay: number): number[] | undefined {
    const { body, hasFood, behind } = this;
    const [streets] = this.grids;
    const food = foods.reduce((near, other) =>
      streets.distance(body.head, other) < streets.distance(body.head, near) ? other : near,
    );
    // A trace remembers only so many steps, and must never fall further behind than that.
    this.scratch.become(body);
    for (const cell of foods) hasFood[cell] = 1;
    const path = this.choosePath({ streets, body, length, stay, food, hasFood, behind });
    for (const cell of path ?? []) {
      this.behind = body.head;
      body.push(cell);
    }
    this.misses = hasFood[body.head] ? 0 : this.misses + 1;
    for (const cell of foods) hasFood[cell] = 0;
    return path;
  }

  private choosePath(errand: Errand): number[] | undefined {
    const { body, length, food, streets } = errand;
    const { planner, scratch } = this;
    const fewest = this.fitsSince + length - body.time;
    const fitsNow = fewest <= 1;
    // However the search fares, the cycle gets to the food in the end.
    if (fitsNow && this.misses >= Math.min(streets.width, 200) + 4)
      return alongCycle(errand, scratch, Infinity);
    const plan = planner.plan(errand, fewest);
    // A path as long as the body replaces all of it, and may leave the streets running the other way.
    if (length <= streets.distance(body.head, food) + 4) {
      const reversed = planner.plan({ ...errand, streets: this.grids[1] }, length);
      if (reversed.cost < plan.cost) {
        this.grids.reverse();
        return reversed.path;
      }
    }
    if (plan.cost < Infinity) return plan.path;
    if (!fitsNow) return undefined;
    const start = safeStart(errand, scratch, plan.path.slice(0, plan.path.length >> 1));
    return start.length >= HOP ? start : alongCycle(errand, scratch, HOP * (this.misses + 1));
  }
}

import type { Errand } from './errand.js';
import { BORDER, NONE, type Streets } from './streets.js';
import { Trace } from './trace.js';
import type { Weights } from './weights.js';

/** The deadlines know nothing of detours that waste time, so a path may leave them for a few moves. */
const LONGEST_DETOUR = 6;

/** One path under search. */
export class Scout {
  cost = 0.5;
  /** For how many moves it has been past its deadlines. */
  detour = 0;
  /** How many of the best next steps start from it. */
  heirs = 0;
  readonly trace: Trace;

  constructor(streets: Streets) {
    this.trace = new Trace(streets);
  }
}

interface Step {
  from: Scout;
  cell: number;
  cost: number;
  detour: number;
  /** Of two steps with one key, only the cheaper is kept. */
  key: number;
}

/** Searches forward for paths that obey the fit exactly, keeping only the cheapest few at each move. */
export class Beam {
  /** The first `alive` are in use. */
  private readonly scouts: Scout[];
  private alive = 0;
  /** The best next steps so far, cheapest first. */
  private readonly steps: Step[];
  private stepCount = 0;
  private offers = 0;

  constructor(streets: Streets, width: number) {
    this.scouts = Array.from({ length: width }, () => new Scout(streets));
    this.steps = this.scouts.map((from) => ({ from, cell: 0, cost: 0.5, detour: 0, key: 0 }));
  }

  catchUp(body: Trace): void {
    for (const { trace } of this.scouts) trace.become(body);
  }

  /**
   * The paths that reach the food at exactly `arrival`, cheapest first, or else those that got
   * furthest: their traces' time tells which. They hold until the next search.
   */
  search(errand: Errand, arrival: number, deadlines: Int32Array, weights: Weights): Scout[] {
    const { scouts } = this;
    const [first] = scouts;
    first.trace.become(errand.body);
    first.cost = 0;
    first.detour = 0;
    this.alive = 1;
    while (scouts[0].trace.time < arrival) {
      this.stepCount = 0;
      for (let index = 0; index < this.alive; index++) {
        this.lookAround(scouts[index], errand, arrival, deadlines, weights);
      }
      if (this.stepCount === 0) break;
      this.advance();
    }
    return scouts.slice(0, this.alive).sort((a, b) => a.cost - b.cost);
  }

  private lookAround(
    scout: Scout,
    errand: Errand,
    arrival: number,
    deadlines: Int32Array,
    weights: Weights,
  ): void {
    const { streets, body, stay } = errand;
    const { trace } = scout;
    const { head, visits } = trace;
    const time = trace.time + 1;
    const since = arrival - errand.length;
    // Cells that the body will have left by the meal need not keep to the streets.
    const isFree = time <= since;
    for (let side = isFree ? 3 : 1; side >= 0; side--) {
      const cell = isFree ? streets.sides[head * 4 + side] : streets.exits[head * 2 + side] >> 1;
      if (cell === NONE || visits[cell] + stay > time) continue;
      const detour = deadlines[cell] < time ? scout.detour + 1 : 0;
      if (detour > 0 && !mayStray(scout, body.time, deadlines)) continue;
      if (time === arrival ? cell !== errand.food : errand.hasFood[cell] === 1) continue;
      if (!isFree && !trace.fits(streets, head * 2 + side, since)) continue;
      if (stay < 3 && cell === (trace.time === body.time ? errand.behind : trace.cellAt(time - 2)))
        continue;
      const cost =
        scout.cost +
        (detour > 0 ? weights.detour : 0) -
        hugging(errand, trace, cell, since, weights);
      // Near the food all paths are kept apart, so that there is a choice at the end.
      const key =
        time > arrival - 2
          ? -1 - (this.offers++ % 1024)
          : cell * 2 + (trace.touches[BORDER] < since ? 0 : 1);
      this.offer(scout, cell, cost, detour, key);
    }
  }

  private offer(from: Scout, cell: number, cost: number, detour: number, key: number): void {
    const { steps } = this;
    let at = 0;
    while (at < this.stepCount && steps[at].key !== key) at++;
    if (at === steps.length) at--;
    if (at === this.stepCount) this.stepCount++;
    else if (steps[at].cost <= cost) return;
    const step = steps[at];
    for (; at > 0 && steps[at - 1].cost > cost; at--) steps[at] = steps[at - 1];
    steps[at] = step;
    step.from = from;
    step.cell = cell;
    step.cost = cost;
    step.detour = detour;
    step.key = key;
  }

  /** A scout takes one of its steps itself. Each further step goes to a scout that had none. */
  private advance(): void {
    const { scouts, steps, stepCount } = this;
    for (let index = 0; index < stepCount; index++) steps[index].from.heirs++;
    for (let index = 0, spare = 0; index < stepCount; index++) {
      const step = steps[index];
      if (step.from.heirs > 1) {
        while (scouts[spare].heirs > 0) spare++;
        scouts[spare].trace.become(step.from.trace);
        step.from.heirs--;
        step.from = scouts[spare];
        step.from.heirs = 1;
      }
      step.from.trace.push(step.cell);
      step.from.cost = step.cost;
      step.from.detour = step.detour;
    }
    for (let index = 0, alive = 0; alive < stepCount; index++) {
      const scout = scouts[index];
      if (scout.heirs === 0) continue;
      scout.heirs = 0;
      scouts[index] = scouts[alive];
      scouts[alive++] = scout;
    }
    this.alive = stepCount;
  }
}

/** A detour is short, and begins with time to spare. */
function mayStray({ trace, detour }: Scout, now: number, deadlines: Int32Array): boolean {
  const left = trace.time - detour;
  return detour < LONGEST_DETOUR && (left === now || deadlines[trace.cellAt(left)] > trace.time);
}

/** A path that hugs the walls and the body keeps the free space in one piece. */
function hugging(
  { streets, body, length }: Errand,
  trace: Trace,
  cell: number,
  since: number,
  weights: Weights,
): number {
  let gain = 0;
  for (let at = cell * 4; at < cell * 4 + 4; at++) {
    const beside = streets.sides[at];
    if (beside === NONE) {
      gain += weights.wall;
      continue;
    }
    const visit = trace.visits[beside];
    if (visit < since || visit === trace.time) continue;
    gain +=
      visit > body.time ? weights.path : weights.near + (weights.body * (visit - since)) / length;
  }
  return gain;
}

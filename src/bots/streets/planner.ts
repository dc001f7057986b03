import { Beam } from './beam.js';
import { Deadlines } from './deadlines.js';
import type { Errand } from './errand.js';
import { Outlook } from './outlook.js';
import type { Streets } from './streets.js';
import { weightsAt } from './weights.js';

export interface Plan {
  readonly path: number[];
  /** Infinite for a path that got stuck before the food. */
  readonly cost: number;
}

/** How many times of arrival may fail before the search gives up. */
const TRIES = 8;

/** And how many moves all its tries may search, so that long paths on a large board stay within a frame. */
const MOVES_SEARCHED = 4000;

interface Effort {
  readonly beamWidth: number;
  /** How many of a search's paths are judged by their outlook, at least. */
  readonly finalists: number;
  readonly looksAhead: boolean;
}

/** A small board has time to spare. On a large one, anything more would hold up a frame. */
function effortFor(cells: number): Effort {
  if (cells <= 200) return { beamWidth: 16, finalists: 4, looksAhead: true };
  if (cells <= 2500) return { beamWidth: 7, finalists: 1, looksAhead: true };
  return { beamWidth: cells <= 16_000 ? 3 : 1, finalists: 1, looksAhead: false };
}

/** Finds a quick path to a food after which the body fits, and which leaves the board in good shape. */
export class Planner {
  private readonly beam: Beam;
  private readonly deadlines: Deadlines;
  private readonly outlook: Outlook | undefined;
  private readonly finalists: number;

  constructor(streets: Streets) {
    const { beamWidth, finalists, looksAhead } = effortFor(streets.size);
    this.beam = new Beam(streets, beamWidth);
    this.deadlines = new Deadlines(streets.size);
    this.outlook = looksAhead ? new Outlook(streets.size) : undefined;
    this.finalists = finalists;
  }

  /** The best path of at least `fewest` moves. */
  plan(errand: Errand, fewest: number): Plan {
    const { streets, body, length, food } = errand;
    const { beam, deadlines, outlook } = this;
    const weights = weightsAt(length / streets.size);
    const finalists = Math.max(this.finalists, weights.finalists);
    let best: Plan = { path: [], cost: Infinity };
    let searched = 0;
    let most = streets.size;
    beam.catchUp(body);
    for (
      let moves = this.earliest(errand, fewest), failures = 0;
      moves <= most && failures < TRIES && searched < MOVES_SEARCHED;
      moves += 2
    ) {
      if (moves <= length && !streets.allows(body.head, food, moves)) continue;
      const arrival = body.time + moves;
      failures++;
      searched += moves;
      if (!deadlines.find(errand, arrival, false)) continue;
      const scouts = beam.search(errand, arrival, deadlines.times, weights);
      const furthest = scouts[0].trace;
      if (furthest.time < arrival) {
        const goesFurther = best.cost === Infinity && furthest.time - body.time > best.path.length;
        if (goesFurther) best = { path: furthest.cellsAfter(body.time), cost: Infinity };
        continue;
      }
      failures--;
      for (const { trace, cost: hugCost } of scouts.slice(0, finalists)) {
        const pathCost = hugCost + moves * weights.move;
        const nextMoves =
          outlook?.meanMoves(errand, trace, (best.cost - pathCost) / weights.outlook) ?? 0;
        const cost = pathCost + nextMoves * weights.outlook;
        if (cost >= best.cost) continue;
        // A longer path pays only by making the next one shorter, so it is tried as far as that one is long.
        const later = Math.min(
          weights.later,
          Math.floor((nextMoves - 0.85 * Math.sqrt(streets.size)) / 2),
        );
        // Off the streets a path can be 2 moves longer, not 4, and twice the tries are not worth it.
        if (best.cost === Infinity) most = moves + later * (moves > length ? 2 : 4);
        best = { path: trace.cellsAfter(body.time), cost };
      }
    }
    return best;
  }

  /** The fewest moves in which the head could hope to be at the food: by doubling, then halving. */
  private earliest(errand: Errand, fewest: number): number {
    const { streets, body, food } = errand;
    const isInTime = (moves: number): boolean =>
      this.deadlines.find(errand, body.time + moves, true);
    const distance = streets.distance(body.head, food);
    let low = Math.max(distance, fewest + ((fewest + distance) & 1));
    let high = low;
    for (let stride = 4; high <= streets.size && !isInTime(high); stride *= 2) {
      low = high + 2;
      high += stride;
    }
    while (low < high) {
      const middle = low + (((high - low) >> 2) << 1);
      if (isInTime(middle)) high = middle;
      else low = middle + 2;
    }
    return high;
  }
}

import { BeamSearch } from './beam-search.js';
import { Deadlines } from './deadlines.js';
import { NextFoodEstimator } from './next-food.js';
import { type SearchRequest, type Weights, weightsAt } from './search-inputs.js';
import type { Streets } from './streets.js';

export interface Plan {
  readonly path: number[];
  /** Infinite for a path that got stuck before the food. */
  readonly cost: number;
}

/** How many arrival times may fail before the planner gives up. */
const MAX_FAILURES = 8;

/** A limit on the moves of all tries together, so that a large board stays within a frame. */
const MAX_MOVES_SEARCHED = 4000;

interface SearchEffort {
  readonly beamWidth: number;
  /** A lower limit for `Weights.pathsToEstimate`. */
  readonly minPathsToEstimate: number;
  readonly estimatesNextFood: boolean;
}

/** The larger the board, the less searching fits in a frame. */
function effortFor(cells: number): SearchEffort {
  if (cells <= 200) return { beamWidth: 16, minPathsToEstimate: 4, estimatesNextFood: true };
  if (cells <= 2500) return { beamWidth: 7, minPathsToEstimate: 1, estimatesNextFood: true };
  if (cells <= 16_000) return { beamWidth: 3, minPathsToEstimate: 1, estimatesNextFood: false };
  return { beamWidth: 1, minPathsToEstimate: 1, estimatesNextFood: false };
}

/**
 * Finds a short path to a food that leaves the body on a Hamiltonian cycle and the next food easy
 * to reach. It runs one beam search for each arrival time, earliest first.
 */
export class Planner {
  private readonly beam: BeamSearch;
  private readonly deadlines: Deadlines;
  private readonly estimator: NextFoodEstimator | undefined;
  private readonly minPathsToEstimate: number;

  constructor(streets: Streets) {
    const { beamWidth, minPathsToEstimate, estimatesNextFood } = effortFor(streets.size);
    this.beam = new BeamSearch(streets, beamWidth);
    this.deadlines = new Deadlines(streets.size);
    this.estimator = estimatesNextFood ? new NextFoodEstimator(streets.size) : undefined;
    this.minPathsToEstimate = minPathsToEstimate;
  }

  /** The cheapest path of at least `minMoves` moves, or else the one that got furthest. */
  plan(request: SearchRequest, minMoves: number): Plan {
    const { streets, body, length, food } = request;
    const { beam, deadlines, estimator } = this;
    const weights = weightsAt(length / streets.size);
    const pathsToEstimate = Math.max(this.minPathsToEstimate, weights.pathsToEstimate);
    let best: Plan = { path: [], cost: Infinity };
    let failures = 0;
    let movesSearched = 0;
    let maxMoves = streets.size;
    beam.resetTo(body);
    for (
      let moves = this.fewestMoves(request, minMoves);
      moves <= maxMoves;
      moves += streets.lengthStep
    ) {
      if (failures >= MAX_FAILURES || movesSearched >= MAX_MOVES_SEARCHED) break;
      const staysOnStreets = moves <= length;
      if (staysOnStreets && !streets.isPossibleLength(body.head, food, moves)) continue;
      const arrival = body.time + moves;
      movesSearched += moves;
      if (!deadlines.compute(request, arrival, false)) {
        failures++;
        continue;
      }

      const candidates = beam.search(request, arrival, deadlines.times, weights);
      const furthest = candidates[0].history;
      if (furthest.time < arrival) {
        failures++;
        const goesFurther = best.cost === Infinity && furthest.time - body.time > best.path.length;
        if (goesFurther) best = { path: furthest.cellsAfter(body.time), cost: Infinity };
        continue;
      }

      for (const { history, cost: beamCost } of candidates.slice(0, pathsToEstimate)) {
        const pathCost = beamCost + moves * weights.moveCost;
        const movesToBeat = (best.cost - pathCost) / weights.nextFoodCost;
        const nextFoodMoves = estimator?.meanMoves(request, history, movesToBeat) ?? 0;
        const cost = pathCost + nextFoodMoves * weights.nextFoodCost;
        if (cost >= best.cost) continue;
        // The first path to reach the food decides how many longer ones are tried.
        if (best.cost === Infinity) {
          // Off the streets, lengths are 2 apart instead of 4. Twice the tries would not pay.
          const spacing = staysOnStreets ? 4 : 2;
          maxMoves = moves + spacing * laterArrivalsToTry(nextFoodMoves, streets.size, weights);
        }
        best = { path: history.cellsAfter(body.time), cost };
      }
    }
    return best;
  }

  /** The fewest moves to the food that the deadlines allow: exponential, then binary search. */
  private fewestMoves(request: SearchRequest, minMoves: number): number {
    const { streets, body, food } = request;
    const isEnough = (moves: number): boolean =>
      this.deadlines.compute(request, body.time + moves, true);
    const distance = streets.distance(body.head, food);
    const step = streets.lengthStep;
    // Every number tried differs from the distance by a multiple of the step.
    let low = minMoves > distance ? minMoves + ((minMoves - distance) % step) : distance;
    let high = low;
    for (let stride = 4; high <= streets.size && !isEnough(high); stride *= 2) {
      low = high + step;
      high += stride;
    }
    while (low < high) {
      const middle = low + step * Math.floor((high - low) / (2 * step));
      if (isEnough(middle)) high = middle;
      else low = middle + step;
    }
    return high;
  }
}

/** A longer path pays only by shortening the next one, so try more if the next one looks long. */
function laterArrivalsToTry(nextFoodMoves: number, boardSize: number, weights: Weights): number {
  const excessMoves = nextFoodMoves - 0.85 * Math.sqrt(boardSize);
  return Math.min(weights.laterArrivals, Math.floor(excessMoves / 2));
}

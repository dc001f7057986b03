// The inputs of a search: what to look for, and how to compare the paths that it finds.
import type { PathHistory } from './path-history.js';
import type { Streets } from './streets.js';

/** Asks for a path to one food. */
export interface SearchRequest {
  readonly streets: Streets;
  readonly body: PathHistory;
  /** The snake's length before the meal. */
  readonly length: number;
  /** A cell that was visited at time `t` can be entered again from `t + blockedFor` on. */
  readonly blockedFor: number;
  readonly food: number;
  /** By cell: 1 for a food. A path must not eat any before its end. */
  readonly hasFood: Uint8Array;
  /** The cell behind the head, which not even a snake of one cell may turn to. */
  readonly behindHead: number;
}

/** Costs and bonuses share one unit, so only their ratios matter. A bonus reduces a move's cost. */
export interface Weights {
  /** The most arrival times to try after the earliest, each 4 moves later. */
  readonly laterArrivals: number;
  /** For each arrival time, how many paths get an estimate of the moves to the next food. */
  readonly pathsToEstimate: number;
  readonly moveCost: number;
  /** For each wall beside a move. */
  readonly wallBonus: number;
  /** For each earlier cell of the path beside a move. */
  readonly pathBonus: number;
  /** For each cell of the old body beside a move, scaled by how long that cell stays occupied. */
  readonly lastingBodyBonus: number;
  /** For each cell of the old body beside a move, not scaled. */
  readonly bodyBonus: number;
  /** For each move that is past its cell's deadline. */
  readonly detourCost: number;
  /** For each move that the next food will take on average. */
  readonly nextFoodCost: number;
}

/** From an empty board to a full one, in equal steps. Tuned on seeds from 1,000,000 up. */
const stages: readonly Weights[] = [
  {
    laterArrivals: 0,
    pathsToEstimate: 2,
    moveCost: 2.2,
    wallBonus: 0.7,
    pathBonus: 0.3,
    lastingBodyBonus: 0.5,
    bodyBonus: 0.1,
    detourCost: 1.3,
    nextFoodCost: 1.4,
  },
  {
    laterArrivals: 4,
    pathsToEstimate: 1,
    moveCost: 2.6,
    wallBonus: 1.3,
    pathBonus: 0.7,
    lastingBodyBonus: 0.8,
    bodyBonus: 0.3,
    detourCost: 0.7,
    nextFoodCost: 1.5,
  },
  {
    laterArrivals: 4,
    pathsToEstimate: 1,
    moveCost: 2.6,
    wallBonus: 1.1,
    pathBonus: 0.8,
    lastingBodyBonus: 1.8,
    bodyBonus: 0.1,
    detourCost: 0.1,
    nextFoodCost: 1.6,
  },
  {
    laterArrivals: 4,
    pathsToEstimate: 1,
    moveCost: 2.3,
    wallBonus: 0.5,
    pathBonus: 1.0,
    lastingBodyBonus: 1.3,
    bodyBonus: 0.3,
    detourCost: 0.4,
    nextFoodCost: 1.1,
  },
  {
    laterArrivals: 4,
    pathsToEstimate: 1,
    moveCost: 2.3,
    wallBonus: 0.2,
    pathBonus: 0.8,
    lastingBodyBonus: 1.2,
    bodyBonus: 0.1,
    detourCost: 0.2,
    nextFoodCost: 1.2,
  },
  {
    laterArrivals: 0,
    pathsToEstimate: 1,
    moveCost: 1.5,
    wallBonus: 0.6,
    pathBonus: 0.8,
    lastingBodyBonus: 0.6,
    bodyBonus: 0.2,
    detourCost: 0,
    nextFoodCost: 0.8,
  },
];

/** `fill` is the share of the board that the snake covers: at least 0, and less than 1. */
export function weightsAt(fill: number): Weights {
  return stages[Math.floor(fill * stages.length)];
}

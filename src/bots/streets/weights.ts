/** What makes one path better than another. All costs are in one unit, and only their ratios matter. */
export interface Weights {
  /** How many times of arrival to try after the earliest, at most, each 4 moves later. */
  readonly later: number;
  /** How many paths to judge by their outlook, for each time of arrival. */
  readonly finalists: number;
  /** The cost of a move. */
  readonly move: number;
  /** Taken off a move for each wall beside it. */
  readonly wall: number;
  /** Taken off for each earlier cell of the path beside it. */
  readonly path: number;
  /** Taken off for each cell of the old body beside it, times the share of its life that is left. */
  readonly body: number;
  /** Taken off for each cell of the old body beside it, whatever its life. */
  readonly near: number;
  /** The cost of a move that is past its deadline. */
  readonly detour: number;
  /** The cost of each move that the next food will take on average. */
  readonly outlook: number;
}

/** By how full the board is, in equal steps. Tuned on seeds from 1,000,000 up. */
const stages: readonly Weights[] = [
  {
    later: 0,
    finalists: 2,
    move: 2.2,
    wall: 0.7,
    path: 0.3,
    body: 0.5,
    near: 0.1,
    detour: 1.3,
    outlook: 1.4,
  },
  {
    later: 4,
    finalists: 1,
    move: 2.6,
    wall: 1.3,
    path: 0.7,
    body: 0.8,
    near: 0.3,
    detour: 0.7,
    outlook: 1.5,
  },
  {
    later: 4,
    finalists: 1,
    move: 2.6,
    wall: 1.1,
    path: 0.8,
    body: 1.8,
    near: 0.1,
    detour: 0.1,
    outlook: 1.6,
  },
  {
    later: 4,
    finalists: 1,
    move: 2.3,
    wall: 0.5,
    path: 1.0,
    body: 1.3,
    near: 0.3,
    detour: 0.4,
    outlook: 1.1,
  },
  {
    later: 4,
    finalists: 1,
    move: 2.3,
    wall: 0.2,
    path: 0.8,
    body: 1.2,
    near: 0.1,
    detour: 0.2,
    outlook: 1.2,
  },
  {
    later: 0,
    finalists: 1,
    move: 1.5,
    wall: 0.6,
    path: 0.8,
    body: 0.6,
    near: 0.2,
    detour: 0,
    outlook: 0.8,
  },
];

export function weightsAt(fill: number): Weights {
  return stages[Math.floor(fill * stages.length)];
}

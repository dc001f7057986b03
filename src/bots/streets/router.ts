import type { Layout } from './layout.js';
import { PathHistory } from './path-history.js';
import { Planner } from './planner.js';
import type { SearchRequest } from './search-inputs.js';
import { NONE, Streets } from './streets.js';

/** After a failed search, it is not worth searching again for this many moves. */
const MIN_FALLBACK_MOVES = 4;

/**
 * Gives a snake one path after another on a free rectangle. Each path leaves the
 * body on a Hamiltonian cycle, so when the planner fails the snake can follow that cycle.
 */
export class Router {
  readonly layout: Layout;
  private streets: Streets;
  private reversedStreets: Streets;
  private readonly planner: Planner;
  private readonly body: PathHistory;
  /** For trying moves without changing `body`. */
  private readonly scratch: PathHistory;
  private readonly hasFood: Uint8Array;
  /** The body is on a cycle once its tail has left every cell from before this time. */
  private onCycleSince = 0;
  private behindHead = NONE;
  private pathsWithoutFood = 0;

  constructor(layout: Layout) {
    this.layout = layout;
    this.streets = new Streets(layout, false);
    this.reversedStreets = new Streets(layout, true);
    this.planner = new Planner(this.streets);
    this.body = new PathHistory(this.streets);
    this.scratch = new PathHistory(this.streets);
    this.hasFood = new Uint8Array(this.streets.size);
  }

  get hasTwins(): boolean {
    return this.streets.twins.length > 0;
  }

  /** Starts from a body in any shape, given from tail to head. */
  setBody(cells: number[], behindHead: number): void {
    const head = cells[cells.length - 1];
    const goesAgainstStreet =
      behindHead !== NONE && this.streets.arcBetween(behindHead, head) === NONE;
    if (goesAgainstStreet) this.reverseStreets();
    const { body, streets } = this;
    this.onCycleSince = body.time + 1;
    for (const cell of cells) {
      const arc = body.head === NONE ? NONE : streets.arcBetween(body.head, cell);
      if (arc === NONE || !body.staysOnCycle(streets, arc, this.onCycleSince))
        this.onCycleSince = body.time + 1;
      body.push(cell);
    }
    this.behindHead = behindHead;
  }

  /**
   * A path to the nearest food, or part of one. The router assumes that the snake follows it.
   * `undefined` for a body that is not on a cycle yet, or that is too long to move along it.
   */
  nextPath(foods: number[], length: number, blockedFor: number): number[] | undefined {
    const { streets, body, hasFood, behindHead } = this;
    if (blockedFor > streets.cycleLength) return undefined;
    const food = foods.reduce((nearest, other) =>
      streets.distance(body.head, other) < streets.distance(body.head, nearest) ? other : nearest,
    );
    // Even when unused, the copy must not fall further behind than the undo log reaches.
    this.scratch.copyFrom(body);
    for (const cell of foods) hasFood[cell] = 1;
    const path = this.choosePath({ streets, body, length, blockedFor, food, hasFood, behindHead });
    for (const cell of path ?? []) {
      this.behindHead = body.head;
      body.push(cell);
    }
    this.pathsWithoutFood = hasFood[body.head] ? 0 : this.pathsWithoutFood + 1;
    for (const cell of foods) hasFood[cell] = 0;
    return path;
  }

  private choosePath(request: SearchRequest): number[] | undefined {
    const { body, length, food, streets } = request;
    const { planner } = this;
    // A path must be long enough for the tail to leave the cells that are not on a cycle.
    const minMoves = this.onCycleSince + length - body.time;
    const isOnCycle = minMoves <= 1;
    if (isOnCycle && length === streets.cycleLength) return this.pathToLastTwin(request);
    // After many failures, stop searching: the cycle is slow, but sure to reach the food.
    const maxPathsWithoutFood = Math.min(streets.width, 200) + 4;
    if (isOnCycle && this.pathsWithoutFood >= maxPathsWithoutFood)
      return this.followCycle(request, Infinity);

    const plan = planner.plan(request, minMoves);
    // A path as long as the body replaces all of it, so it is free to use the reversed streets.
    if (length <= streets.distance(body.head, food) + 4) {
      const reversedPlan = planner.plan({ ...request, streets: this.reversedStreets }, length);
      if (reversedPlan.cost < plan.cost) {
        this.reverseStreets();
        return reversedPlan.path;
      }
    }
    if (plan.cost < Infinity) return plan.path;
    if (!isOnCycle) return undefined;

    const firstHalf = plan.path.slice(0, Math.floor(plan.path.length / 2));
    const prefix = this.safePrefix(request, firstHalf);
    if (prefix.length >= MIN_FALLBACK_MOVES) return prefix;
    return this.followCycle(request, MIN_FALLBACK_MOVES * (this.pathsWithoutFood + 1));
  }

  /** The body fills the cycle. The last meal wins, so it may come from any side of the food. */
  private pathToLastTwin(request: SearchRequest): number[] {
    const { streets, body, food } = request;
    const lap = this.followCycle(request, Infinity);
    const moves = [body.head, ...lap].findIndex((cell) => streets.distance(cell, food) === 1);
    return [...lap.slice(0, moves), food];
  }

  private reverseStreets(): void {
    const { streets } = this;
    this.streets = this.reversedStreets;
    this.reversedStreets = streets;
  }

  /** The longest start of a path that keeps the body on a cycle after every move. */
  private safePrefix({ streets, body, length }: SearchRequest, path: number[]): number[] {
    const { scratch } = this;
    const prefix: number[] = [];
    scratch.copyFrom(body);
    for (const cell of path) {
      const arc = streets.arcBetween(scratch.head, cell);
      const tailTimeAfterMove = scratch.time + 2 - length;
      if (arc === NONE || !scratch.staysOnCycle(streets, arc, tailTimeAfterMove)) break;
      scratch.push(cell);
      prefix.push(cell);
    }
    return prefix;
  }

  /**
   * Follows a Hamiltonian cycle for `maxMoves` moves or to the first food. It needs no search and
   * cannot fail. The tail counts as standing still, so that every move extends the same cycle,
   * which passes every free cell but a twin of the body. To reach that, it goes round again.
   */
  private followCycle(
    { streets, body, length, hasFood }: SearchRequest,
    maxMoves: number,
  ): number[] {
    const { scratch } = this;
    const tailTime = body.time - length + 1;
    const path: number[] = [];
    scratch.copyFrom(body);
    while (path.length < maxMoves && !hasFood[scratch.head]) {
      const lapStart = scratch.time + 1 - streets.cycleLength;
      const cell = lapStart >= tailTime ? scratch.cellAt(lapStart) : this.extendCycle(tailTime);
      const twinWithFood = streets.twins.includes(cell)
        ? streets.twins.find((twin) => hasFood[twin])
        : undefined;
      scratch.push(twinWithFood ?? cell);
      path.push(scratch.head);
    }
    return path;
  }

  /** The next cell of a cycle through `scratch`: round the corner if allowed, or else the centre. */
  private extendCycle(tailTime: number): number {
    const { scratch, streets } = this;
    const arc = streets.cornerArc(scratch.head);
    const roundCorner = streets.target(arc);
    const canGoRoundCorner =
      roundCorner !== NONE &&
      scratch.cellTimes[roundCorner] < tailTime &&
      scratch.staysOnCycle(streets, arc, tailTime);
    return canGoRoundCorner ? roundCorner : streets.target(streets.centreArc(scratch.head));
  }
}

import { PathHistory } from './path-history.js';
import type { SearchRequest, Weights } from './search-inputs.js';
import { BORDER, NONE, type Streets } from './streets.js';

/** A path may miss its deadlines for this many moves, because they ignore detours that use up time. */
const MAX_DETOUR_MOVES = 6;

/** Always overwritten. A fraction makes V8 store the field as a float from the start. */
const INITIAL_COST = 0.5;

/** One of the paths in the beam. */
export class Candidate {
  cost = INITIAL_COST;
  /** For how many moves in a row it has missed its deadlines. */
  detourLength = 0;
  /** How many of the kept extensions start from it. */
  childCount = 0;
  readonly history: PathHistory;

  constructor(streets: Streets) {
    this.history = new PathHistory(streets);
  }
}

/** A candidate with one more move. */
interface Extension {
  parent: Candidate;
  cell: number;
  cost: number;
  detourLength: number;
  /** Extensions with the same key count as duplicates, and only the cheapest is kept. */
  key: number;
}

/**
 * Beam search: extends paths one move at a time with the exact cycle check, and keeps only the
 * cheapest few. Its candidates and extensions are allocated once and reused.
 */
export class BeamSearch {
  /** The first `candidateCount` are in use. */
  private readonly candidates: Candidate[];
  private candidateCount = 0;
  /** The first `extensionCount` are in use, cheapest first. */
  private readonly extensions: Extension[];
  private extensionCount = 0;
  private uniqueKeyCount = 0;

  constructor(streets: Streets, beamWidth: number) {
    this.candidates = Array.from({ length: beamWidth }, () => new Candidate(streets));
    this.extensions = this.candidates.map((parent) => ({
      parent,
      cell: 0,
      cost: INITIAL_COST,
      detourLength: 0,
      key: 0,
    }));
  }

  /** Call before each plan, so that no candidate falls further behind than the undo log reaches. */
  resetTo(body: PathHistory): void {
    for (const { history } of this.candidates) history.copyFrom(body);
  }

  /**
   * The paths that reach the food at exactly `arrival`, cheapest first. If there are none, it
   * returns those that got furthest, whose `history.time` is less. The next search overwrites them.
   */
  search(
    request: SearchRequest,
    arrival: number,
    deadlines: Int32Array,
    weights: Weights,
  ): Candidate[] {
    const { candidates } = this;
    const [first] = candidates;
    first.history.copyFrom(request.body);
    first.cost = 0;
    first.detourLength = 0;
    this.candidateCount = 1;
    while (candidates[0].history.time < arrival) {
      this.extensionCount = 0;
      for (let index = 0; index < this.candidateCount; index++) {
        this.expand(candidates[index], request, arrival, deadlines, weights);
      }
      if (this.extensionCount === 0) break;
      this.applyExtensions();
    }
    return candidates.slice(0, this.candidateCount).sort((a, b) => a.cost - b.cost);
  }

  /** Tries every legal move from the end of a candidate. */
  private expand(
    candidate: Candidate,
    request: SearchRequest,
    arrival: number,
    deadlines: Int32Array,
    weights: Weights,
  ): void {
    const { streets, body, blockedFor } = request;
    const { history } = candidate;
    const { head, cellTimes } = history;
    const time = history.time + 1;
    const tailTime = arrival - request.length;
    // Cells that the tail will have left by the meal need not follow the streets.
    const ignoresStreets = time <= tailTime;
    const touchesBorder = history.junctionTimes[BORDER] >= tailTime;
    const choices = ignoresStreets ? 4 : 2;
    for (let choice = choices - 1; choice >= 0; choice--) {
      const arc = ignoresStreets ? NONE : streets.arcFrom(head, choice);
      const cell = ignoresStreets ? streets.neighbour(head, choice) : streets.target(arc);
      if (cell === NONE || cellTimes[cell] + blockedFor > time) continue;
      const isLate = deadlines[cell] < time;
      if (isLate && !mayDetour(candidate, body.time, deadlines)) continue;
      // The last move must eat the chosen food, and no earlier move may eat any.
      if (time === arrival && cell !== request.food) continue;
      if (time !== arrival && request.hasFood[cell] === 1) continue;
      if (!ignoresStreets && !history.staysOnCycle(streets, arc, tailTime)) continue;
      // A longer snake cannot turn back anyway, because its body is in the way.
      if (blockedFor < 3 && cell === cellBehindHead(request, history)) continue;

      const detourLength = isLate ? candidate.detourLength + 1 : 0;
      const cost =
        candidate.cost +
        (isLate ? weights.detourCost : 0) -
        adjacencyBonus(request, history, cell, tailTime, weights);
      // Paths are duplicates if they end on one cell, and both or neither of them touch the border.
      // In the last two moves none are, so that several paths finish to choose from.
      const key = time > arrival - 2 ? this.uniqueKey() : cell * 2 + (touchesBorder ? 1 : 0);
      this.keepIfCheap(candidate, cell, cost, detourLength, key);
    }
  }

  /** Negative, unlike the other keys. It repeats only after more keys than one move can use. */
  private uniqueKey(): number {
    return -1 - (this.uniqueKeyCount++ % 1024);
  }

  /** Insertion sort. It replaces a dearer duplicate, or the dearest extension if the beam is full. */
  private keepIfCheap(
    parent: Candidate,
    cell: number,
    cost: number,
    detourLength: number,
    key: number,
  ): void {
    const { extensions } = this;
    const isFull = this.extensionCount === extensions.length;
    if (isFull && extensions[extensions.length - 1].cost <= cost) return;
    let slot = 0;
    while (slot < this.extensionCount && extensions[slot].key !== key) slot++;
    if (slot === extensions.length) slot--;
    if (slot === this.extensionCount) this.extensionCount++;
    else if (extensions[slot].cost <= cost) return;
    const extension = extensions[slot];
    while (slot > 0 && extensions[slot - 1].cost > cost) {
      extensions[slot] = extensions[slot - 1];
      slot--;
    }
    extensions[slot] = extension;
    extension.parent = parent;
    extension.cell = cell;
    extension.cost = cost;
    extension.detourLength = detourLength;
    extension.key = key;
  }

  /**
   * Makes the kept extensions the new candidates. A parent's last child extends it in place, which
   * saves a copy. Each of its other children is copied into a candidate that has no children.
   */
  private applyExtensions(): void {
    const { candidates, extensions, extensionCount } = this;
    for (let index = 0; index < extensionCount; index++) extensions[index].parent.childCount++;
    let spare = 0;
    for (let index = 0; index < extensionCount; index++) {
      const { parent, cell, cost, detourLength } = extensions[index];
      let child = parent;
      if (parent.childCount > 1) {
        while (candidates[spare].childCount > 0) spare++;
        child = candidates[spare];
        child.history.copyFrom(parent.history);
        child.childCount = 1;
        parent.childCount--;
      }
      child.history.push(cell);
      child.cost = cost;
      child.detourLength = detourLength;
    }
    // Move the candidates that are now in use to the front.
    let kept = 0;
    for (let index = 0; kept < extensionCount; index++) {
      const candidate = candidates[index];
      if (candidate.childCount === 0) continue;
      candidate.childCount = 0;
      candidates[index] = candidates[kept];
      candidates[kept++] = candidate;
    }
    this.candidateCount = extensionCount;
  }
}

function cellBehindHead({ body, behindHead }: SearchRequest, history: PathHistory): number {
  return history.time === body.time ? behindHead : history.cellAt(history.time - 1);
}

/** A detour must be short, and start where the path does or on a cell with time to spare. */
function mayDetour(
  { history, detourLength }: Candidate,
  now: number,
  deadlines: Int32Array,
): boolean {
  if (detourLength >= MAX_DETOUR_MOVES) return false;
  const startTime = history.time - detourLength;
  return startTime === now || deadlines[history.cellAt(startTime)] > history.time;
}

/** Rewards a move beside walls and the body, because that keeps the free space in one piece. */
function adjacencyBonus(
  { streets, body, length }: SearchRequest,
  history: PathHistory,
  cell: number,
  tailTime: number,
  weights: Weights,
): number {
  const { cellTimes, time } = history;
  let bonus = 0;
  for (let direction = 0; direction < 4; direction++) {
    const neighbour = streets.neighbour(cell, direction);
    if (neighbour === NONE) {
      bonus += weights.wallBonus;
      continue;
    }
    const visited = cellTimes[neighbour];
    // Skip cells that are free after the meal, and the cell that this move comes from.
    if (visited < tailTime || visited === time) continue;
    if (visited > body.time) bonus += weights.pathBonus;
    else bonus += weights.bodyBonus + (weights.lastingBodyBonus * (visited - tailTime)) / length;
  }
  return bonus;
}

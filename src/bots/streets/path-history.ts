import { NONE, type Streets } from './streets.js';

/** Earlier than any time, and still a small integer for the JavaScript engine. */
export const LONG_AGO = -(2 ** 29);

/**
 * The layout of an entry in the undo log: one step, and the three times that it overwrote.
 * The bundler turns an enum's members into literals, which are faster here than constants.
 */
enum Entry {
  Id,
  Cell,
  OldCellTime,
  OldCentreTime,
  OldCornerTime,
  Size,
}

/** Every new step gets an id, by which two histories find the last step that they share. */
let lastStepId = 0;

/**
 * Where a head has been, and when. The body is the last part of this history, so one history gives
 * the body now and at any later time. An undo log lets a search switch cheaply between paths.
 */
export class PathHistory {
  /** The time of the last step. Each step adds 1. */
  time = 0;
  head = NONE;
  /** By cell: when the head was last on it. */
  readonly cellTimes: Int32Array;
  /** By junction: when the head was last on a cell that touches it. */
  readonly junctionTimes: Int32Array;
  /** Only for its junctions, which are the same whichever way the streets run. */
  private readonly streets: Streets;
  private readonly undoLog: Int32Array;
  private readonly mask: number;

  constructor(streets: Streets) {
    const { size, junctionCount } = streets;
    this.cellTimes = new Int32Array(size).fill(LONG_AGO);
    this.junctionTimes = new Int32Array(junctionCount).fill(LONG_AGO);
    this.streets = streets;
    const capacity = 2 ** Math.ceil(Math.log2(size * 2 + 64));
    this.mask = capacity - 1;
    this.undoLog = new Int32Array(capacity * Entry.Size);
  }

  cellAt(time: number): number {
    return this.undoLog[this.logIndex(time) + Entry.Cell];
  }

  cellsAfter(start: number): number[] {
    const cells: number[] = [];
    for (let time = start + 1; time <= this.time; time++) cells.push(this.cellAt(time));
    return cells;
  }

  /**
   * The cycle check: whether the body, which is every step from `tailTime` on, still lies on a
   * Hamiltonian cycle after the move along `arc`. The junction that the move enters must be new to
   * the body, or last touched from the new cell's other entry. A forced move along the border
   * or within a square, where there is no other entry, always passes.
   */
  staysOnCycle(streets: Streets, arc: number, tailTime: number): boolean {
    const lastTouched = this.junctionTimes[streets.junctionEntered(arc)];
    if (lastTouched < tailTime) return true;
    const otherEntry = streets.otherEntries[arc];
    return otherEntry === NONE || this.cellTimes[otherEntry] === lastTouched;
  }

  /**
   * An optimistic cycle check, for a move at the end of a path that is not known yet. A move
   * between two junctions of the body may pass once the path has been through the other entry,
   * unless the body leaves only the other exit open.
   */
  mayStayOnCycle(streets: Streets, arc: number, tailTime: number): boolean {
    if (this.staysOnCycle(streets, arc, tailTime)) return true;
    const { junctions } = streets;
    const { junctionTimes } = this;
    if (junctionTimes[junctions[arc]] < tailTime) return false;
    const otherExit = streets.otherArc(arc);
    return (
      junctionTimes[junctions[otherExit]] < tailTime ||
      streets.nextArcs[otherExit] === NONE ||
      junctionTimes[streets.junctionEntered(otherExit)] >= tailTime
    );
  }

  push(cell: number): void {
    // `| 0` wraps the id to 32 bits, as the log does.
    lastStepId = (lastStepId + 1) | 0;
    this.record(cell, lastStepId);
  }

  /** Undoes its steps back to the last one that both histories share, then redoes the other's. */
  copyFrom(other: PathHistory): void {
    const { streets, undoLog } = this;
    const otherLog = other.undoLog;
    for (; this.time > 0; this.time--) {
      const entry = this.logIndex(this.time);
      if (this.time <= other.time && undoLog[entry + Entry.Id] === otherLog[entry + Entry.Id])
        break;
      const cell = undoLog[entry + Entry.Cell];
      this.cellTimes[cell] = undoLog[entry + Entry.OldCellTime];
      this.junctionTimes[streets.centreOf(cell)] = undoLog[entry + Entry.OldCentreTime];
      this.junctionTimes[streets.cornerOf(cell)] = undoLog[entry + Entry.OldCornerTime];
    }
    while (this.time < other.time) {
      const entry = this.logIndex(this.time + 1);
      this.record(otherLog[entry + Entry.Cell], otherLog[entry + Entry.Id]);
    }
    this.head = other.head;
  }

  /** The log is a ring buffer. Its capacity is a power of two, so `& mask` is a fast remainder. */
  private logIndex(time: number): number {
    return (time & this.mask) * Entry.Size;
  }

  private record(cell: number, id: number): void {
    const { streets, cellTimes, junctionTimes, undoLog } = this;
    const time = ++this.time;
    const entry = this.logIndex(time);
    const centre = streets.centreOf(cell);
    const corner = streets.cornerOf(cell);
    undoLog[entry + Entry.Id] = id;
    undoLog[entry + Entry.Cell] = cell;
    undoLog[entry + Entry.OldCellTime] = cellTimes[cell];
    undoLog[entry + Entry.OldCentreTime] = junctionTimes[centre];
    undoLog[entry + Entry.OldCornerTime] = junctionTimes[corner];
    cellTimes[cell] = time;
    junctionTimes[centre] = time;
    junctionTimes[corner] = time;
    this.head = cell;
  }
}

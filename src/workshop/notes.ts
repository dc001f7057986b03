// What a program printed and marked, move by move.
import type { Mark } from '../engine/index.js';
import { MAX_SHOWN_LINES, type Status } from './protocol.js';

/** Past these, the oldest are forgotten, so that a game can run for ever. */
const MAX_LINES = 50_000;
const MAX_MARKS = 500_000;

const MAX_MARKS_A_MOVE = 2000;
const MAX_MARK_TEXT_LENGTH = 4;

export class Notes {
  #lines: Status['printed'] = [];
  readonly #marks = new Map<number, Mark[]>();
  #markCount = 0;

  print(move: number, text: string): void {
    if (this.#lines.push({ move, text }) > MAX_LINES) this.#lines.splice(0, MAX_LINES / 10);
  }

  linesUpTo(move: number): Status['printed'] {
    let end = this.#lines.length;
    while (end > 0 && this.#lines[end - 1].move > move) end--;
    return this.#lines.slice(Math.max(0, end - MAX_SHOWN_LINES), end);
  }

  /** They are copied, since a bot may change its own later. A step past the edge gives `undefined`, which is left out. */
  mark(move: number, marks: readonly (Mark | undefined)[]): void {
    const copies = marks.slice(0, MAX_MARKS_A_MOVE).flatMap((mark): Mark[] => {
      if (!mark) return [];
      const text = `${mark.text ?? ''}`.slice(0, MAX_MARK_TEXT_LENGTH);
      return [{ x: Number(mark.x), y: Number(mark.y), color: `${mark.color ?? ''}`, text }];
    });
    if (copies.length === 0) return;
    this.#marks.set(move, copies);
    this.#markCount += copies.length;
    for (const [oldest, { length }] of this.#marks) {
      if (this.#markCount <= MAX_MARKS) break;
      this.#marks.delete(oldest);
      this.#markCount -= length;
    }
  }

  marksAt(move: number): readonly Mark[] {
    return this.#marks.get(move) ?? [];
  }
}

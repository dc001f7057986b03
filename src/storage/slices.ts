// Long work, done in slices so that the page goes on.
import type { Game } from '../engine/index.js';
import { stepsWithinLimit } from '../formats/work.js';
import type { GameRecord } from '../match/index.js';

const SLICE_MS = 25;

/** Someone who waits for long work. */
export interface Waiter {
  /** Once it aborts, the work throws its reason. */
  readonly signal?: AbortSignal | undefined;
  /** Hears the share that is done, from 0 to 1. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** Lets the browser draw and take input. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** All work shares one slice, or many short jobs in a row would never make way. */
let sliceStart: number | undefined;

export function isSliceOver(): boolean {
  if (sliceStart === undefined) {
    sliceStart = performance.now();
    setTimeout(() => (sliceStart = undefined));
  }
  return performance.now() - sliceStart > SLICE_MS;
}

/** Call before each step of long work. It makes way for the page if the slice is over. */
export async function yieldIfDue({ signal, onProgress }: Waiter = {}, share = 0): Promise<void> {
  if (isSliceOver()) {
    onProgress?.(share);
    await nextTask();
  }
  if (signal?.aborted) throw signal.reason;
}

/** The waiter as one of `count` equal parts of the work sees it. */
export function partOf({ signal, onProgress }: Waiter, index: number, count: number): Waiter {
  return { signal, onProgress: (share) => onProgress?.((index + share) / count) };
}

/** The game at the end of its record. Throws a `FormatError` if that is too much work. */
export async function playInSlices(record: GameRecord, waiter?: Waiter): Promise<Game> {
  const steps = stepsWithinLimit(record);
  for (let share = 0; ; ) {
    await yieldIfDue(waiter, share);
    const step = steps.next();
    if (step.done) return step.value;
    share = step.value;
  }
}

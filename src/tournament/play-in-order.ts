import type { Job } from './job.js';

/** Games whose outcomes may change the later ones. */
export interface Series<Played> {
  readonly length: number;
  /** By the outcomes counted so far. `undefined` for a game that is called off. */
  jobAt(index: number): Job | undefined;
  count(played: Played, index: number): void;
}

/** Plays one game at a time, as a thread does. */
export type Runner<Played> = (job: Job) => Promise<Played>;

/**
 * Plays games side by side, but counts them in the series' order, and plays again any that an
 * earlier outcome has changed. So neither the number of runners nor their speed can matter.
 * Once the signal aborts, it counts the games that have ended, and waits for no other.
 */
export function playInOrder<Played>(
  series: Series<Played>,
  runners: readonly Runner<Played>[],
  signal: AbortSignal,
): Promise<void> {
  const idle = [...runners];
  const ended = new Map<number, { job: Job; played: Played }>();
  const toRepeat: number[] = [];
  let begun = 0;
  let counted = 0;
  let isOver = false;

  /** False if the game has still to be played. */
  const tryToCount = (index: number): boolean => {
    const job = series.jobAt(index);
    const game = ended.get(index);
    ended.delete(index);
    if (!job) return true;
    if (!game) return false;
    const isCurrent = game.job.absent?.length === job.absent?.length;
    if (isCurrent) series.count(game.played, index);
    else toRepeat.push(index);
    return isCurrent;
  };

  return new Promise((resolve, reject) => {
    const fail = (error: unknown): void => {
      isOver = true;
      reject(error);
    };
    const start = async (runner: Runner<Played>, job: Job, index: number): Promise<void> => {
      ended.set(index, { job, played: await runner(job) });
      idle.push(runner);
      advance();
    };
    const advance = (): void => {
      if (isOver) return;
      while (counted < series.length && tryToCount(counted)) counted++;
      if (signal.aborted) [...ended.keys()].sort((a, b) => a - b).forEach(tryToCount);
      isOver = signal.aborted || counted === series.length;
      if (isOver) resolve();
      while (!isOver && idle.length > 0 && (toRepeat.length > 0 || begun < series.length)) {
        const index = toRepeat.pop() ?? begun++;
        const job = series.jobAt(index);
        if (job) start(idle.pop() as Runner<Played>, job, index).catch(fail);
      }
    };
    signal.addEventListener('abort', () => Promise.resolve().then(advance).catch(fail));
    advance();
  });
}

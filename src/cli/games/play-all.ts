import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { PresetName } from '../../engine/index.js';
import { prettyJson } from '../../formats/document.js';
import { type PackedRecord, unpackRecord } from '../../formats/record.js';
import { replayData } from '../../formats/replay.js';
import { printable } from '../print.js';
import type { Job, Outcome, RunConfig } from './job.js';
import { WorkerRunner } from './worker-runner.js';

/** One line that is written over in a terminal, and a line every few seconds in a log. */
function progressLine(total: number): (done: number) => void {
  const { stderr } = process;
  let shownAt = performance.now();
  return (done) => {
    if (done < total && performance.now() - shownAt < (stderr.isTTY ? 100 : 5000)) return;
    shownAt = performance.now();
    stderr.write(`${done} of ${total} games${stderr.isTTY && done < total ? '\r' : '\n'}`);
  };
}

/**
 * Plays the jobs on so many threads, and returns their outcomes in the jobs' order. Records are
 * large, so only `onRecord` sees them, as each game ends.
 */
export async function playAll(
  config: RunConfig,
  jobs: readonly Job[],
  threads: number,
  onRecord: (record: PackedRecord, outcome: Outcome, index: number) => Promise<void>,
): Promise<Outcome[]> {
  const runners = jobs.slice(0, threads).map(() => new WorkerRunner(config));
  const outcomes: Outcome[] = [];
  const showProgress = progressLine(jobs.length);
  let [begun, done] = [0, 0];
  const work = async (runner: WorkerRunner): Promise<void> => {
    while (begun < jobs.length) {
      const index = begun++;
      const { record, ...outcome } = await runner.play(jobs[index]);
      outcomes[index] = outcome;
      if (record) await onRecord(record, outcome, index);
      showProgress(++done);
    }
  };
  try {
    await Promise.all(runners.map(work));
    return outcomes;
  } finally {
    begun = jobs.length;
    await Promise.all(runners.map((runner) => runner.close()));
  }
}

/** Its bots go by their names and faults. A game that cannot be saved is reported, and costs the run nothing else. */
export async function saveReplay(
  file: string,
  record: PackedRecord,
  { seats, faults }: Outcome,
  bots: readonly string[],
  preset: PresetName = 'standard',
): Promise<boolean> {
  const names = seats.map((entrant, player) => {
    const fault = faults.find((one) => one.isFatal && one.player === player);
    return bots[entrant] + (fault ? ` (${fault.kind})` : '');
  });
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, prettyJson(replayData({ record: unpackRecord(record), preset, names })));
    return true;
  } catch (error) {
    console.error(printable(`error: cannot save ${file}: ${(error as Error).message}`));
    process.exitCode = 1;
    return false;
  }
}

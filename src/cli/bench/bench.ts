import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { botsByName } from '../../bots/by-name.js';
import { createGame, type GameOptions, type PresetName, resolveRules } from '../../engine/index.js';
import { unpackRecord } from '../../formats/record.js';
import { writeReplay } from '../../formats/replay.js';
import { printable, printJson } from '../print.js';
import { type BenchConfig, type Job, type Outcome, worseFirst } from './job.js';
import { summarize, summaryLines } from './summary.js';
import { WorkerRunner } from './worker-runner.js';

export interface BenchOptions {
  readonly bot: string;
  readonly against?: string;
  readonly games: number;
  readonly seed: number;
  readonly size?: { width: number; height: number };
  readonly preset?: PresetName;
  readonly options?: GameOptions;
  readonly jobs: number;
  readonly timeout: number;
  readonly saveWorst?: string;
  readonly json?: boolean;
}

function locate(bot: string): string {
  if (Object.hasOwn(botsByName, bot)) return bot;
  if (existsSync(bot)) return pathToFileURL(bot).href;
  throw new Error(`"${bot}" is neither a file nor one of ${Object.keys(botsByName).join(', ')}`);
}

function configFor({ bot, against, size, preset, options, saveWorst }: BenchOptions): BenchConfig {
  // The game that solvers are usually compared on.
  const solverGame: GameOptions = {
    ...(!options?.map && { width: 10, height: 10 }),
    startLength: 1,
    tail: 'solid',
  };
  const players = against ? 2 : 1;
  const rules = resolveRules({
    ...(preset || against ? { preset } : solverGame),
    players,
    ...size,
    ...options,
  });
  if (createGame(rules).snakes.length > 1 && !against)
    throw new Error('several snakes need --against, to steer the others');
  return {
    rules,
    bots: (against ? [bot, against] : [bot]).map(locate),
    keepsRecords: Boolean(saveWorst),
  };
}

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

async function playAll(
  config: BenchConfig,
  { games, seed, jobs, timeout }: BenchOptions,
): Promise<Outcome[]> {
  const seats = config.rules.starts.length;
  // Against an opponent, each seed is played from every seat.
  const jobAt = (index: number): Job => ({
    seed: seed + Math.floor(index / seats),
    seat: index % seats,
  });
  const runners = Array.from(
    { length: Math.min(jobs, games) },
    () => new WorkerRunner(config, timeout),
  );
  const outcomes: Outcome[] = [];
  const showProgress = progressLine(games);
  let [begun, done] = [0, 0];
  const work = async (runner: WorkerRunner): Promise<void> => {
    while (begun < games) {
      const index = begun++;
      outcomes[index] = await runner.play(jobAt(index));
      showProgress(++done);
    }
  };
  try {
    await Promise.all(runners.map(work));
    return outcomes;
  } finally {
    begun = games;
    await Promise.all(runners.map((runner) => runner.close()));
  }
}

export async function bench(options: BenchOptions): Promise<void> {
  const { bot, against, seed, saveWorst, preset = 'standard' } = options;
  const config = configFor(options);
  const { map, starts } = config.rules;
  const outcomes = await playAll(config, options);
  const summary = summarize(outcomes, starts.length);
  const [width, height] = [map[0].length, map.length];
  const title = `${bot}${against ? ` against ${against}` : ''} on ${width}×${height}, from seed ${seed}`;
  if (options.json) printJson({ bot, against, width, height, seed, ...summary });
  else console.log([title, ...summaryLines(summary)].map(printable).join('\n'));
  if (summary.faults.length > 0) process.exitCode = 1;

  if (!saveWorst) return;
  // A game whose bot hung left no record.
  const [worst] = outcomes.filter(({ record }) => record).sort(worseFirst);
  if (!worst?.record) throw new Error('no game left a record to save');
  await writeFile(saveWorst, writeReplay(unpackRecord(worst.record), preset));
  console.error(
    printable(
      `The game of seed ${worst.seed} is in ${saveWorst}. Open it on the site, under Replays.`,
    ),
  );
}

import { join } from 'node:path';
import type { GameOptions } from '../../engine/index.js';
import type { PackedRecord } from '../../formats/record.js';
import { configFor, type RunOptions } from '../games/config.js';
import type { Job, Outcome } from '../games/job.js';
import { playAll, saveReplay } from '../games/play-all.js';
import { printable, printJson } from '../print.js';
import { type Result, resultOf, summarize, summaryLines, worseFirst } from './summary.js';

export interface BenchOptions extends RunOptions {
  readonly bot?: string;
  readonly against?: string[];
  readonly saveWorst?: string;
  readonly saveFailed?: string;
}

function defaultRules({ against, preset, options }: BenchOptions): GameOptions {
  if (preset || against) return { preset, players: 1 + (against?.length ?? 0) };
  // The game that solvers are usually compared on.
  return {
    ...(!options?.map && { width: 10, height: 10 }),
    startLength: 1,
    tail: 'solid',
    players: 1,
  };
}

/** Each seed is played from every seat. Entrant 0 is the measured bot, and the others share the rest. */
function jobsFor({ games, seed, against = [] }: BenchOptions, players: number): Job[] {
  return Array.from({ length: games }, (_, index) => ({
    seed: seed + Math.floor(index / players),
    seats: Array.from({ length: players }, (_, player) => {
      const after = (player + players - (index % players)) % players;
      return after === 0 ? 0 : 1 + ((after - 1) % against.length);
    }),
  }));
}

export async function bench(options: BenchOptions): Promise<void> {
  const { bot = 'autopilot', against = [], seed, saveWorst, saveFailed, preset } = options;
  const bots = [bot, ...against];
  const keepsRecords = Boolean(saveWorst ?? saveFailed);
  const config = await configFor(bots, defaultRules(options), options, keepsRecords);
  const { map, starts } = config.rules;
  if (starts.length > 1 && against.length === 0)
    throw new Error('several snakes need --against, to steer the others');
  if (starts.length <= against.length)
    throw new Error(
      `${against.length + 1} bots need as many snakes, but the rules have ${starts.length}`,
    );

  let worst: { result: Result; record: PackedRecord; outcome: Outcome } | undefined;
  let savedGames = 0;
  const onRecord = async (record: PackedRecord, outcome: Outcome): Promise<void> => {
    const result = resultOf(outcome);
    if (!worst || worseFirst(result, worst.result) < 0) worst = { result, record, outcome };
    if (!saveFailed || (result.result === 'won' && outcome.faults.length === 0)) return;
    const seat = starts.length > 1 ? `-player-${result.seat + 1}` : '';
    const file = join(saveFailed, `seed-${result.seed}${seat}.json`);
    if (await saveReplay(file, record, outcome, bots, preset)) savedGames++;
  };
  const outcomes = await playAll(config, jobsFor(options, starts.length), options.jobs, onRecord);

  const summary = summarize(outcomes);
  const width = map[0].length;
  const height = map.length;
  const opponents = against.length > 0 ? ` against ${against.join(', ')}` : '';
  const title = `${bot}${opponents} on ${width}×${height}, from seed ${seed}`;
  if (options.json) {
    const named = against.length > 1 ? against : against[0];
    printJson({ bot, against: named, width, height, seed, ...summary });
  } else console.log([title, ...summaryLines(summary)].map(printable).join('\n'));
  if (summary.faults.length > 0) process.exitCode = 1;

  if (saveFailed) console.error(printable(`Failed games saved in ${saveFailed}: ${savedGames}`));
  if (
    saveWorst &&
    worst &&
    (await saveReplay(saveWorst, worst.record, worst.outcome, bots, preset))
  ) {
    // The site that `watch` opens has only the built-in modes.
    const tip = config.rules.modes
      ? `To see how it ended: snake-arcade verify ${saveWorst}, with the same --mode`
      : `To see its end: snake-arcade watch ${saveWorst} --end`;
    console.error(printable(`The game of seed ${worst.result.seed} is in ${saveWorst}. ${tip}`));
  }
}

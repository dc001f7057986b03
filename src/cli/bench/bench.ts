import { join } from 'node:path';
import { createGame, type Rules } from '../../engine/index.js';
import type { Outcome } from '../../tournament/job.js';
import type { RunOptions } from '../games/config.js';
import { locate } from '../games/entrants.js';
import type { Played } from '../games/messages.js';
import { playAll } from '../games/play-all.js';
import { saveReplay } from '../games/replays.js';
import { exitWithFailure, printable, printJson } from '../print.js';
import { type BenchSetup, benchConfig, benchJob } from './setup.js';
import { type Result, resultOf, summarize, summaryLines, worseFirst } from './summary.js';

export interface BenchOptions extends RunOptions, BenchSetup {
  readonly saveWorst?: string;
  readonly saveFailed?: string;
}

/** Otherwise the autopilot's losses would pass for the mode's doing. */
function warnOfUnknownModes(rules: Rules): void {
  const { activeModes, botAdvice } = createGame(rules);
  for (const { name } of rules.modes ?? []) {
    if (botAdvice[activeModes.indexOf(name)].changes) continue;
    console.error(
      `note: in the mode "${name}" the autopilot plays by trying moves, and so loses games that it could win. If the mode leaves the snakes' ways as they are, give it bots: { changes: 'nothing' }`,
    );
  }
}

export async function bench(options: BenchOptions): Promise<void> {
  const { games, seed, saveWorst, saveFailed, preset } = options;
  const entrants = [options.bot ?? 'autopilot', ...(options.against ?? [])].map(locate);
  const config = await benchConfig(entrants, options, Boolean(saveWorst ?? saveFailed));
  const { map, starts } = config.rules;

  if (options.bot === undefined && starts.length === 1) warnOfUnknownModes(config.rules);

  const outcomes: Outcome[] = [];
  let worst: { result: Result; played: Played } | undefined;
  let savedGames = 0;
  const count = (played: Played): void => {
    // Records are too large to keep them all.
    const { record: _, ...outcome } = played;
    outcomes.push(outcome);
    const result = resultOf(outcome);
    if (!worst || worseFirst(result, worst.result) < 0) worst = { result, played };
    if (!saveFailed || (result.result === 'won' && outcome.faults.length === 0)) return;
    const seat = starts.length > 1 ? `-player-${result.seat + 1}` : '';
    const file = join(saveFailed, `seed-${result.seed}${seat}.json`);
    if (saveReplay(file, played, config, preset)) savedGames++;
  };
  const jobAt = (index: number) => benchJob(config, seed, index);
  const { isInterrupted } = await playAll(config, { length: games, jobAt, count }, options.jobs);
  if (!worst) return console.error('Interrupted before any game had ended.');

  const summary = summarize(outcomes);
  const width = map[0].length;
  const height = map.length;
  const [bot, ...against] = entrants.map(({ name }) => name);
  if (options.json) {
    const run = { bot, against: against.length > 1 ? against : against[0], width, height, seed };
    printJson({ ...run, ...(isInterrupted && { interrupted: true }), ...summary });
  } else {
    const opponents = against.length > 0 ? ` against ${against.join(', ')}` : '';
    const lines = [
      `${bot}${opponents} on ${width}×${height}, from seed ${seed}`,
      ...(isInterrupted ? [`Interrupted after ${outcomes.length} of ${games} games`] : []),
      ...summaryLines(summary),
    ];
    console.log(lines.map(printable).join('\n'));
  }
  if (summary.faults.length > 0) exitWithFailure();

  if (saveFailed) console.error(printable(`Failed games saved in ${saveFailed}: ${savedGames}`));
  if (saveWorst && saveReplay(saveWorst, worst.played, config, preset)) {
    const modes = config.modeFiles.map((file) => ` --mode ${file}`).join('');
    const tip = `To see its end: snake-arcade watch ${saveWorst} --end${modes}`;
    console.error(printable(`The game of seed ${worst.result.seed} is in ${saveWorst}. ${tip}`));
  }
}

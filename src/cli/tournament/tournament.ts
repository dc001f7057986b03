import { join } from 'node:path';
import { lineUp } from '../../tournament/entrants.js';
import type { Job } from '../../tournament/job.js';
import { Tournament } from '../../tournament/tournament.js';
import { configFor, type RunOptions } from '../games/config.js';
import { locate, withFolderOpened, withToldName } from '../games/entrants.js';
import { playAll, type Run } from '../games/play-all.js';
import { saveReplay } from '../games/replays.js';
import { exitWithFailure, printJson } from '../print.js';
import { reportLines } from './report-lines.js';

export interface TournamentOptions extends RunOptions {
  readonly players: number;
  readonly saveReplays?: string;
}

/** As in `007-seed-4-mine-hard.json`, with the bots in the order of their seats. */
function replayName({ seed, seats }: Job, number: string, bots: readonly string[]): string {
  // The end of a path tells most: `alice/bot.ts` from `bob/bot.ts`.
  const short = (bot: string): string =>
    bot
      .replace(/\.([cm]?[jt]sx?|py)(?=$| )/, '')
      .replace(/[^\p{L}\p{N}]+/gu, '_')
      .replace(/^.*(.{24})$/u, '$1')
      .replace(/^_|_$/g, '');
  return `${number}-seed-${seed}-${seats.map((entrant) => short(bots[entrant])).join('-')}.json`;
}

export async function tournament(entered: string[], options: TournamentOptions): Promise<void> {
  const { preset, seed, games, saveReplays } = options;
  const entrants = lineUp(
    await Promise.all(entered.flatMap(withFolderOpened).map(locate).map(withToldName)),
  );
  const defaults = { preset, players: options.players };
  const config = await configFor(entrants, defaults, options, Boolean(saveReplays));
  const { map, starts } = config.rules;
  const players = starts.length;
  const bots = entrants.map(({ name }) => name);
  const league = new Tournament(bots, { players, games, seed });
  const run: Run = {
    get length() {
      return league.length;
    },
    jobAt: (index) => league.jobAt(index),
    withdraw: (entrant, reason) => league.withdraw(entrant, reason),
    count(played, index) {
      league.count(played, index);
      if (!saveReplays) return;
      const number = `${index + 1}`.padStart(`${league.length}`.length, '0');
      saveReplay(join(saveReplays, replayName(played, number, bots)), played, config, preset);
    },
  };
  const { isInterrupted } = await playAll(config, run, options.jobs);

  const report = league.report();
  if (report.faults.length > 0 || report.standings.some(({ rating }) => rating === null))
    exitWithFailure();
  const played = report.results.length;
  const width = map[0].length;
  const height = map.length;
  if (options.json) {
    const standings = report.standings.map((standing) => ({
      ...standing,
      source: entrants[bots.indexOf(standing.bot)].source,
    }));
    const about = { games: played, players, width, height, seed };
    return printJson({
      ...about,
      ...(isInterrupted && { interrupted: true }),
      ...report,
      standings,
    });
  }
  const lines = [
    `${played} games, ${players} to a board of ${width}×${height}, from seed ${seed}`,
    ...(isInterrupted ? [`Interrupted after ${played} of ${league.length} games`] : []),
    '',
    ...reportLines(report, players),
  ];
  console.log(lines.join('\n'));
}

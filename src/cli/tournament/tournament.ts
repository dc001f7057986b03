import { join } from 'node:path';
import stringWidth from 'string-width';
import type { PackedRecord } from '../../formats/record.js';
import { configFor, type RunOptions } from '../games/config.js';
import type { Job, Outcome } from '../games/job.js';
import { playAll, saveReplay } from '../games/play-all.js';
import { faultLines, printable, printJson } from '../print.js';
import { schedule } from './schedule.js';
import { type HeadToHead, rank, type Standing } from './standings.js';

const MAX_GAMES = 1e6;

export interface TournamentOptions extends RunOptions {
  readonly players: number;
  readonly saveReplays?: string;
}

/** A bot may enter twice, to see how far luck goes. */
function distinctNames(bots: readonly string[]): string[] {
  return bots.map((bot, index) => {
    const earlier = bots.slice(0, index).filter((other) => other === bot).length;
    return earlier > 0 ? `${bot} (${earlier + 1})` : bot;
  });
}

/** As in `007-seed-4-mine-hard.json`, with the bots in the order of their seats. */
function replayName({ seed, seats }: Job, number: string, bots: readonly string[]): string {
  // The end of a path tells most: `alice/bot.ts` from `bob/bot.ts`.
  const short = (bot: string): string =>
    bot
      .replace(/\.[cm]?[jt]sx?(?=$| )/, '')
      .replace(/[^\p{L}\p{N}]+/gu, '_')
      .slice(-24)
      .replace(/^_|_$/g, '');
  return `${number}-seed-${seed}-${seats.map((entrant) => short(bots[entrant])).join('-')}.json`;
}

/** The second column, which has the names, is set to the left, and the others to the right. */
function table(rows: (string | number)[][]): string[] {
  const cells = rows.map((row) => row.map((cell) => printable(`${cell}`)));
  const widths = cells[0].map((_, column) =>
    Math.max(...cells.map((row) => stringWidth(row[column]))),
  );
  const pad = (cell: string, column: number): string => {
    const room = ' '.repeat(widths[column] - stringWidth(cell));
    return column === 1 ? cell + room : room + cell;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd());
}

function standingsTable(standings: readonly Standing[]): string[] {
  return table([
    ['', 'bot', 'rating', 'wins', 'draws', 'losses'],
    ...standings.map(({ bot, rating, uncertainty, wins, draws, losses }, index) => [
      index + 1,
      bot,
      `${rating.toFixed(1)} ± ${uncertainty.toFixed(1)}`,
      wins,
      draws,
      losses,
    ]),
  ]);
}

function headToHeadTable(standings: readonly Standing[], results: readonly HeadToHead[]): string[] {
  const rows = standings.map(({ bot }, index) => {
    const cells = results
      .filter((result) => result.bot === bot)
      .map(({ wins, draws, losses }) => `${wins}-${draws}-${losses}`);
    return [index + 1, bot, ...cells.slice(0, index), '·', ...cells.slice(index)];
  });
  return table([['', 'against', ...standings.map((_, index) => index + 1)], ...rows]);
}

export async function tournament(entered: string[], options: TournamentOptions): Promise<void> {
  const { preset, seed, games, saveReplays } = options;
  const config = await configFor(
    entered,
    { preset, players: options.players },
    options,
    !!saveReplays,
  );
  const { map, starts } = config.rules;
  const players = starts.length;
  if (players < 2) throw new Error('a tournament needs rules with at least 2 snakes');
  if (entered.length < players)
    throw new Error(
      `${players} to a board needs at least ${players} bots. A bot may be named twice`,
    );
  if ((games * entered.length * (entered.length - 1)) / 2 > MAX_GAMES)
    throw new Error('a tournament has at most a million meetings: lower --games');

  const bots = distinctNames(entered);
  const jobs = schedule(bots.length, players, games, seed);
  const onRecord = async (record: PackedRecord, job: Outcome, index: number): Promise<void> => {
    const number = `${index + 1}`.padStart(`${jobs.length}`.length, '0');
    await saveReplay(
      join(saveReplays ?? '', replayName(job, number, bots)),
      record,
      job,
      bots,
      preset,
    );
  };
  const outcomes = await playAll(config, jobs, options.jobs, onRecord);

  const { standings, headToHead } = rank(bots, outcomes);
  // A game in which nobody eats any more is simply a draw.
  const faults = outcomes.flatMap(({ seed, seats, faults }, index) =>
    faults
      .filter(({ kind }) => kind !== 'starved')
      .map(({ player, kind, cause, moves }) => {
        const bot = player === undefined ? undefined : bots[seats[player]];
        return { game: index + 1, seed, bot, result: kind, cause, moves };
      }),
  );
  if (faults.length > 0) process.exitCode = 1;

  const width = map[0].length;
  const height = map.length;
  if (options.json) {
    const results = outcomes.map(({ seed, seats, moves, players }) => ({
      seed,
      bots: seats.map((entrant) => bots[entrant]),
      places: players.map(({ place }) => place + 1),
      moves,
    }));
    const run = { games: jobs.length, players, width, height, seed };
    return printJson({ ...run, standings, headToHead, faults, results });
  }
  const lines = [
    `${jobs.length} games, ${players} to a board of ${width}×${height}, from seed ${seed}`,
    '',
    ...standingsTable(standings),
    '',
    `Head to head: ${players > 2 ? 'ahead-level-behind' : 'wins-draws-losses'}`,
    ...headToHeadTable(standings, headToHead),
    ...(faults.length > 0 ? [''] : []),
    ...faultLines(
      faults.map(
        ({ game, seed, bot = 'a bot', result, cause, moves }) =>
          `game ${game}, seed ${seed}, ${bot}: ${result} after ${moves} moves (${cause})`,
      ),
    ),
  ];
  console.log(lines.map(printable).join('\n'));
}

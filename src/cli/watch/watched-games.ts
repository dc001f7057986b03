// Where `watch` gets its games: from a file, from a folder, or from a bot.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Mode } from '../../engine/index.js';
import { parseReplay, type Replay, readReplay } from '../../formats/replay.js';
import { type BenchSetup, benchConfig, benchJob } from '../bench/setup.js';
import { describeGame, summarize } from '../bench/summary.js';
import { locate, withToldName } from '../games/entrants.js';
import { playAll } from '../games/play-all.js';
import { replayOf } from '../games/replays.js';
import { withModeHint } from '../modules.js';
import { faultLines, printable } from '../print.js';
import { readJsonFile } from '../verify.js';

export interface WatchedGame {
  /** Its file's name in a folder, and otherwise empty. */
  readonly id: string;
  readonly names: readonly string[];
  readonly moves: number;
  /** The replay's data. */
  read(): Promise<unknown>;
}

const factsOf = ({ names = [], record }: Replay) => ({ names, moves: record.moves });

export async function gameInFile(file: string, modes: readonly Mode[]): Promise<WatchedGame[]> {
  const data = await readJsonFile(file);
  return [{ id: '', ...factsOf(readReplay(data, { modes })), read: async () => data }];
}

/** There may be thousands, so none is played or kept in memory here. */
export async function gamesInFolder(
  folder: string,
  modes: readonly Mode[],
): Promise<WatchedGame[]> {
  const files = (await readdir(folder)).filter((name) => name.endsWith('.json'));
  const games: WatchedGame[] = [];
  const problems: string[] = [];
  for (const id of files.sort(new Intl.Collator('en', { numeric: true }).compare)) {
    const read = (): Promise<unknown> => readJsonFile(join(folder, id));
    try {
      games.push({ id, ...factsOf(parseReplay(await read(), modes)), read });
    } catch (error) {
      problems.push(`${id}: ${withModeHint(error as Error)}`);
    }
  }
  const [problem] = problems;
  if (games.length === 0) throw new Error(`it holds no replay${problem ? ` (${problem})` : ''}`);
  if (problem)
    console.error(
      printable(`warning: files left out: ${problems.length}. The first is ${problem}`),
    );
  return games;
}

/** The first game that `bench` would play. It prints how that went. */
export async function gameOfBot(setup: BenchSetup): Promise<WatchedGame[]> {
  const named = [setup.bot ?? 'autopilot', ...(setup.against ?? [])].map(locate);
  const config = await benchConfig(await Promise.all(named.map(withToldName)), setup, true);
  const names = config.entrants.map(({ name }) => name);
  const games: WatchedGame[] = [];
  await playAll(
    config,
    {
      length: 1,
      jobAt: (index) => benchJob(config, setup.seed, index),
      count(played) {
        const { worst, faults } = summarize([played]);
        const line = (game: typeof worst): string => describeGame(game, false);
        const result = played.faults.some(({ isFatal }) => isFatal) ? [] : [line(worst)];
        console.error([...result, ...faultLines(faults.map(line))].map(printable).join('\n'));
        const data = replayOf(played, config, setup.preset);
        games.push({ id: '', names, moves: played.moves, read: async () => data });
      },
    },
    1,
  );
  return games;
}

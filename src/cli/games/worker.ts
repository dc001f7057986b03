import { parentPort, workerData } from 'node:worker_threads';
import { type BotName, botsByName } from '../../bots/by-name.js';
import { createRandom } from '../../bots/random.js';
import { type AsyncBot, withModes } from '../../engine/index.js';
import { packRecord } from '../../formats/record.js';
import { importDefault, importModes } from '../modules.js';
import { type Entrant, type Job, Progress, type RunConfig } from './job.js';
import { playGame } from './play-game.js';

const { config: given, progressBuffer } = workerData as {
  config: RunConfig;
  progressBuffer: SharedArrayBuffer;
};
// A message holds only the modes' names.
const config = { ...given, rules: withModes(given.rules, await importModes(given.modeFiles)) };
const progress = new Progress(progressBuffer);

async function importBot(file: string): Promise<AsyncBot> {
  const bot = await importDefault(file);
  if (typeof bot === 'function') return bot as AsyncBot;
  throw new Error('its default export must be (game, player) => ({ next })');
}

async function load({ kind, source }: Entrant): Promise<AsyncBot | URL> {
  if (kind === 'builtIn') return botsByName[source as BotName];
  return kind === 'battlesnake' ? new URL(source) : importBot(source);
}

// Every file is tried, so that one run names all that are broken.
const loaded = await Promise.allSettled(config.entrants.map(load));
const problems = loaded.flatMap((result, index) =>
  result.status === 'rejected'
    ? `${config.entrants[index].name}: ${String(result.reason?.message ?? result.reason)
        .replace(/\s+/g, ' ')
        .trim()}`
    : [],
);
if (problems.length > 0) throw new Error(problems.join('\n'));
const bots = loaded.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));

parentPort?.on('message', async (job: Job) => {
  // So that a bot that uses `Math.random` plays the same game on any core, in any order.
  Math.random = createRandom(job.seed);
  const { outcome, record } = await playGame(config, bots, job, progress);
  parentPort?.postMessage({
    ...outcome,
    record: config.keepsRecords ? packRecord(record) : undefined,
  });
});
parentPort?.postMessage('ready');

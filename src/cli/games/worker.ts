import { parentPort, workerData } from 'node:worker_threads';
import { type BotName, botsByName } from '../../bots/by-name.js';
import { createRandom } from '../../bots/random.js';
import type { AsyncBot } from '../../engine/index.js';
import { packRecord } from '../../formats/record.js';
import { type Entrant, type Job, Progress, type RunConfig } from './job.js';
import { playGame } from './play-game.js';

const { config, progressBuffer } = workerData as {
  config: RunConfig;
  progressBuffer: SharedArrayBuffer;
};
const progress = new Progress(progressBuffer);

async function importBot(file: string): Promise<AsyncBot> {
  const { createJiti } = await import('jiti');
  // Its interop wraps each module in a proxy, which would slow every call between a bot's files.
  const jiti = createJiti(file, { interopDefault: false, fsCache: false });
  const bot = await jiti.import(file, { default: true });
  if (typeof bot === 'function') return bot as AsyncBot;
  throw new Error('its default export must be (game, player) => ({ next })');
}

async function load({ name, kind, source }: Entrant): Promise<AsyncBot | URL> {
  if (kind === 'builtIn') return botsByName[source as BotName];
  if (kind === 'battlesnake') return new URL(source);
  return importBot(source).catch((error) => {
    throw new Error(`${name}: ${String(error?.message ?? error).replace(/\s*\n\s*/g, ' ')}`);
  });
}

const bots = await Promise.all(config.entrants.map(load));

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

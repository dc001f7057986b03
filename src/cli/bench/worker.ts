import { parentPort, workerData } from 'node:worker_threads';
import { type BotName, botsByName } from '../../bots/by-name.js';
import { createRandom } from '../../bots/random.js';
import type { Bot } from '../../engine/index.js';
import { packRecord } from '../../formats/record.js';
import { type BenchConfig, type Job, type Outcome, worseFirst } from './job.js';
import { playGame } from './play-game.js';

const { config, moveCount } = workerData as { config: BenchConfig; moveCount: Int32Array };

async function load(name: string): Promise<Bot> {
  const bot = Object.hasOwn(botsByName, name)
    ? botsByName[name as BotName]
    : (await import(/* @vite-ignore */ name)).default;
  if (typeof bot !== 'function')
    throw new Error('its default export must be (game, player) => ({ next })');
  return bot;
}

const bots = await Promise.all(config.bots.map(load));
let worst: Outcome | undefined;

parentPort?.on('message', async (job: Job) => {
  // So that a bot that uses `Math.random` plays the same game on any core, in any order.
  Math.random = createRandom(job.seed);
  const { outcome, record } = await playGame(config.rules, bots, job, () => moveCount[0]++);
  const isWorst = config.keepsRecords && (!worst || worseFirst(outcome, worst) < 0);
  if (isWorst) worst = outcome;
  parentPort?.postMessage({ ...outcome, record: isWorst ? packRecord(record) : undefined });
});
parentPort?.postMessage('ready');

import { parentPort, workerData } from 'node:worker_threads';
import { createRandom } from '../../bots/random.js';
import { builtInBots } from '../../bots/roster.js';
import type { Bot } from '../../engine/index.js';
import { packRecord } from '../../formats/record.js';
import { type Brief, type Job, type Outcome, worseFirst } from './job.js';
import { referee } from './referee.js';

const { brief, pulse } = workerData as { brief: Brief; pulse: Int32Array };

async function load(name: string): Promise<Bot> {
  const bot = builtInBots[name] ?? (await import(/* @vite-ignore */ name)).default;
  if (typeof bot !== 'function')
    throw new Error('its default export must be (game, player) => ({ next })');
  return bot;
}

const bots = await Promise.all(brief.bots.map(load));
let worst: Outcome | undefined;

parentPort?.on('message', (job: Job) => {
  // So that a bot that rolls dice plays the same game on any core, in any order.
  Math.random = createRandom(job.seed);
  const { outcome, record } = referee(brief.rules, bots, job, () => pulse[0]++);
  const isWorst = brief.keepsRecords && (!worst || worseFirst(outcome, worst) < 0);
  if (isWorst) worst = outcome;
  parentPort?.postMessage({ ...outcome, record: isWorst ? packRecord(record) : undefined });
});
parentPort?.postMessage('ready');

import { parentPort, workerData } from 'node:worker_threads';
import { type BotName, botsByName } from '../../bots/by-name.js';
import { seedMathRandom } from '../../bots/random.js';
import { type AsyncBot, createGame, ModeError, withModes } from '../../engine/index.js';
import { packRecord } from '../../formats/record.js';
import type { Job } from '../../tournament/job.js';
import { useSameSort } from '../../tournament/same-sort.js';
import { checkCanShow } from '../battlesnake/request.js';
import { importDefault, importModes } from '../modules.js';
import { printable } from '../print.js';
import { PythonBot } from '../python/python-bot.js';
import { BadAnswer, describeThrown } from './failure.js';
import {
  type Loaded,
  type Played,
  type Reply,
  type Request,
  type RunConfig,
  WorkerProgress,
} from './messages.js';
import { type LoadedBot, playGame } from './play-game.js';

useSameSort();

const { config: given, progressBuffer } = workerData as {
  config: RunConfig;
  progressBuffer: SharedArrayBuffer;
};
// A message holds only the modes' names.
const config = { ...given, rules: withModes(given.rules, await importModes(given.modeFiles)) };
const progress = new WorkerProgress(progressBuffer);
const bots = new Map<number, LoadedBot>();

async function importBot(entrant: number): Promise<LoadedBot> {
  const { kind, location } = config.entrants[entrant];
  if (kind === 'builtIn') return botsByName[location as BotName];
  if (kind === 'server') return new URL(location);
  if (kind === 'otherFile')
    throw new BadAnswer(
      'nonsense',
      'it is not JavaScript, TypeScript or Python. Start it as a Battlesnake server, and give its address',
    );
  if (kind === 'python')
    return PythonBot.load(config.python as string, location, (pid) =>
      progress.setPid(entrant, pid),
    );
  const bot = await importDefault(location);
  if (typeof bot === 'function') return bot as AsyncBot;
  throw new BadAnswer('nonsense', 'its default export must be (game, player) => ({ next })');
}

async function load(entrant: number): Promise<Loaded> {
  // What a file draws while it loads is the same on every thread.
  seedMathRandom(0);
  const bot = await importBot(entrant);
  const isBattlesnake = bot instanceof URL || (bot instanceof PythonBot && bot.isBattlesnake);
  if (isBattlesnake) checkCanShow(createGame(config.rules));
  bots.set(entrant, bot);
  return { isBattlesnake };
}

async function play(job: Job): Promise<Played> {
  seedMathRandom(job.seed);
  const { outcome, record } = await playGame(config, bots, job, progress);
  return { ...outcome, record: config.keepsRecords ? packRecord(record) : undefined };
}

const reply = (message: Reply): void => parentPort?.postMessage(message);

// Called or thrown from a bot's timer, these two would end the thread during another bot's move.
process.exit = (code) => {
  throw new Error(`it called process.exit(${code ?? ''})`);
};
const strayErrors = new Set<string>();
process.on('uncaughtException', (error) => {
  const text = describeThrown(error);
  if (!strayErrors.has(text))
    console.error(printable(`warning: a bot threw outside its move: ${text}`));
  strayErrors.add(text);
});

parentPort?.on('message', async (request: Request) => {
  try {
    reply({ value: await ('load' in request ? load(request.load) : play(request.play)) });
  } catch (error) {
    const isOfMode = error instanceof ModeError;
    const text = error instanceof BadAnswer || isOfMode ? error.message : describeThrown(error);
    reply({ error: text.replace(/\s+/g, ' ').trim(), isOfMode });
  }
});
reply({ value: 'ready' });

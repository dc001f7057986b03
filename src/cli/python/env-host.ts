// The process behind `snake_arcade.py`. It answers each message on its input with one on its output.
// A message is a letter, the length of the rest as 4 bytes, and the rest: JSON, or a step's arrays.
import { Console } from 'node:console';
import { readSync, writeFileSync } from 'node:fs';
import { type BotName, botsByName } from '../../bots/by-name.js';
import { checkOneOf, directions, OptionError } from '../../engine/index.js';
import {
  cellCodes,
  createEnv,
  type Env,
  type EnvOptions,
  planeNames,
  type Step,
} from '../../env/index.js';
import { writeReplay } from '../../formats/replay.js';
import { importModes } from '../modules.js';

const HEADER_BYTES = 5;

/** The widest numbers come first, so that each array is aligned. */
const arrayNames = [
  ...['scores', 'rewards', 'observations'],
  ...['terminated', 'truncated', 'masks', 'acted', 'headings'],
] as (keyof Step)[];

/** Exits once Python has gone. */
function read(length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  for (let got = 0; got < length; ) {
    const more = readSync(0, bytes, got, length - got, null);
    if (more === 0) process.exit();
    got += more;
  }
  return bytes;
}

function send(letter: string, parts: readonly Uint8Array[]): void {
  const message = Buffer.concat([Buffer.alloc(HEADER_BYTES, letter), ...parts]);
  message.writeUInt32LE(message.length - HEADER_BYTES, 1);
  writeFileSync(1, message);
}

const sendJson = (letter: string, data: unknown): void =>
  send(letter, [Buffer.from(JSON.stringify(data))]);

function sendStep(step: Step): void {
  const parts = arrayNames.map((name) => new Uint8Array(step[name].buffer));
  send('K', parts);
}

/** Bots come by their names, and modes by their files. */
interface Request extends Omit<EnvOptions, 'opponents'> {
  readonly opponents: readonly string[];
  readonly modes: readonly string[];
}

async function open({ modes, opponents, options, ...rest }: Request): Promise<Env> {
  const botNames = Object.keys(botsByName) as BotName[];
  const env = createEnv({
    ...rest,
    options: modes.length > 0 ? { ...options, modes: await importModes(modes) } : options,
    opponents: opponents.map((name) => botsByName[checkOneOf('an opponent', name, botNames)]),
  });
  const { agents, shape, high } = env;
  const { items = [] } = rest;
  const itemCodes = Object.fromEntries(
    items.map((kind, index) => [kind, cellCodes.item + 1 + index]),
  );
  const names = {
    cellCodes: { ...cellCodes, ...itemCodes },
    planeNames: [...planeNames, ...items],
  };
  sendJson('K', { agents, shape, high, arrayNames, directions, ...names });
  return env;
}

// What a mode prints must not get among the messages, and Ctrl+C is for Python to answer.
globalThis.console = new Console(process.stderr);
process.on('SIGINT', () => {});

let env!: Env;
for (;;) {
  const header = read(HEADER_BYTES);
  const letter = String.fromCharCode(header[0]);
  const content = read(header.readUInt32LE(1));
  try {
    const data = letter === 'S' ? undefined : JSON.parse(content.toString());
    if (letter === 'S') sendStep(env.step(content));
    else if (letter === 'R') sendStep(env.reset(data ?? undefined));
    else if (letter === 'W') sendJson('K', writeReplay(env.record(data)));
    else env = await open(data);
  } catch (error) {
    sendJson(error instanceof OptionError ? 'V' : 'E', (error as Error).message);
  }
}

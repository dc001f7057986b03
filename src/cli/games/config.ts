// Turns the options that `bench` and `tournament` share into a run's config.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { botsByName } from '../../bots/by-name.js';
import {
  createGame,
  type GameOptions,
  type PresetName,
  resolveRules,
  withModes,
} from '../../engine/index.js';
import { checkCanShow } from '../battlesnake/request.js';
import { importModes } from '../modules.js';
import type { Entrant, RunConfig } from './job.js';

const MODULE_TIMEOUT_SECONDS = 5;
/** As in Battlesnake's own games. */
const HTTP_TIMEOUT_SECONDS = 0.5;

export interface RunOptions {
  readonly games: number;
  readonly seed: number;
  readonly size?: { width: number; height: number };
  readonly preset?: PresetName;
  readonly options?: GameOptions;
  /** Files. */
  readonly mode?: readonly string[];
  readonly jobs: number;
  readonly timeout?: number;
  readonly json?: boolean;
}

function locate(name: string): Entrant {
  if (Object.hasOwn(botsByName, name)) return { name, kind: 'builtIn', source: name };
  if (/^https?:\/\//i.test(name) && URL.canParse(name))
    return { name, kind: 'battlesnake', source: name };
  const isFile = statSync(name, { throwIfNoEntry: false })?.isFile();
  if (isFile && /\.([cm]?[jt]s|[jt]sx)$/.test(name))
    return { name, kind: 'file', source: resolve(name) };
  throw new Error(
    isFile
      ? `"${name}" is neither JavaScript nor TypeScript. Start it as a Battlesnake server, and give its address, such as http://127.0.0.1:8000`
      : `"${name}" is neither a file nor one of ${Object.keys(botsByName).join(', ')}, nor an address such as http://127.0.0.1:8000`,
  );
}

/** `defaults` are the command's own rules, which the user's options override. */
export async function configFor(
  bots: readonly string[],
  defaults: GameOptions,
  { size, options, timeout, mode: modeFiles = [] }: RunOptions,
  keepsRecords: boolean,
): Promise<RunConfig> {
  const entrants = bots.map(locate);
  const modes = await importModes(modeFiles);
  const rules = resolveRules(withModes({ ...defaults, ...size, modes, ...options }, modes));
  const game = createGame(rules);
  if (entrants.some(({ kind }) => kind === 'battlesnake')) checkCanShow(game);
  return {
    rules,
    modeFiles,
    entrants,
    moduleTimeoutMs: Math.round(1000 * (timeout ?? MODULE_TIMEOUT_SECONDS)),
    httpTimeoutMs: Math.round(1000 * (timeout ?? HTTP_TIMEOUT_SECONDS)),
    keepsRecords,
  };
}

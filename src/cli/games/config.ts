// Turns the options that `bench`, `tournament` and `watch` share into a run's config.
import {
  createGame,
  type GameOptions,
  type PresetName,
  resolveRules,
  withModes,
} from '../../engine/index.js';
import { checkCanShow } from '../battlesnake/request.js';
import { importModes } from '../modules.js';
import { findPython } from '../python/find-python.js';
import type { Entrant } from './entrants.js';
import type { RunConfig } from './messages.js';

const FILE_TIMEOUT_SECONDS = 5;
/** As in Battlesnake's own games. */
const HTTP_TIMEOUT_SECONDS = 0.5;

export interface GameSetup {
  readonly seed: number;
  readonly size?: { width: number; height: number };
  readonly preset?: PresetName;
  readonly options?: GameOptions;
  /** Files. */
  readonly mode?: readonly string[];
  readonly timeout?: number;
}

export interface RunOptions extends GameSetup {
  readonly games: number;
  readonly jobs: number;
  readonly json?: boolean;
}

/** `defaults` are the command's own rules, which the user's options override. */
export async function configFor(
  entrants: readonly Entrant[],
  defaults: GameOptions,
  { size, options, timeout, mode: modeFiles = [] }: GameSetup,
  keepsRecords: boolean,
): Promise<RunConfig> {
  const modes = await importModes(modeFiles);
  const rules = resolveRules(withModes({ ...defaults, ...size, modes, ...options }, modes));
  const game = createGame(rules);
  if (entrants.some(({ kind }) => kind === 'server')) checkCanShow(game);
  return {
    rules,
    modeFiles,
    entrants,
    python: entrants.some(({ kind }) => kind === 'python') ? findPython() : undefined,
    fileTimeoutMs: Math.round(1000 * (timeout ?? FILE_TIMEOUT_SECONDS)),
    httpTimeoutMs: Math.round(1000 * (timeout ?? HTTP_TIMEOUT_SECONDS)),
    keepsRecords,
  };
}

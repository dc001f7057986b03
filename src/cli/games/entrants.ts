// What a bot's name on the command line stands for.
import { readdirSync, type Stats, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { botsByName } from '../../bots/by-name.js';
import { askDetails } from '../battlesnake/answers.js';
import { isAddress } from '../battlesnake/http.js';

const MAX_TOLD_NAME_LENGTH = 40;
/** Longer than a move's time, since a server may have to wake up. */
const NAME_TIMEOUT_MS = 2000;

export interface Entrant {
  /** What it is shown as. */
  readonly name: string;
  /** As it was typed, with no `name=`. */
  readonly source: string;
  readonly kind: 'builtIn' | 'module' | 'python' | 'server' | 'otherFile';
  /** Its built-in name, its file's full path, or its address. */
  readonly location: string;
}

const MODULE = /\.([cm]?[jt]s|[jt]sx)$/;
const PYTHON = /\.py$/i;

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** A folder stands for the bots' files in it. */
export function withFolderOpened(argument: string): string[] {
  if (Object.hasOwn(botsByName, argument) || !statOf(argument)?.isDirectory()) return [argument];
  const names = readdirSync(argument).filter((name) => MODULE.test(name) || PYTHON.test(name));
  // macOS leaves a `._name` beside each file on a memory stick.
  return names.filter((name) => !name.startsWith('.')).map((name) => join(argument, name));
}

function find(name: string, source: string): Entrant | undefined {
  if (Object.hasOwn(botsByName, source)) return { name, source, kind: 'builtIn', location: source };
  if (isAddress(source)) return { name, source, kind: 'server', location: source };
  if (!statOf(source)?.isFile()) return undefined;
  const location = resolve(source);
  if (MODULE.test(source)) return { name, source, kind: 'module', location };
  return { name, source, kind: PYTHON.test(source) ? 'python' : 'otherFile', location };
}

/** Takes a built-in name, a file or an address, or any of them after `name=`. */
export function locate(argument: string): Entrant {
  const [, name = argument, source = argument] = /^([^=]+)=(.+)$/s.exec(argument) ?? [];
  const entrant = find(argument, argument) ?? find(name, source);
  if (entrant) return entrant;
  throw new Error(
    `"${source}" is neither a file nor one of ${Object.keys(botsByName).join(', ')}, nor an address such as http://127.0.0.1:8000`,
  );
}

/** A server that was given no name is asked for its own. Its host tells two of one author apart. */
export async function withToldName(entrant: Entrant): Promise<Entrant> {
  if (entrant.kind !== 'server' || entrant.name !== entrant.source) return entrant;
  const url = new URL(entrant.location);
  // One that does not answer has its faults in the games.
  const details = await askDetails(url, NAME_TIMEOUT_MS).catch(() => undefined);
  const told = [...(details?.name.trim() || details?.author.trim() || '')];
  if (told.length === 0) return entrant;
  const place = url.host + url.pathname.replace(/\/$/, '');
  return { ...entrant, name: `${told.slice(0, MAX_TOLD_NAME_LENGTH).join('')} (${place})` };
}

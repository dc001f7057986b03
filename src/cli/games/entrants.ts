// What a bot's name on the command line stands for.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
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
  readonly kind: 'builtIn' | 'module' | 'python' | 'server';
  /** Its built-in name, its file's full path, or its address. */
  readonly location: string;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function find(name: string, source: string): Entrant | undefined {
  if (Object.hasOwn(botsByName, source)) return { name, source, kind: 'builtIn', location: source };
  if (isAddress(source)) return { name, source, kind: 'server', location: source };
  if (!isFile(source)) return undefined;
  const location = resolve(source);
  if (/\.([cm]?[jt]s|[jt]sx)$/.test(source)) return { name, source, kind: 'module', location };
  if (/\.py$/i.test(source)) return { name, source, kind: 'python', location };
  throw new Error(
    `"${source}" is not JavaScript, TypeScript or Python. Start it as a Battlesnake server, and give its address, such as http://127.0.0.1:8000`,
  );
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

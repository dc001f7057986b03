// Errors, in the player's language.
import { FormatError } from '../formats/document.js';
import { fill } from '../text/index.js';
import type { Message, Site } from './context.js';
import type { BadParameter } from './settings.js';

/** Says what kind of fault it is, and then exactly where. */
export function errorMessage(error: unknown): Message {
  const fault = error instanceof FormatError ? error.fault : 'damaged';
  return (text) => `${text[fault]} (${(error as Error).message})`;
}

export function badParameterMessage({ name, value, allowed }: BadParameter): Message {
  const values = { name, value: value.slice(0, 40), allowed: allowed?.join(', ') ?? '' };
  return (text) => fill(allowed ? text.badLink : text.badSeed, values);
}

/** For code that loads when it is first used. A failure is told to the player, and gives `undefined`. */
export function loadOrNotify<T>(site: Site, loading: Promise<T>): Promise<T | undefined> {
  return loading.catch(() => {
    site.notify((text) => text.cannotLoad);
    return undefined;
  });
}

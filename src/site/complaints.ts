import { FormatError } from '../formats/document.js';
import { fill } from '../text/index.js';
import { allTexts } from './all-texts.js';
import { notify } from './notice.js';

/** Says in the player's language what kind of fault it is, and then exactly where. */
export function complain(error: unknown): void {
  const fault = error instanceof FormatError ? error.fault : 'damaged';
  notify(() => `${allTexts()[fault]} (${(error as Error).message})`);
}

/** For a value after `?` in the address. Only the seed has no list of `allowed` ones. */
export function complainOfQuery(name: string, value: string, allowed?: string[]): void {
  const blanks = { name, value: value.slice(0, 40), allowed: allowed?.join(', ') ?? '' };
  notify(() => fill(allTexts()[allowed ? 'badLink' : 'badSeed'], blanks));
}

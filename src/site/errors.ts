// Errors, in the player's language.
import { OptionError } from '../engine/index.js';
import { FormatError } from '../formats/errors.js';
import { fill } from '../text/index.js';
import type { BadParameter } from './blend-link.js';
import type { Message, Site, Texts } from './context.js';

/** An address that leads nowhere. */
export class AddressError extends Error {
  readonly describe: Message;

  constructor(
    name:
      | 'unknownAddress'
      | 'badDate'
      | 'wrongGhost'
      | 'privateAddress'
      | 'nothingWatched'
      | 'noServer',
    value = '',
  ) {
    super(name);
    this.describe = (text) => fill(text[name], { value: value.slice(0, 40) });
  }
}

/** Says what is wrong and where. */
export function errorMessage(error: unknown): Message {
  if (error instanceof AddressError) return error.describe;
  if (error instanceof FormatError) return (text) => describeFormatError(error, text);
  console.error(error);
  return (text) => text.unexpected;
}

function describeFormatError(
  { code, field = '', max = 0, cause }: FormatError,
  text: Texts,
): string {
  const detail = cause instanceof OptionError ? describeOptionError(cause, text) : '';
  return fill(text[`${code}Error`], { field, max, megabytes: max / 1e6, detail });
}

export function describePlace(cell: { x: number; y: number } | undefined, text: Texts): string {
  return cell ? fill(text.place, { row: cell.y + 1, column: cell.x + 1 }) : '';
}

export function describeOptionError(error: OptionError, text: Texts): string {
  const { code, option, cell, value = '', allowed = [], min = 0, max = 0 } = error;
  const values = { option, value, min, max, allowed: allowed.join(', ') };
  return describePlace(cell, text) + fill(text[code], values);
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

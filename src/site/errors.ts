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
      | 'privateProgram'
      | 'nothingWatched'
      | 'noServer',
    value = '',
  ) {
    super(name);
    this.describe = (text) => fill(text[name], { value: value.slice(0, 40) });
  }
}

/** The player has stopped long work, or has left it. */
export class Cancelled extends Error {}

/** Says what is wrong and where. */
export function errorMessage(error: unknown): Message {
  if (error instanceof Cancelled) return (text) => text.cancelled;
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

/** Far more than anyone mistypes. A longer list would cover the game. */
const MAX_BAD_PARAMETERS = 12;
/** So would the names of all the modes. */
const MAX_CHOICES = 8;

function describeInFull({ name, value, allowed, clash }: BadParameter, text: Texts): string {
  if (clash) return fill(text.linkClash, { name: text[clash.mode], other: text[clash.other] });
  const values = { name, value: value.slice(0, 40), allowed: allowed?.join(', ') ?? '' };
  return fill(allowed ? text.badLink : text.badSeed, values);
}

function describeBriefly({ name, value, clash }: BadParameter, text: Texts): string {
  return clash
    ? fill(text.clashingLinkPart, { name: text[clash.mode], other: text[clash.other] })
    : fill(text.badLinkPart, { name, value: value.slice(0, 20) });
}

/** One bad value is explained, and several are listed. */
export function badLinkMessage(bad: readonly BadParameter[]): Message {
  return (text) => {
    const all = [...new Set(bad.map((one) => describeBriefly(one, text)))];
    if (all.length === 1 && (bad[0].allowed?.length ?? 0) <= MAX_CHOICES)
      return describeInFull(bad[0], text);
    const parts = all.slice(0, MAX_BAD_PARAMETERS);
    const count = all.length - parts.length;
    if (count > 0) parts.push(fill(text.moreLinkParts, { count }));
    return fill(text.badLinkParts, { parts: parts.join(text.listComma) });
  };
}

/** For code that loads when it is first used. A failure is told to the player, and gives `undefined`. */
export function loadOrNotify<T>(site: Site, loading: Promise<T>): Promise<T | undefined> {
  return loading.catch(() => {
    site.notify((text) => text.cannotLoad);
    return undefined;
  });
}

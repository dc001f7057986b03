import { FormatError, parseJson, refuseOver } from './document.js';

/** For a level or a replay: as a file, or as what a link inflates to. */
export const MAX_BYTES = 4_000_000;

export function decodeText(bytes: Uint8Array | ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new FormatError('damaged', 'this is not UTF-8 text: save it again as UTF-8');
  }
}

/** Parses a file's text, and lets data through. */
export function dataOf(source: unknown): unknown {
  if (typeof source !== 'string') return source;
  refuseOver(MAX_BYTES, source.length);
  return parseJson(source);
}

/** Lists one item a line, so that a map in a file looks like its board. */
export function prettyJson(data: object): string {
  const text = `${JSON.stringify(data, null, 2)}\n`;
  refuseOver(MAX_BYTES, text.length);
  return text;
}

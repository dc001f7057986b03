// The two answers of a Battlesnake bot that count.
import * as v from 'valibot';
import { directions } from '../../engine/index.js';
import { BadAnswer } from '../games/failure.js';
import { send } from './http.js';

const QUOTED_LENGTH = 80;

export const defaultCustomizations = { color: '#888888', head: 'default', tail: 'default' };

const textOr = (fallback: string) => v.fallback(v.string(), fallback);
const detailsSchema = v.object({
  color: textOr(defaultCustomizations.color),
  head: textOr(defaultCustomizations.head),
  tail: textOr(defaultCustomizations.tail),
  name: textOr(''),
  author: textOr(''),
});
const moveSchema = v.object({ move: v.picklist(directions), shout: textOr('') });

/** Battlesnake's own command is in Go, which reads a JSON key in any case. */
const anyCaseJson = v.pipe(
  v.string(),
  v.parseJson(),
  v.record(v.string(), v.unknown()),
  v.transform((data) =>
    Object.fromEntries(Object.entries(data).map(([key, value]) => [key.toLowerCase(), value])),
  ),
);

function parseAnswer<T>(
  schema: v.GenericSchema<Record<string, unknown>, T>,
  text: string,
  expected: string,
): T {
  const parsed = v.safeParse(v.pipe(anyCaseJson, schema), text);
  if (parsed.success) return parsed.output;
  const quoted = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  throw new BadAnswer('wrong', `${expected}, but answered ${quoted || 'nothing'}`);
}

export async function askDetails(url: URL, timeoutMs: number) {
  const expected = `GET ${url.pathname} must answer {"apiversion":"1"}`;
  return parseAnswer(detailsSchema, await send(url, timeoutMs), expected);
}

export async function askMove(url: URL, timeoutMs: number, body: string) {
  const expected = `POST ${url.pathname} must answer a move such as {"move":"up"}`;
  return parseAnswer(moveSchema, await send(url, timeoutMs, body), expected);
}

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Rules } from '../engine/index.js';
import { count } from '../formats/document.js';

/** Short enough for a key, however large the data. Stored keys depend on it. */
export function hashOf(data: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(data)))).slice(0, 16);
}

const knownRules = new WeakMap<Rules, string>();

/** Equal for equal rules, if both came from `resolveRules`. Fixes do not count, so that scores carry over. */
export function idOfRules(rules: Rules): string {
  const id = knownRules.get(rules) ?? hashOf({ ...rules, fixes: undefined });
  knownRules.set(rules, id);
  return id;
}

export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

/** Milliseconds since 1970. */
export const timeSchema = v.pipe(count, v.maxValue(8.64e15));

// Part of the replay format: a change here changes every stored game. Golden tests pin it.

import { checkInteger } from './errors.js';

const RANGE = 2 ** 32;

/** Scrambles 32 bits one to one, by MurmurHash3's finalizer. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/**
 * A number below `limit` that depends only on the arguments, so streams never disturb each other.
 * As `attempt` counts up, every number comes, so a search by trial always ends.
 */
export function randomInt(seed: number, stream: number, attempt: number, limit: number): number {
  const key = scramble(scramble(scramble(seed) + Math.floor(seed / RANGE)) + stream);
  return Math.floor((scramble(key + Math.imul(attempt + 1, 0x9e3779b9)) * limit) / RANGE);
}

/**
 * `randomInt` folds a seed into 32 bits. This gives each stream 32 of its own, mixed from both halves
 * of the seed in turn, so that what one stream has shown tells nothing of the next.
 */
export function seedOfStream(seed: number, stream: number): number {
  const high = Math.floor(seed / RANGE);
  let bits = stream;
  for (let round = 0; round < 4; round++) bits = scramble(scramble((bits + round) ^ seed) + high);
  return bits;
}

/**
 * Sees each random number that a game uses, and returns the one that counts. A server notes them,
 * and a client puts them in, so the client makes the same moves without the seed.
 */
export type Dice = (roll: number) => number;

/** Where a mode's own streams begin. They are far from those of food, and of any other name. */
export function streamsOf(name: string): number {
  let bits = 0;
  for (let index = 0; index < name.length; index++) bits = scramble(bits + name.charCodeAt(index));
  return bits;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * RANGE);
}

export function checkSeed(seed: unknown): number {
  return checkInteger('seed', seed, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}

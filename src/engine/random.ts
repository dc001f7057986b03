// Part of the replay format: a change here changes every stored game. Golden tests pin it.

const RANGE = 2 ** 32;

/** Scrambles 32 bits one to one, by MurmurHash3's finalizer. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/**
 * A number below `limit` that depends only on the arguments, so no draw disturbs another.
 * As `attempt` counts up, every number comes, so a search by trial always ends.
 */
export function draw(seed: number, stream: number, attempt: number, limit: number): number {
  const key = scramble(scramble(scramble(seed) + Math.floor(seed / RANGE)) + stream);
  return Math.floor((scramble(key + Math.imul(attempt + 1, 0x9e3779b9)) * limit) / RANGE);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * RANGE);
}

const MULTIPLIER = 48_271;
const MODULUS = 2_147_483_647;

/**
 * Returns a seeded replacement for `Math.random` (the Lehmer generator MINSTD).
 * Bots seed it with their player number, so that a game can be repeated.
 */
export function createRandom(seed: number): () => number {
  let state = 20_270_101 + seed * 7919;
  return () => {
    state = (state * MULTIPLIER) % MODULUS;
    return state / MODULUS;
  };
}

/** For a thread that runs other people's bots, so that one that uses `Math.random` plays the same game anywhere. */
export function seedMathRandom(seed: number): void {
  Math.random = createRandom(seed);
}

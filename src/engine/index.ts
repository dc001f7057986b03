// What the other folders use: the public names, and a few more.
export { oneOf, refuse } from './checks.js';
export { offsets } from './geometry.js';
export * from './public.js';
export { randomSeed } from './random.js';
export { difficulties } from './speed.js';

// What the other folders use: the public names, and a few more.
export { checkInteger, checkName, checkOneOf, throwInvalid } from './errors.js';
export { offsets } from './geometry.js';
export { hasObstacles } from './map.js';
export { withoutOnePlayerModes } from './modes/index.js';
export * from './public.js';
export { randomSeed } from './random.js';
export { difficulties } from './speed.js';
export { ReadOnlyGame } from './view.js';

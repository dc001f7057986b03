// What the other folders use: the public names, and a few more.
export {
  checkInteger,
  checkList,
  checkName,
  checkObject,
  checkOneOf,
  throwInvalid,
} from './errors.js';
export { createGameWith, stepMetered, stepWith } from './game.js';
export { offsets } from './geometry.js';
export { hasObstacles, parseMap } from './map.js';
export {
  builtInNames,
  builtInPieces,
  checkModes,
  findClash,
  fixNames,
  matchMode,
  piecesWith,
  withModes,
  withoutOnePlayerModes,
} from './mode-options.js';
export { builtInModes } from './modes/index.js';
export * from './public.js';
export { type Dice, randomInt, randomSeed } from './random.js';
export { reachOf } from './reach.js';
export { difficulties, timeFactors } from './speed.js';
export { crashes, reservedCauses } from './types.js';
export { ReadOnlyGame } from './view.js';
export { type Meter, WORK, WorkCount } from './work.js';

// What the other folders use: the public names, and a few more.
export { FOOD, type Grid, PORTAL, SNAKE, WALL } from './board.js';
export {
  checkFields,
  checkInteger,
  checkList,
  checkName,
  checkNumber,
  checkObject,
  checkOneOf,
  throwInvalid,
} from './errors.js';
export { MAX_FEW_PLAYERS } from './fair-starts.js';
export {
  createGameWith,
  gameMakerFor,
  gridOf,
  type IndexedGame,
  stepMetered,
  stepWith,
} from './game.js';
export { clamp, offsets, oppositeIndex, stepsBetween } from './geometry.js';
export { hasObstacles, parseMap } from './map.js';
export {
  builtInNames,
  builtInPieces,
  checkModes,
  findClash,
  fixNames,
  matchMode,
  piecesWith,
  respawnsIn,
  withModes,
  withoutOnePlayerModes,
} from './mode-options.js';
export { leaderOf } from './modes/arena.js';
export { builtInModes } from './modes/index.js';
export * from './public.js';
export { checkSeed, type Dice, randomInt, randomSeed, streamsOf } from './random.js';
export { reachOf } from './reach.js';
export { MAX_PLAYERS } from './rules.js';
export { difficulties, timeFactors } from './speed.js';
export { actionNames, crashes, reservedCauses } from './types.js';
export { ReadOnlyGame } from './view.js';
export { type Meter, WORK, WorkCount } from './work.js';

// What the other folders use: the public names, and a few more.
export { checkInteger, checkName, checkObject, checkOneOf, throwInvalid } from './errors.js';
export { createGameWith, stepWith } from './game.js';
export { offsets } from './geometry.js';
export { hasObstacles, parseMap, pieceSigns } from './map.js';
export type { Arrow } from './modes/arrows.js';
export type { CratedFood } from './modes/crates.js';
export type { FlyingFood } from './modes/flying.js';
export { findClash, withoutOnePlayerModes } from './modes/index.js';
export type { Key, LockedFood } from './modes/locks.js';
export { MAGNET_REACH } from './modes/magnet.js';
export { blastCells } from './modes/mines.js';
export type { ShieldedFood } from './modes/shields.js';
export type { PairedFood } from './modes/warp.js';
export * from './public.js';
export { type Dice, randomInt, randomSeed } from './random.js';
export { difficulties, timeFactors } from './speed.js';
export { crashes, obstacles } from './types.js';
export { ReadOnlyGame } from './view.js';

// What `import from 'snake-arcade'` gives.
export { OptionError, type OptionErrorCode } from './errors.js';
export { createGame, restoreGame } from './game.js';
export { type Cell, type Direction, directions, opposite, type Pose } from './geometry.js';
export type { FoodKind } from './modes/food-kinds.js';
export { type ModeName, modeNames } from './modes/index.js';
export type { Difficulty, MapPiece, PresetName, SpeedStage, Start } from './options.js';
export { gardenFence, presetNames, presets } from './presets.js';
export { type GameOptions, type Rules, resolveRules } from './rules.js';
export type {
  AsyncBot,
  Bonus,
  Bot,
  Condition,
  Content,
  Controller,
  Crash,
  CrashEvent,
  EatEvent,
  EndReason,
  Game,
  GameEvent,
  GameView,
  Item,
  MomentEvent,
  Obstacle,
  Pilot,
  Segment,
  Snake,
  Snapshot,
  Status,
} from './types.js';

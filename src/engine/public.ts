// What `import from 'snake-arcade'` gives.
export { OptionError, type OptionErrorCode } from './errors.js';
export { createGame, type RestoreOptions, restoreGame } from './game.js';
export { type Cell, type Direction, directions, opposite, type Pose } from './geometry.js';
export {
  type Aim,
  defineMode,
  type Fix,
  type Mode,
  type ModeDefinition,
  ModeError,
  type PieceRule,
} from './mode.js';
export type { ModeGame, ModeSnake } from './mode-game.js';
export { type ModeName, modeNames } from './mode-options.js';
export type { FoodKind } from './modes/food-kinds.js';
export type { Difficulty, MapPiece, PresetName, SpeedStage, Start } from './options.js';
export { gardenFence, presetNames, presets } from './presets.js';
export { streamsOf } from './random.js';
export { type GameOptions, type Rules, resolveRules } from './rules.js';
export type {
  ActionName,
  AsyncBot,
  Bonus,
  Bot,
  BotAdvice,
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
  Mark,
  MomentEvent,
  Obstacle,
  Pilot,
  Segment,
  Snake,
  Snapshot,
  Status,
  Threat,
  Ways,
} from './types.js';

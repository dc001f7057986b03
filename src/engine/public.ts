// What `import from 'snake-arcade'` gives.
export type { Bot, Pilot } from './bots.js';
export { OptionError } from './checks.js';
export type { Bonus, Content, Crash, Game, GameView, Snake, Status } from './faces.js';
export { createGame } from './game.js';
export { type Cell, type Direction, directions, opposite, type Pose } from './geometry.js';
export type { Difficulty, GameOptions, Rules, SpeedStage } from './options.js';
export {
  gardenFence,
  type PresetName,
  presetNames,
  presets,
} from './presets.js';
export { resolveRules } from './rules.js';

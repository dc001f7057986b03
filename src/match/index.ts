export { BotError, type Controller, type ControllerFactory, createController } from './bot-seat.js';
export { Match, matchRules, type Standings } from './match.js';
export {
  checkRecord,
  endingOf,
  type GameRecord,
  gameOf,
  newRecord,
  Playback,
  recordUpTo,
  type Turn,
} from './record.js';

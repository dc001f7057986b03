export { BotError, BotSeat, createController, isPromise } from './bot-seat.js';
export { findNearMiss, type NearMissEvent, Streaks } from './highlights.js';
export { Match, matchRules, type Standings, WINS_IN_A_MATCH } from './match.js';
export {
  type Action,
  checkRecord,
  type GameRecord,
  gameOf,
  newRecord,
  Playback,
  recordUpTo,
  type Turn,
  withActions,
} from './record.js';
export { resumeBot } from './resume-bot.js';
export { Round } from './round.js';
export { type Split, type SplitMark, splitMarks, splitOfMove, splitsOf } from './splits.js';
export { type Key, type StampedTurn, TurnQueue } from './turn-queue.js';

export { type Clock, FrameLoop } from './clock.js';
export { type Phase, Play, type PlayEvent } from './play.js';
export { type GameRecord, gameOf, newRecord, Rerun, type Turn } from './record.js';

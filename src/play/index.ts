export { type Clock, FrameLoop } from './clock.js';
export { presetControls } from './controls.js';
export { endingOf } from './ending.js';
export { hasObstacles } from './obstacles.js';
export { type Phase, Play, type PlayEvent } from './play.js';
export { type GameRecord, gameOf, newRecord, Rerun, recordUpTo, type Turn } from './record.js';

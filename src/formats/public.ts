// What `import from 'snake-arcade/replay'` gives.
export { type GameRecord, type Split, splitsOf } from '../match/index.js';
export { FormatError } from './errors.js';
export { type ReadOptions, type Replay, readReplay, writeReplay } from './replay.js';

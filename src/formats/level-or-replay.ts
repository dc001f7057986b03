import { readFormat } from './document.js';
import { type Level, readLevel } from './level.js';
import { parseReplay, type Replay } from './replay.js';

/** What people send each other. The replay has not been played yet. */
export type LevelOrReplay = { level: Level } | { replay: Replay };

export function readLevelOrReplay(data: unknown): LevelOrReplay {
  return readFormat(data, ['level', 'replay']).name === 'level'
    ? { level: readLevel(data) }
    : { replay: parseReplay(data) };
}

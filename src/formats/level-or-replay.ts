import type { Mode } from '../engine/index.js';
import { readFormat } from './document.js';
import { type Level, readLevel } from './level.js';
import { parseReplay, type Replay } from './replay.js';

/** What people send each other. The replay has not been played yet. */
export type LevelOrReplay = { level: Level } | { replay: Replay };

export function readLevelOrReplay(data: unknown, modes?: readonly Mode[]): LevelOrReplay {
  return readFormat(data, ['level', 'replay']).name === 'level'
    ? { level: readLevel(data, modes) }
    : { replay: parseReplay(data, modes) };
}

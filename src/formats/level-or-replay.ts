import type { Game } from '../engine/index.js';
import { formatNameOf } from './document.js';
import { type Level, readLevel } from './level.js';
import { type Replay, readReplay } from './replay.js';

/** What people send each other. */
export type LevelOrReplay = { level: Level } | { replay: Replay & { game: Game } };

export function readLevelOrReplay(data: unknown): LevelOrReplay {
  return formatNameOf(data, ['level', 'replay']) === 'level'
    ? { level: readLevel(data) }
    : { replay: readReplay(data) };
}

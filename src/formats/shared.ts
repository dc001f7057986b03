import type { Game } from '../engine/index.js';
import { nameOf } from './document.js';
import { type Level, readLevel } from './level.js';
import { type Replay, readReplay } from './replay.js';

/** What people send each other. */
export type Shared = { level: Level } | { replay: Replay & { game: Game } };

export function readShared(data: unknown): Shared {
  return nameOf(data, ['level', 'replay']) === 'level'
    ? { level: readLevel(data) }
    : { replay: readReplay(data) };
}

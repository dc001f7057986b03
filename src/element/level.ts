import type { GameOptions } from '../engine/index.js';
import { drawStars, optionsOf, readLevel, starsFor } from '../formats/level.js';

export interface LoadedLevel {
  readonly options: GameOptions;
  /** The stars for a win in so many moves, as text. */
  award(moves: number): string;
}

export function loadLevel(text: string): LoadedLevel {
  const level = readLevel(text);
  return {
    options: optionsOf(level),
    award: (moves) => (level.stars ? drawStars(starsFor(level, moves)) : ''),
  };
}

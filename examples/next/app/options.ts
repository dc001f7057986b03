import type { GameOptions } from 'snake-arcade';

/** The page plays by these, and the server accepts no others. */
export const options: GameOptions = { width: 12, height: 12 };

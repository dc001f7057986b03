import type { GameView } from './faces.js';
import type { Cell, Direction } from './geometry.js';

/** Steers one snake. */
export interface Pilot {
  /** Asked once before each move. */
  next(): Direction;
  /** The cells that it means to go through, for those who watch. */
  plan?(): Cell[];
}

/** Called once a game, for one snake. It sees what a player sees. */
export type Bot = (game: GameView, player?: number) => Pilot;

import type { GameView } from '../engine/index.js';

/** All that the renderer reads of a game. Every game has it, and so can a drawing that cannot be played. */
export type DrawnGame = Pick<
  GameView,
  | 'width'
  | 'height'
  | 'edges'
  | 'portals'
  | 'openCells'
  | 'activeModes'
  | 'snakes'
  | 'food'
  | 'items'
  | 'conditions'
  | 'status'
  | 'winner'
  | 'moves'
  | 'tickMs'
  | 'at'
  | 'next'
  | 'isSafe'
>;

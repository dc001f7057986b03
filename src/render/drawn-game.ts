import { type GameView, MAX_FEW_PLAYERS } from '../engine/index.js';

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
> &
  Partial<Pick<GameView, 'respawns'>>;

/** Whether so much goes on that a player is shown their own part in it, and a ranking for the rest. */
export const isCrowd = ({ respawns, snakes }: Pick<DrawnGame, 'respawns' | 'snakes'>): boolean =>
  snakes.length > MAX_FEW_PLAYERS || (respawns === true && snakes.length > 1);

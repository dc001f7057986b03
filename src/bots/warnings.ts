// What the bots know of the `shrinking` mode. Tests check both numbers against the engine.
import type { GameView, Item } from '../engine/index.js';

/** A warning's `left` is a share of this many moves. */
const WARNING_MOVES = 32;

/** A cell this near to a head stays open, so a head may enter it this many moves late. */
export const GRACE_MOVES = 2;

/** The cells that are marked to close. It allocates, so call it once a move. */
export function warningsOf(game: GameView): Item[] {
  return game.items.filter(({ kind }) => kind === 'warning');
}

/** The moves until a marked cell closes, unless a snake is on it or near it. */
export function movesLeftOf({ left = 0 }: Item): number {
  return Math.round(left * WARNING_MOVES);
}

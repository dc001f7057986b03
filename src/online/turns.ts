// How a snake is steered from afar. The server does this, and a client foresees it.
import { type Direction, directions, type GameView } from '../engine/index.js';

/** A turn that a player has sent, and the game's `moves` when it is to be made. */
export interface StampedTurn {
  readonly move: number;
  readonly direction: Direction;
}

/** Takes the first turn off the list if it is due. One counts a move, so a late one counts on the next. */
export function takeTurn(turns: StampedTurn[], move: number): Direction | undefined {
  return turns.length > 0 && turns[0].move <= move ? turns.shift()?.direction : undefined;
}

export function straightIfSafe(game: GameView, player: number): Direction {
  const { facing } = game.snakes[player];
  return [facing, ...directions].find((way) => game.isSafe(way, player)) ?? facing;
}

import { type Direction, directions, type GameView } from '../engine/index.js';

/** What a client expects of a rival. */
export function straightIfSafe(game: GameView, player: number): Direction {
  const { facing } = game.snakes[player];
  return [facing, ...directions].find((way) => game.isSafe(way, player)) ?? facing;
}

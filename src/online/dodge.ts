import { type Direction, directions, type GameView } from '../engine/index.js';

/** The cheapest way to steer: what a client expects of a rival, and what a bot does when it has no time. */
export function straightIfSafe(game: GameView, player: number): Direction {
  const { facing } = game.snakes[player];
  return [facing, ...directions].find((way) => game.isSafe(way, player)) ?? facing;
}

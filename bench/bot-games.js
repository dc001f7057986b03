// Games between bots, for the benchmarks of the rivals.
import { createGame } from 'snake-arcade';

/** Far from the seeds that the bots were tuned on. */
export const FIRST_SEED = 50_000_000;

export const seeds = (count) => Array.from({ length: count }, (_, index) => FIRST_SEED + index);

export const mealsOf = ({ snakes }) => snakes.reduce((sum, { meals }) => sum + meals, 0);

/** The bots take the seats in turn. Returns the game, and the ms of each decision. */
export function play(options, bots, isDone) {
  const game = createGame(options);
  const pilots = game.snakes.map((_, player) => bots[player % bots.length](game, player));
  const times = [];
  while (game.status === 'playing' && !isDone(game)) {
    const answers = pilots.map((pilot, player) => {
      if (!game.snakes[player].alive) return undefined;
      const start = performance.now();
      const direction = pilot.next();
      times.push(performance.now() - start);
      return direction;
    });
    for (const [player, direction] of answers.entries())
      if (direction) game.turn(direction, player);
    game.step();
  }
  return { game, times };
}

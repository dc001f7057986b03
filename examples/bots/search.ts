// A search bot. It tries every line of a few moves on copies of the game, so it knows every mode
// without a line about any. Run it:  npx snake-arcade bench --bot examples/bots/search.ts
import type { Bot, Direction, Game, GameView } from 'snake-arcade';

const DEPTH = 5;
const WAYS: Direction[] = ['up', 'right', 'down', 'left'];

function distanceToFood({ food, snakes }: GameView, player: number): number {
  const { x, y } = snakes[player].head;
  return Math.min(99, ...food.map((cell) => Math.abs(cell.x - x) + Math.abs(cell.y - y)));
}

/** The best first move from here, and its worth. Rivals are taken to go straight on. */
function search(game: Game, player: number, depth: number): { way?: Direction; worth: number } {
  if (game.winner === player) return { worth: 1000 };
  if (game.status !== 'playing' || !game.snakes[player].alive) return { worth: -1000 };
  if (depth === 0) return { worth: 0 };

  let best: { way?: Direction; worth: number } = { worth: -1000 };
  for (const way of WAYS.filter((way) => game.isSafe(way, player))) {
    const copy = game.clone();
    copy.turn(way, player);
    copy.step();
    const meals = copy.snakes[player].meals - game.snakes[player].meals;
    const reward = meals > 0 ? 100 : -distanceToFood(copy, player) / 10;
    // What comes later counts for less, so it eats soon and dies late.
    const worth = reward + 0.7 * search(copy, player, depth - 1).worth;
    if (!best.way || worth > best.worth) best = { way, worth };
  }
  return best;
}

const bot: Bot = (game, player = 0) => ({
  // A fork has the real board, but its food to come is from the seed that we give it.
  next: () => search(game.fork(game.moves), player, DEPTH).way ?? game.snakes[player].heading,
});

export default bot;

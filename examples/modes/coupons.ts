// A coupon comes with every tenth food, and doubles points for ten seconds.
import { defineMode } from 'snake-arcade';

const DOUBLED_MS = 10_000;

export default defineMode({
  name: 'coupons',
  version: 1,
  // No snake's way is any different for it, so the autopilot can still fill the board.
  bots: { changes: 'nothing' },
  /** By player: the game time until which points are doubled. */
  state: (game) => ({ untilMs: game.snakes.map(() => 0) }),

  afterMeal(game, _snake, count) {
    if (count % 10 === 0) game.placeItem({ kind: 'coupon' });
  },

  afterStep(game, snake) {
    if (game.itemAt(snake.head)?.kind !== 'coupon') return;
    game.removeItem(snake.head);
    game.report('coupon', snake.head, snake);
    game.state.untilMs[snake.player] = game.elapsedMs + DOUBLED_MS;
  },

  points: (game, snake, points) =>
    game.elapsedMs <= game.state.untilMs[snake.player] ? points * 2 : points,

  conditions: (game) =>
    game.state.untilMs.flatMap((untilMs, player) => {
      const amount = untilMs - game.elapsedMs;
      return amount > 0 ? { player, kind: 'doubled', amount, left: amount / DOUBLED_MS } : [];
    }),
});

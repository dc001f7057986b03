// What the lessons about bots share: pieces of their programs, and the count of foods.
import type { GameView } from '../../engine/index.js';
import { type Judge, type Say, words } from './lesson.js';

export const WAYS = "const ways = ['up', 'down', 'left', 'right'];\n";

/** A whole bot, round the body of its `next`. */
export const botWith = (body: string, more = ''): string => `export default (game, player) => ({
  next() {
${body.replace(/^(?=.)/gm, '    ')}
  },${more}
});
`;

/** Picks the safe way with the least cost. `cost` declares that. */
export const cheapestWay = (say: Say, cost: string): string => `let best = me.heading;
let least = Infinity;
for (const way of ways) {
  if (!game.isSafe(way, player)) continue;
  const cell = game.next(me.head, way);
${cost.replace(/^(?=.)/gm, '  ')}
  // ${say('Keep the way that costs least.', '留下代价最小的方向。')}
  if (cost < least) {
    least = cost;
    best = way;
  }
}
return best;`;

export const eats =
  (foods: number) =>
  (game: GameView): Judge => ({
    afterMove: () => (game.snakes[0].meals >= foods ? 'passed' : undefined),
    shortfall() {
      const { moves, snakes } = game;
      const [{ meals, alive }] = snakes;
      return alive
        ? words(
            `After ${moves} moves it had eaten only ${meals} of ${foods}.`,
            `走了 ${moves} 步，只吃到 ${meals} 份食物，目标是 ${foods} 份。`,
          )
        : words(
            `It crashed on move ${moves}, having eaten ${meals} of ${foods}.`,
            `它在第 ${moves} 步撞上了，只吃到 ${meals} 份食物，目标是 ${foods} 份。`,
          );
    },
  });

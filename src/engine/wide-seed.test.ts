import { expect, test } from 'vitest';
import { createGame, restoreGame } from './index.js';

const foodOf = (options) =>
  createGame({ foodCount: 5, ...options })
    .food.map(({ x, y }) => [x, y].join())
    .join(' ');

test('two seeds that fold into the same 32 bits are different games only with wideSeed', () => {
  const twins = [2625, 246120 * 2 ** 32];
  const [one, other] = twins.map((seed) => foodOf({ seed }));
  expect(one).toEqual(other);
  // Replays of rooms depend on these.
  expect(twins.map((seed) => foodOf({ seed, wideSeed: true }))).toEqual([
    '2,12 16,10 15,9 19,4 12,2',
    '3,5 18,12 2,5 14,7 5,7',
  ]);
});

test('a snapshot keeps it', () => {
  const game = createGame({
    width: 30,
    height: 2,
    foodCount: 20,
    edges: 'wrap',
    seed: 2 ** 52 + 1,
    wideSeed: true,
  });
  const games = [game, restoreGame(JSON.parse(JSON.stringify(game.snapshot())))];
  for (const one of games) for (let move = 0; move < 20; move++) one.step();
  expect([games[1].food, game.snakes[0].meals > 2]).toEqual([game.food, true]);
});

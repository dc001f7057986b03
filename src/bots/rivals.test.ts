import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, directions } from '../engine/index.js';
import { anyOptionsWithModes } from '../engine/testing/arbitraries.js';
import { rivals } from './index.js';

function play(options, bots, { beforeTurn = () => {}, maxMoves = 1500 } = {}) {
  const game = createGame(options);
  const pilots = game.snakes.map((_, player) => bots[player % bots.length](game, player));
  while (game.status === 'playing' && game.moves < maxMoves) {
    const answers = pilots.map((pilot, player) => game.snakes[player].alive && pilot.next());
    for (const [player, direction] of answers.entries()) {
      if (!direction) continue;
      beforeTurn(game, direction, player);
      game.turn(direction, player);
    }
    game.step();
  }
  return game;
}

test.each([
  ['hard', 'baseline', 10, 9],
  ['hard', 'normal', 10, 8],
  ['normal', 'easy', 100, 75],
])('%s beats %s as either player', (strong, weak, games, minWins) => {
  let wins = 0;
  for (let index = 0; index < games; index++) {
    // Each seed is played twice, with the players swapped.
    const seed = Math.floor(index / 2);
    const strongPlayer = index % 2;
    const names = strongPlayer === 0 ? [strong, weak] : [weak, strong];
    const bots = names.map((name) => rivals[name]);
    if (play({ players: 2, seed }, bots).winner === strongPlayer) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(minWins);
});

test.each([
  { players: 2, seed: 4 },
  { players: 3, seed: 4 },
  { players: 4, seed: 4 },
  { players: 8, seed: 4 },
  // Both snakes get to the first food at once, and neither may take it until one gives way.
  { players: 2, seed: 26 },
  { players: 2, seed: 4, edges: 'wrap' },
])('hard bots keep eating in %o', (options) => {
  const game = play(options, [rivals.hard], { maxMoves: 150 });
  const meals = game.snakes.reduce((sum, snake) => sum + snake.meals, 0);
  expect(game.moves / meals).toBeLessThan(20);
});

test.each([
  ['a tail that its own meal holds back', 27, [rivals.hard, rivals.normal]],
  ['the tail of its opponent', 6, [rivals.baseline, rivals.hard]],
])('hard does not count on a way out over %s', (_, seed, bots) => {
  const game = play({ players: 2, seed }, bots, { maxMoves: 200 });
  expect(game.snakes[bots.indexOf(rivals.hard)].alive).toBe(true);
});

test('hard fetches a food that is too far away for its search to see', () => {
  const options = {
    players: 2,
    width: 100,
    height: 100,
    starts: [
      { x: 50, y: 50, heading: 'right' },
      { x: 50, y: 56, heading: 'right' },
    ],
    foodScript: [{ x: 2, y: 2 }],
    seed: 1,
  };
  expect(play(options, [rivals.hard], { maxMoves: 110 }).snakes[0].meals).toBe(1);
});

test('on any board and in the basic modes, normal and hard never crash at once while they have a choice', () => {
  fc.assert(
    fc.property(anyOptionsWithModes, (options) => {
      const beforeTurn = (game, direction, player) => {
        const hasChoice = directions.some((other) => game.isSafe(other, player));
        if (hasChoice && !game.isSafe(direction, player))
          throw new Error(`Player ${player} crashed although a safe move existed.`);
      };
      play(options, [rivals.hard, rivals.normal], { beforeTurn });
    }),
    { numRuns: 120 },
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, directions } from '../engine/index.js';
import { anyOptionsWithModes } from '../engine/testing/arbitraries.js';
import { rivals } from './index.js';

function play(options, bots, beforeTurn = () => {}) {
  const game = createGame(options);
  const pilots = game.snakes.map((_, player) => bots[player % bots.length](game, player));
  while (game.status === 'playing' && game.moves < 1500) {
    const answers = pilots.map((pilot, player) => game.snakes[player].alive && pilot.next());
    for (const [player, direction] of answers.entries()) {
      if (direction) beforeTurn(game, direction, player) ?? game.turn(direction, player);
    }
    game.step();
  }
  return game;
}

test.each([
  ['hard', 'baseline', 10, 9],
  ['hard', 'normal', 10, 8],
  ['normal', 'easy', 100, 75],
])('%s beats %s from both seats', (strong, weak, games, least) => {
  const wins = Array.from({ length: games }, (_, index) => {
    const bots = [rivals[strong], rivals[weak]];
    return (
      play({ players: 2, seed: index >> 1 }, index % 2 ? bots.reverse() : bots).winner === index % 2
    );
  });
  expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(least);
});

test('on any board and in any mode, normal and hard never crash at once while they have a choice', () => {
  fc.assert(
    fc.property(anyOptionsWithModes, (options) => {
      play(options, [rivals.hard, rivals.normal], (game, direction, player) => {
        const hasChoice = directions.some((other) => game.isSafe(other, player));
        if (hasChoice && !game.isSafe(direction, player))
          throw new Error(`A needless crash by ${player}.`);
      });
    }),
    { numRuns: 120 },
  );
});

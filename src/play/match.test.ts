import { expect, test } from 'vitest';
import { createGame } from '../engine/index.js';
import { culpritOf, Match } from './match.js';

function afterOneMove(rows, options) {
  const game = createGame({ map: rows.split(' '), startLength: 2, ...options });
  game.step();
  return game;
}

test('a match runs to three wins, counts a round once and a draw not at all, and then starts again', () => {
  const match = new Match(2);
  const [first, second, draw] = ['.>.. *..v ...#', '.>#. *... .>..', '.>.<. *....'].map(
    (rows) => () => afterOneMove(rows),
  );
  for (const round of [first(), second(), draw(), first(), first()])
    for (const _ of [1, 2]) match.follow(round);
  expect([match.wins, match.champion]).toEqual([[3, 1], 0]);
  match.follow(createGame({ players: 2 }));
  expect([match.wins, match.champion]).toEqual([[0, 0], undefined]);
});

test.each([
  ['a body', '.>... *.... ..... .>v.. .....', {}, 1, 2],
  ['a head', '.>... *.... .>.<.', {}, 1, 2],
  ['a solid tail that has moved on', '.>... *.... .>.>.', { tail: 'solid' }, 1, 2],
  ['a wall', '.>#.. *.... .>...', {}, 0, undefined],
])('who is to blame for a crash into %s', (_, rows, options, player, culprit) => {
  expect(culpritOf(afterOneMove(rows, options), player)).toBe(culprit);
});

import { expect, test } from 'vitest';
import { chooseHighlights } from './highlights.js';

/** The first seat wins. */
const game = (seats, scores, more) => ({
  seats,
  moves: 200,
  faults: [],
  players: scores.map((score, place) => ({ score, place })),
  ...more,
});

test('the final is the champion’s best win over the second, and the rest build up to the closest game', () => {
  const games = {
    lostFinal: game([1, 0], [30, 30]),
    dullFinal: game([0, 1], [1, 0]),
    final: game([0, 1], [9, 8]),
    close: game([2, 3], [20, 19]),
    sameBot: game([2, 4], [18, 18]),
    oneSided: game([4, 5], [40, 1]),
    forfeit: game([6, 7], [50, 50], { faults: [{}] }),
    withdrawn: game([6, 8], [50, 50]),
  };
  expect(chooseHighlights(Object.values(games), [0, 1, 2, 3, 4, 5, 6, 7])).toEqual({
    best: [games.oneSided, games.close],
    final: games.final,
  });
});

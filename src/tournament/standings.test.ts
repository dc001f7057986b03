import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../bots/random.js';
import { fitRatings } from './ratings.js';
import { schedule } from './schedule.js';
import { rank } from './standings.js';

const namesOf = (count) => Array.from({ length: count }, (_, index) => `bot ${index}`);

/** Games by the real schedule. With a large `spread` the better bot nearly always comes first. */
function gamesOf(bots, players, games, seed, spread) {
  const random = createRandom(seed);
  const skills = bots.map(() => spread * random());
  return schedule(bots.length, players, games, 1).map(({ seats }) =>
    seats.map((entrant) => ({
      bot: bots[entrant],
      place: Math.floor(skills[entrant] + 3 * random()),
    })),
  );
}

const luck = [fc.integer({ min: 1, max: 20 }), fc.nat(1e6), fc.constantFrom(0, 2, 10, 1000)];

test('first place alone is a win, a shared one a draw, and head to head goes by places', () => {
  const game = (bots, places) => [...bots].map((bot, seat) => ({ bot, place: places[seat] }));
  const games = [game('abc', [2, 0, 1]), game('cab', [0, 2, 0])];
  const { standings, headToHead } = rank(['a', 'b', 'c'], games);
  expect(standings).toMatchObject([
    { bot: 'b', wins: 1, draws: 1, losses: 0 },
    { bot: 'c', wins: 0, draws: 1, losses: 1 },
    { bot: 'a', wins: 0, draws: 0, losses: 2 },
  ]);
  expect(headToHead).toContainEqual({ bot: 'c', against: 'a', wins: 2, draws: 0, losses: 0 });
  expect(headToHead).toContainEqual({ bot: 'c', against: 'b', wins: 0, draws: 1, losses: 1 });
  const surer = rank(['a', 'b', 'c'], Array(20).fill(games).flat());
  expect(surer.standings[0].uncertainty).toBeLessThan(standings[0].uncertainty);
});

test('the order of the games and of the bots changes nothing', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 5 }), fc.nat(5), ...luck, (players, more, ...rest) => {
      const bots = namesOf(players + more);
      const games = gamesOf(bots, players, ...rest);
      const random = createRandom(games.length);
      const shuffled = (list) =>
        list
          .map((item) => ({ item, key: random() }))
          .sort((a, b) => a.key - b.key)
          .map(({ item }) => item);
      expect(rank(shuffled(bots), shuffled(games))).toEqual(rank(bots, games));
    }),
  );
});

test('in a round robin, more points give a higher rating, and the same points the same one', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 30 }), ...luck, (count, ...rest) => {
      const bots = namesOf(count);
      const { standings } = rank(bots, gamesOf(bots, 2, ...rest));
      const drops = (of) =>
        standings.slice(1).map((one, n) => Math.sign(of(standings[n]) - of(one)));
      const ofPoints = drops(({ wins, draws }) => wins + draws / 2);
      expect(ofPoints).not.toContain(-1);
      expect(drops(({ rating }) => rating)).toEqual(ofPoints);
      expect(standings.every(({ uncertainty }) => uncertainty > 0 && uncertainty < 600)).toBe(true);
    }),
  );
});

test('odds of ten to one are 400 points, with the binomial’s uncertainty', () => {
  const [better, worse] = fitRatings([
    [0, 10_000],
    [1000, 0],
  ]);
  expect([better.rating, worse.rating]).toEqual([expect.closeTo(1700, 0), expect.closeTo(1300, 0)]);
  const ofDifference = (400 / Math.LN10) * Math.sqrt(1 / 10_000 + 1 / 1000);
  expect(better.uncertainty).toBeCloseTo(ofDifference / 2, 1);
});

test.each([2, 4])(
  'with %i to a board, the ratings of equal bots scatter as their uncertainty says',
  (players) => {
    const bots = namesOf(8);
    const random = createRandom(players);
    const jobs = schedule(bots.length, players, 20, 1);
    const squares = Array.from({ length: 100 }).flatMap(() => {
      const games = jobs.map(({ seats }) => seats.map((n) => ({ bot: bots[n], place: random() })));
      return rank(bots, games).standings.map(
        ({ rating, uncertainty }) => ((rating - 1500) / uncertainty) ** 2,
      );
    });
    // Their mean has a standard error of 0.053.
    const mean = squares.reduce((sum, square) => sum + square) / squares.length;
    expect(Math.abs(mean - 1)).toBeLessThan(0.16);
  },
);

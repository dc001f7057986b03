import fc from 'fast-check';
import { expect, test } from 'vitest';
import { schedule } from './schedule.js';
import { rank } from './standings.js';

test('each two bots meet often enough, and each bot has every seat of a seed equally often', () => {
  const sizes = [fc.integer({ min: 2, max: 4 }), fc.nat(6), fc.integer({ min: 1, max: 12 })];
  fc.assert(
    fc.property(...sizes, (players, more, games) => {
      const entrants = players + more;
      const jobs = schedule(entrants, players, games, 5);
      expect(jobs.every(({ seats }) => new Set(seats).size === players)).toBe(true);
      for (let one = 0; one < entrants; one++) {
        const own = jobs.filter(({ seats }) => seats.includes(one));
        const seedsIn = (seat) =>
          own.filter(({ seats }) => seats[seat] === one).map(({ seed }) => seed);
        for (let seat = 1; seat < players; seat++) expect(seedsIn(seat)).toEqual(seedsIn(0));
        for (let other = 0; other < one; other++) {
          const seeds = own.filter(({ seats }) => seats.includes(other)).map(({ seed }) => seed);
          expect(seeds.length).toBeGreaterThanOrEqual(games);
          const roundRobin = Array.from({ length: games + (games % 2) }, (_, n) => 5 + (n >> 1));
          if (players === 2) expect(seeds).toEqual(roundRobin);
        }
      }
    }),
  );
});

test('first place alone is a win, a shared one a draw, and head to head goes by places', () => {
  const game = (seats, places) => ({ seats, players: places.map((place) => ({ place })) });
  const games = [game([0, 1, 2], [2, 0, 1]), game([2, 0, 1], [0, 2, 0])];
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

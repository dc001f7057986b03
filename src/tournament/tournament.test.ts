import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../bots/random.js';
import { lineUp } from './entrants.js';
import { playInOrder } from './play-in-order.js';
import { schedule } from './schedule.js';
import { MAX_STALLS, Tournament } from './tournament.js';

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

/** Made-up games: places follow from the seed and the names, and `stalls` says who hangs in which. */
async function run(names, players, { stalls = () => false, runners = 1, pace = 0, stopAt } = {}) {
  const bots = lineUp(names.map((name) => ({ name, source: name }))).map(({ name }) => name);
  const tournament = new Tournament(bots, { players, games: 8, seed: 1 });
  const controller = new AbortController();
  const random = createRandom(pace);
  let asked = 0;
  const play = async ({ seed, seats, absent }) => {
    if (++asked === stopAt?.hang) return new Promise(() => {});
    if (asked === stopAt?.abort) controller.abort();
    for (let wait = random() ** 4 * 200; wait > 0; wait--) await undefined;
    const present = [...seats.keys()].filter((player) => !absent.includes(player));
    const named = present.map((player) => bots[seats[player]]);
    const hung = present.filter((_, index) => stalls(named[index], named, seed));
    const dice = createRandom(
      [...named.join()].reduce((n, c) => (n * 31 + c.charCodeAt(0)) % 1e5, seed),
    );
    const lasted = seats.map((_, player) =>
      absent.includes(player) || hung.includes(player) ? -1 : Math.floor(dice() * 3e4) % 3,
    );
    return {
      seed,
      seats,
      moves: 1,
      players: lasted.map((own) => ({ place: lasted.filter((other) => other > own).length })),
      faults: hung.map((player) => ({
        player,
        kind: 'hung',
        cause: 'slow',
        moves: 0,
        isStall: true,
      })),
    };
  };
  await playInOrder(tournament, Array(runners).fill(play), controller.signal);
  return { ...tournament.report(), asked };
}

const names = fc.array(fc.constantFrom('a', 'a (2)', 'B', 'c', 'd', '蛇'), {
  minLength: 4,
  maxLength: 7,
});
const players = fc.integer({ min: 2, max: 4 });

test('the same bots in any order get distinct names, and play the same games', async () => {
  const orders = names.chain((list) =>
    fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
  );
  await fc.assert(
    fc.asyncProperty(orders, players, async ([one, other], players) => {
      const report = await run(one, players);
      expect(await run(other, players)).toEqual(report);
      expect(new Set(report.standings.map(({ bot }) => bot)).size).toBe(one.length);
    }),
    { numRuns: 25 },
  );
});

test('who is withdrawn, and all else, is the same with any number of runners at any pace', async () => {
  // Whether `c` is withdrawn depends on when `a` is.
  const stalls = (bot, named, seed) =>
    (bot === 'a' && seed % 2 === 1) || (bot === 'c' && named.includes('a'));
  let withdrawals = 0;
  await fc.assert(
    fc.asyncProperty(names, players, fc.nat(7), fc.nat(999), async (list, players, more, pace) => {
      const { asked: _, ...alone } = await run(list, players, { stalls });
      const together = await run(list, players, { stalls, runners: 2 + more, pace });
      expect(together).toEqual({ ...alone, asked: together.asked });
      withdrawals += alone.standings.filter(({ withdrawn }) => withdrawn).length;
    }),
    { numRuns: 40 },
  );
  expect(withdrawals).toBeGreaterThan(10);
});

test('a bot that keeps stalling is withdrawn, and leaves the others the table that they have without it', async () => {
  const others = ['a', 'b', 'y', 'z'];
  const without = await run(others, 2);
  // It plays some games well first.
  const stalls = (bot, _named, seed) => bot === 'm' && seed > 1;
  const { standings, headToHead, faults, asked } = await run([...others, 'm'], 2, { stalls });
  expect(standings.pop()).toMatchObject({ bot: 'm', rating: null, wins: 0, losses: 0 });
  expect([standings, headToHead]).toEqual([without.standings, without.headToHead]);
  expect([faults.length, asked]).toEqual([MAX_STALLS, without.asked + 8 + MAX_STALLS]);
});

test('with a bot that cannot be loaded, the others play the games that they would without it', () => {
  const gamesOf = (bots) => {
    const tournament = new Tournament(bots, { players: 4, games: 8, seed: 1 });
    if (bots.includes('broken')) tournament.withdraw(bots.indexOf('broken'), 'why');
    return Array.from({ length: tournament.length }, (_, index) =>
      tournament.jobAt(index).seats.map((seat) => bots[seat]),
    );
  };
  expect(gamesOf(['a', 'broken', 'c', 'd', 'e', 'f'])).toEqual(gamesOf(['a', 'c', 'd', 'e', 'f']));
});

test('an interrupted run counts the games that have ended, also those after one that has not', async () => {
  const stopAt = { hang: 3, abort: 10 };
  const { results } = await run(['a', 'b', 'c'], 2, { runners: 2, stopAt });
  expect(results.map(({ game }) => game)).toEqual([1, 2, 4, 5, 6, 7, 8, 9]);
});

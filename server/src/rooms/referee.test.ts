import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rivals } from '../../../src/bots/index.js';
import { createGame, findClash, resolveRules } from '../../../src/engine/index.js';
import { gameOf, Match } from '../../../src/match/index.js';
import { roomModes, roomOptions, roomSizes } from '../../../src/online/protocol.js';
import { Referee } from './referee.js';
import { simulate } from './testing/simulation.js';

const usual = { roundTripMs: 150, jitterMs: 30 };
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

const stateOf = ({ moves, status, winner, snakes, food, items, openCells }) => ({
  ...{ moves, status, winner, food, items, openCells },
  snakes: snakes.map((snake) => [snake.cells(), snake.score, snake.crash]),
});

function shareOnTime(games, client) {
  const lateBy = games.flatMap(({ clients }) => clients[client].lateBy);
  expect(lateBy.length).toBeGreaterThan(500);
  return lateBy.filter((moves) => moves === 0).length / lateBy.length;
}

test('whatever the delays, stalls and drops, every client ends on the game of the server, and has its replay', () => {
  const link = fc.record({
    roundTripMs: fc.integer({ min: 80, max: 700 }),
    jitterMs: fc.nat(40),
    stallChance: fc.constantFrom(0, 0.005, 0.03),
    dropChance: fc.constantFrom(0, 0.05),
  });
  const modes = fc
    .subarray(roomModes, { maxLength: 3 })
    .filter((names) =>
      names.every((name) => !findClash(name, Object.fromEntries(names.map((on) => [on, true])))),
    );
  fc.assert(
    fc.property(
      fc.nat(),
      fc.array(link, { minLength: 3, maxLength: 6 }),
      fc.nat(2),
      modes,
      (seed, links, bots, modes) => {
        const { referee, clients } = simulate({
          seed,
          links,
          watchers: 1,
          bots,
          settings: { modes },
        });
        for (const { session } of clients) {
          expect([session.phase, stateOf(session.game)]).toEqual(['over', stateOf(referee.game)]);
          expect(stateOf(gameOf(session.record))).toEqual(stateOf(referee.game));
        }
      },
    ),
    { numRuns: 20 },
  );
});

test.each(roomModes)(
  'with %s, no crash, score or food shows before the server has made it',
  (mode) => {
    const seenFood = new Set();
    const onFrame = ({ game }, { game: truth }) => {
      for (const { x, y } of truth.food) seenFood.add(`${x},${y}`);
      const isEarly = game.snakes.some(
        ({ alive, score }, player) =>
          score > truth.snakes[player].score || (!alive && truth.snakes[player].alive),
      );
      // In some modes food moves, which a client may foresee.
      const hasOwnFood =
        !['flying', 'magnet', 'crates'].includes(mode) &&
        game.food.some(({ x, y }) => !seenFood.has(`${x},${y}`));
      if (isEarly || hasOwnFood || (game.status !== 'playing' && truth.status === 'playing'))
        expect.fail(`after move ${game.moves}`);
    };
    const { referee, clients } = simulate({
      seed: 3,
      links: [usual, usual, usual],
      settings: { modes: [mode] },
      onFrame,
    });
    expect(stateOf(clients[0].session.game)).toEqual(stateOf(referee.game));
  },
);

test('at 150 ± 30 ms, 99% of turns count on the move where they were seen, also beside a player at 400 ms', () => {
  const games = seeds(40).map((seed) =>
    simulate({ seed, links: [usual, { roundTripMs: 400, jitterMs: 30 }] }),
  );
  expect(shareOnTime(games, 0)).toBeGreaterThan(0.99);
  expect(shareOnTime(games, 1)).toBeGreaterThan(0.99);
});

test('a meal is shown at once, and counted once', () => {
  const [{ session, events }] = simulate({ seed: 4, links: [usual, usual] }).clients;
  const own = events.filter(
    ({ type, player }) => player === 0 && (type === 'bite' || type === 'eat'),
  );
  const { meals } = session.game.snakes[0];
  expect(meals).toBeGreaterThan(2);
  const [bites, eats] = ['bite', 'eat'].map((wanted) => own.filter(({ type }) => type === wanted));
  expect([eats.length, bites.slice(0, meals).map(({ cell }) => cell)]).toEqual([
    meals,
    eats.map(({ cell }) => cell),
  ]);
  expect(eats.filter((eat, index) => own.indexOf(eat) < own.indexOf(bites[index]))).toEqual([]);
});

test('the lead follows a link that gets worse, and better again', () => {
  const roundTripMs = (now) => (now > 6000 && now < 10_000 ? 400 : 60);
  const { clients } = simulate({ seed: 2, links: [{ roundTripMs }], bots: 3, minMs: 20_000 });
  const leadAt = (time) => clients[0].leads.find(([now]) => now >= time)[1];
  expect([5000, 9500, 19_000].map(leadAt).map(Math.round)).toEqual([75, 245, 75]);
});

function refereeAt(clock) {
  const rules = resolveRules({ players: 2 });
  const seats = [1, 2].map((id) => ({ id, name: '', skin: '' }));
  return new Referee({ round: 1, rules, seed: 123_456_789, seats, startsAt: 0 }, () => clock.now);
}

test('the seed is sent only with the last move', () => {
  const referee = refereeAt({ now: 0 });
  const messages = [referee.welcome(1)];
  while (referee.game.status === 'playing') messages.push(referee.move());
  expect(messages.map((message) => JSON.stringify(message).includes('123456789'))).toEqual(
    messages.map((message) => message === messages.at(-1)),
  );
});

test('a late turn counts on the next move, and nobody steers out of turn', () => {
  const referee = refereeAt({ now: 0 });
  referee.move();
  referee.takeTurnOf(1, 1, { move: 0, direction: 'down' });
  referee.takeTurnOf(1, 1, { move: 1, direction: 'right' });
  expect([referee.move().turns, referee.move().turns]).toEqual([[[0, 'down']], [[0, 'right']]]);
  for (const [member, round, move] of [
    [3, 1, 3],
    [1, 2, 3],
    [1, 1, 999],
  ])
    expect(() => referee.takeTurnOf(member, round, { move, direction: 'up' })).toThrow(
      'no snake to steer',
    );
});

test('a bot steers for a player who has gone silent, until they are heard again', () => {
  const clock = { now: 0 };
  const referee = refereeAt(clock);
  clock.now = 3000;
  for (let move = 0; move < 40; move++) referee.move();
  expect(referee.game.status).toBe('playing');
  referee.notePresence(1, true);
  for (let move = 0; move < 20 && referee.game.status === 'playing'; move++) referee.move();
  expect(referee.game.winner).toBe(1);
});

test('with Mines and three hard bots, every seat plays as it does offline', () => {
  const settings = { size: 'medium', difficulty: 'normal', wraps: true, modes: ['mines'] };
  const rules = resolveRules(roomOptions(settings, 4));
  const seats = [{ id: 1, name: '', skin: '' }, ...Array(3).fill({ bot: 'hard' })];
  const referee = new Referee({ round: 1, rules, seed: 1, seats, startsAt: 0 }, () => 0);
  const offline = new Match({ rules, seed: 1, turns: [], moves: 0 });
  for (const player of [1, 2, 3]) offline.setBot(player, rivals.hard);
  while (offline.game.moves < 60 && offline.game.snakes[0].alive) {
    offline.step();
    while (referee.think());
    referee.move();
  }
  const bodiesOf = ({ game }) => game.snakes.map((snake) => snake.cells());
  expect(bodiesOf(referee)).toEqual(bodiesOf(offline));
  expect(Math.min(...referee.game.snakes.slice(1).map(({ meals }) => meals))).toBeGreaterThan(0);
});

function botsOnly(size, seed) {
  const rules = resolveRules(
    roomOptions({ size, difficulty: 'normal', wraps: false, modes: [] }, 8),
  );
  return new Referee(
    { round: 1, rules, seed, seats: Array(8).fill({ bot: 'normal' }), startsAt: 0 },
    () => 0,
  );
}

test('bots that get no time to think still eat', () => {
  const referee = botsOnly('large', 1);
  for (let move = 0; move < 60 && referee.game.status === 'playing'; move++) referee.move();
  expect(referee.game.snakes.filter(({ meals }) => meals > 0).length).toBeGreaterThan(3);
});

test.each(Object.keys(roomSizes))(
  'on the %s board, none of eight bots crashes in the first three moves',
  (size) => {
    const crashes = seeds(40).filter((seed) => {
      const referee = botsOnly(size, seed);
      for (let move = 0; move < 3; move++) {
        while (referee.think());
        referee.move();
      }
      return referee.game.snakes.some(({ alive }) => !alive);
    });
    expect(crashes).toEqual([]);
  },
);

test('in any mode, a crowd of snakes can go straight on at first', () => {
  for (const size of Object.keys(roomSizes)) {
    for (const [index, mode] of roomModes.entries()) {
      const game = createGame({
        ...roomOptions({ size, wraps: false, modes: [mode] }, 5 + (index % 4)),
        seed: index,
      });
      for (let move = 0; move < 2; move++) game.step();
      expect(
        game.snakes.filter(({ alive }) => !alive),
        `${size} ${mode}`,
      ).toEqual([]);
    }
  }
});

test('quick meals make a streak in a room too', () => {
  let longest = 0;
  simulate({
    seed: 1,
    links: [{ roundTripMs: 60 }, { roundTripMs: 60 }],
    onFrame(session) {
      longest = Math.max(longest, session.streakOf(0), session.streakOf(1));
    },
  });
  expect(longest).toBeGreaterThan(1);
});

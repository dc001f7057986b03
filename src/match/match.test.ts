import { expect, test } from 'vitest';
import { BotError, gameOf, Match, newRecord, splitsOf } from './index.js';

/** Whoever turns up crashes at once. If both do, it is a draw. */
const twoLanes = { map: ['..>...<..', '*........'] };
const always = (direction) => () => ({ next: () => direction });

function playRound(match, ...losers) {
  for (const player of losers) match.queueOf(player).add('up');
  match.step();
  // A round counts once, however often it is stepped.
  match.step();
  const { standings } = match;
  match.nextRound();
  return standings;
}

test('a match runs to three wins, counts a round once and a draw not at all, and then starts again', () => {
  const match = new Match(newRecord(twoLanes));
  const rounds = [[1], [0], [0, 1], [1], [1]].map((losers) => playRound(match, ...losers));
  expect(rounds.slice(-2)).toEqual([
    { wins: [2, 1], winner: undefined },
    { wins: [3, 1], winner: 0 },
  ]);
  expect(match.standings).toEqual({ wins: [0, 0], winner: undefined });
});

test('each round has a new seed unless it is fixed, and bots alone then play one round', () => {
  const [free, fixed] = [false, true].map((isFixed) => new Match(newRecord(twoLanes), isFixed));
  const seedsOf = (match) => new Set([1, 2, 3].map(() => match.nextRound() ?? match.record.seed));
  expect([seedsOf(free).size, seedsOf(fixed).size, fixed.winsNeeded]).toEqual([3, 1, 3]);
  for (const match of [free, fixed])
    for (const player of [0, 1]) match.setBot(player, always('down'));
  expect([free.winsNeeded, fixed.winsNeeded]).toEqual([3, 1]);
});

test('no bot sees another’s choice, or can change the game or its record', () => {
  const match = new Match(newRecord(twoLanes));
  const seen = [];
  match.setBot(0, always('down'));
  match.setBot(1, (game) => ({
    next() {
      seen.push(game.snakes[0].facing, game.turn, game.step);
      return 'down';
    },
  }));
  match.step();
  expect(seen).toEqual(['right', undefined, undefined]);
  const { record } = match;
  record.turns.pop();
  expect([Reflect.set(record.turns[0], 'move', 5), Reflect.set(record.rules.map, 0, '')]).toEqual([
    false,
    false,
  ]);
  expect(gameOf(match.record).snakes.map(({ heading }) => heading)).toEqual(['down', 'down']);
});

test('a bot may answer late: the move waits, and every bot is asked once for it', async () => {
  const match = new Match(newRecord(twoLanes));
  const asked = [];
  match.setBot(0, () => ({ next: async () => asked.push(0) && 'down' }));
  match.setBot(1, () => ({ next: () => asked.push(1) && 'left' }));
  expect([match.step(), match.step(), match.game.moves]).toEqual([false, false, 0]);
  await match.thinking;
  expect([match.step(), asked, match.game.snakes[0].heading]).toEqual([true, [0, 1], 'down']);
});

test.each([
  ['throws', () => ({ next: () => null.x }), 'threw'],
  ['rejects', () => ({ next: () => Promise.reject(new Error('down')) }), 'threw'],
  ['has no next', () => 'up', 'threw'],
  ['answers nonsense', always('north'), 'nonsense'],
])('a bot that %s stops the move', async (_, bot, code) => {
  const match = new Match(newRecord(twoLanes));
  match.setBot(1, bot);
  const stepping = (async () => {
    while (!match.step()) await match.thinking;
  })();
  await expect(stepping).rejects.toBeInstanceOf(BotError);
  await expect(stepping).rejects.toMatchObject({ player: 1, code });
  expect(match.game.moves).toBe(0);
});

test.each([
  ['a U-turn is made once it goes on', ['down', 'right'], { x: 4, y: 3 }],
  ['a second thought takes the place of the first', ['down', 'up'], { x: 3, y: 0 }],
])('while a snake rests, %s', (_, keys, head) => {
  const map = ['........', '........', '.....>*.', '........', '*.......'];
  const match = new Match(newRecord({ map, flip: true }));
  for (const key of keys) {
    match.step();
    match.queueOf(0).add(key);
  }
  for (let move = 0; move < 5; move++) match.step();
  expect(match.game.snakes[0].head).toEqual(head);
});

test('splits are in game time, at 25 foods and on a full board', () => {
  const map = [`..>${'*'.repeat(30)}`, '#'.repeat(33)];
  const record = { ...newRecord({ map, speed: 80 }), moves: 30 };
  expect(splitsOf(record)).toEqual([
    { mark: 25, ms: 2000, moves: 25 },
    { mark: 'full', ms: 2400, moves: 30 },
  ]);
});

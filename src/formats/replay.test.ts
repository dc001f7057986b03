import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyDice, anyOptionsWithModes, turnFor } from '../engine/testing/arbitraries.js';
import { Match, newRecord } from '../match/index.js';
import { FormatError } from './errors.js';
import { decodeLink, encodeLink } from './link.js';
import { readReplay, replayData, writeReplay } from './replay.js';
import level from './testing/level-1.json';
import links from './testing/links-1.json';
import golden from './testing/replay-1.json';

function played(options, dice) {
  const match = new Match(newRecord(options));
  let roll = 0;
  const bot = (game, player) => ({ next: () => turnFor(game, player, dice[roll++ % dice.length]) });
  for (const player of match.people) match.setBot(player, bot);
  for (const _ of dice) match.step();
  return match;
}

const outcome = ({ moves, status, food, snakes }) => [
  moves,
  status,
  food,
  snakes.map((snake) => [snake.cells(), snake.score, snake.crash]),
];

test('the golden replay and links open as they always have', async () => {
  const { game } = readReplay(golden);
  expect([
    game.status,
    game.moves,
    game.snakes[0].score,
    game.snakes[0].head,
  ]).toMatchInlineSnapshot(`
    [
      "won",
      136,
      16,
      {
        "x": 2,
        "y": 11,
      },
    ]
  `);
  expect([await decodeLink(links.level), await decodeLink(links.replay)]).toEqual([level, golden]);
});

test('any game comes back from its link', async () => {
  await fc.assert(
    fc.asyncProperty(anyOptionsWithModes, anyDice, async (options, dice) => {
      const { record, game } = played(options, dice);
      const replay = readReplay(
        await decodeLink(await encodeLink(replayData({ record, preset: 'dash' }))),
      );
      expect([replay.record, outcome(replay.game)]).toEqual([record, outcome(game)]);
    }),
    { numRuns: 200 },
  );
});

test('a score in the file counts for nothing', () => {
  expect(readReplay({ ...golden, score: 999 }).game.snakes[0].score).toBe(16);
});

test.each([
  [{ moves: 137 }, 'moves: says 137, but the game ends after 136'],
  [{ moves: 20 }, 'turns: go on after the last of 20 moves'],
  [{ moves: 5_000_001 }, 'over the limit of 5000000'],
  [{ turns: ['3X'] }, 'turns.0: must be numbers and the letters'],
  [{ turns: [] }, 'one text for each of 1 snakes'],
  [{ seed: undefined }, 'seed: '],
  [{ rules: { preset: 'standard' } }, 'rules: map is missing'],
  [{ rules: { ...golden.rules, tail: 'soft' } }, 'rules: tail must be one of'],
  [{ rules: { ...golden.rules, lasers: true } }, '"lasers" is from a newer Snake Arcade'],
  [{ format: 'snake-replay/2' }, 'from a newer Snake Arcade'],
])('a replay with %j is refused', (change, message) => {
  expect(() => readReplay({ ...golden, ...change })).toThrow(message);
});

test('1,000 moves at random, the worst case, make a link under 1,000 characters', async () => {
  const lengths = [];
  for (const dice of fc.sample(
    fc.noBias(fc.array(fc.nat(), { minLength: 1000, maxLength: 1000 })),
    60,
  )) {
    const safeDice = dice.map((roll) => (roll % 23 ? roll : roll + 1));
    const { record } = played({ preset: 'arcade', seed: dice[0] }, safeDice);
    if (record.moves < 1000) continue;
    const code = await encodeLink(replayData({ record, preset: 'arcade' }));
    lengths.push(`https://someone.example.org/games/snake-arcade/#replay=${code}`.length);
  }
  expect(lengths.length).toBeGreaterThan(10);
  expect(Math.max(...lengths)).toBeLessThan(1000);
});

test('a link cut anywhere, or changed in one place, says so; words after it do no harm', async () => {
  const code = links.replay;
  for (let length = 0; length < code.length; length++) {
    await expect(decodeLink(code.slice(0, length))).rejects.toMatchObject({ fault: 'cutShort' });
  }
  await expect(decodeLink(code.replace(/(.{99})./, '$1_'))).rejects.toMatchObject({
    fault: 'cutShort',
  });
  expect(await decodeLink(`${code}).来玩`)).toEqual(golden);
});

test('a small link that inflates to a huge one, and a huge link, are refused', async () => {
  const bomb = `${deflateSync(Buffer.alloc(70e6, ' ')).toString('base64url')}e`;
  await expect(decodeLink(bomb)).rejects.toThrow('larger than the limit of 4 MB');
  await expect(decodeLink('e'.repeat(100_001))).rejects.toThrow('at most 100000 characters');
});

test('any edit of a replay’s text, and any link, gives a replay or a FormatError', async () => {
  const text = JSON.stringify(golden);
  const edited = fc
    .tuple(
      fc.nat(text.length),
      fc.nat(3),
      fc.string({ unit: fc.constantFrom(...'0159-.e"[]{},:UR#v'), maxLength: 3 }),
    )
    .map(
      ([at, cut, added]) =>
        `${deflateSync(text.slice(0, at) + added + text.slice(at + cut)).toString('base64url')}e`,
    );
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.noBias(edited), fc.base64String()), (code) =>
      decodeLink(code)
        .then(readReplay)
        .then(
          ({ game }) => game.moves >= 0,
          (error) => error instanceof FormatError,
        ),
    ),
    { numRuns: 1500 },
  );
});

test('a check sees the rules, and can refuse them before any move is played', () => {
  // Played through, this file would be refused for its moves instead.
  const file = { ...JSON.parse(writeReplay(newRecord({ points: 99 }))), moves: 5_000_000 };
  const check = ({ record }) => {
    throw new Error(`${record.rules.points} points`);
  };
  expect(() => readReplay(file, { check })).toThrow('99 points');
});

import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { command } from './support/command.js';
import { samples } from './support/samples.js';

function botFile(code, name = 'bot.mjs') {
  const file = test.info().outputPath(name);
  writeFileSync(file, code);
  return file;
}

const report = (...args) => JSON.parse(command('bench', '--json', ...args).stdout);

test('the same seeds give the same moves on any number of cores, even with Math.random', () => {
  const dicer = botFile(`export default (game) => ({
    next: () => ['up', 'down', 'left', 'right'].filter((way) => game.isSafe(way)).sort(() => Math.random() - 0.5)[0] ?? 'up',
  })`);
  for (const bot of ['autopilot', dicer]) {
    const [one, three] = ['1', '3'].map((jobs) =>
      report('--bot', bot, '--games', '30', '--size', '6', '--jobs', jobs),
    );
    expect(three).toMatchObject({
      games: 30,
      won: one.won,
      moves: one.moves,
      meanFilled: one.meanFilled,
      worst: one.worst,
    });
  }
});

test('it prints its figures, and saves the worst game as a replay', () => {
  const file = test.info().outputPath('worst.json');
  const { status, stdout, stderr } = command(
    'bench',
    '--games',
    '20',
    '--preset',
    'garden',
    '--size',
    '8x6',
    '--save-worst',
    file,
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining('20 of 20 games')]);
  expect(stdout).toMatch(/won {5}20 of 20.*moves {3}\d+\.\d ± .*µs a move/s);
  const [, moves] = /worst {3}seed \d+: won after (\d+) moves/.exec(stdout);
  expect(command('verify', file).stdout).toContain(`replay, 8×6, ${moves} moves, score 44, won`);
});

for (const [result, misdeed, cause] of [
  [
    'threw',
    'throw new RangeError("lost")',
    expect.stringMatching(/^RangeError: lost, at bot.mjs:3:\d+$/),
  ],
  ['threw', 'process.exit(3)', 'Error: it ended its thread with code 3'],
  ['nonsense', 'return "north"', "answered 'north'"],
  ['starved', 'return ["down", "left", "up", "right"][game.moves % 4]', 'no food in 3000 moves'],
  ['hung', 'for (;;);', 'no answer in 1 s'],
]) {
  test(`a bot that does "${misdeed}" is reported with its seed, and the run goes on`, () => {
    // It knows the game of seed 2 by its first food.
    const bot =
      botFile(`import { createGame } from 'snake-arcade'; import { createAutopilot } from 'snake-arcade/bot';
      const cursed = JSON.stringify(createGame({ width: 10, height: 10, startLength: 1, seed: 2 }).food);
      export default (game) => JSON.stringify(game.food) === cursed ? { next() { game.moves || console.log('noise'); ${misdeed} } } : createAutopilot(game);`);
    const { status, stdout } = command(
      'bench',
      '--json',
      '--bot',
      bot,
      '--games',
      '4',
      '--jobs',
      '1',
      '--timeout',
      '1',
    );
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { won: 3, faults: [{ seed: 2, result, cause }] },
    ]);
  });
}

test('a bot or a board that is no good is named before anything is played', () => {
  for (const [args, message] of [
    [['--bot', './none.js'], '"./none.js" is neither a file nor one of'],
    [['--bot', botFile('export const bot = 1')], 'its default export must be'],
    [['--bot', botFile('export default }', 'broken.mjs')], 'node --check'],
    [['--size', '1x8'], 'width must be a whole number from 2 to 1000'],
    [['--options', '[1]'], 'must be a JSON object'],
  ]) {
    expect(command('bench', ...args)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  }
});

test('a bot that answers at once, with no `next`, is told what to return', () => {
  const { faults } = report('--bot', botFile('export default () => "up"'), '--games', '1');
  expect(faults[0].cause).toContain('must be an object with a method next(), not "up"');
});

test('the ten-line bot in the docs does what they say, alone and against a rival', () => {
  const bot = botFile(samples('js').find(({ code }) => code.startsWith('export default')).code);
  expect(report('--bot', bot)).toMatchObject({
    won: 0,
    faults: [],
    meanFilled: expect.closeTo(0.21, 2),
  });
  const { wonFromSeat, won } = report('--bot', bot, '--against', 'easy', '--games', '40');
  expect([wonFromSeat[0] + wonFromSeat[1], Math.min(...wonFromSeat) > 0]).toEqual([won, true]);
});

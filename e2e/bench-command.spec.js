import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { botFile, command, startCommand, withAddress } from './support/command.js';
import { expect, show, stateOf, test } from './support/fixtures.js';
import { samples } from './support/samples.js';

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
  ['threw', 'process.exit(3)', expect.stringContaining('called process.exit(3), at bot.mjs:3')],
  ['nonsense', 'return "north"', "answered 'north'"],
  ['starved', 'return ["down", "left", "up", "right"][game.moves % 4]', 'no food in 3000 moves'],
  ['hung', 'for (;;);', 'no answer in 1 s'],
  ['hung', 'return new Promise(() => {})', 'no answer in 1 s'],
  ['threw', 'return Promise.reject("no")', "'no'"],
]) {
  test(`a bot that does "${misdeed}" is reported with its seed, and the run goes on`, () => {
    // It knows the game of seed 2 by its first food.
    const bot =
      botFile(`import { createGame } from 'snake-arcade'; import { createAutopilot } from 'snake-arcade/bot';
      const cursed = JSON.stringify(createGame({ width: 10, height: 10, startLength: 1, seed: 2 }).food);
      export default (game) => JSON.stringify(game.food) === cursed ? { next() { game.moves || console.log('noise'); ${misdeed} } } : createAutopilot(game);`);
    const folder = test.info().outputPath('failed');
    const { status, stdout } = command(
      'bench',
      '--save-failed',
      folder,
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
    expect(readdirSync(folder)).toEqual(['seed-2.json']);
    expect(command('verify', `${folder}/seed-2.json`).stdout).toContain('unfinished');
  });
}

test('a bot or a board that is no good is named before anything is played', () => {
  for (const [args, message] of [
    [['--bot', './none.js'], '"./none.js" is neither a file nor one of'],
    [['--bot', botFile('export const bot = 1')], 'its default export must be'],
    [['--bot', botFile('export default }', 'broken.mjs')], 'broken.mjs:1:15'],
    [['--bot', botFile('', 'bot.rb')], 'Start it as a Battlesnake server'],
    [['--bot', 'easy', '--bot', 'hard'], 'only once'],
    [
      ['--bot', botFile('{', 'a.mjs'), '--against', botFile('', 'b.mjs')],
      'b.mjs: its default export',
    ],
    [['mine.mjs'], 'Name it with --bot'],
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

test('a bot in TypeScript, and one that answers later, play the games of a plain one', () => {
  const plain = report('--bot', 'baseline', '--games', '5').results;
  expect(plain[4]).toEqual({
    seed: 5,
    result: 'lost',
    moves: expect.any(Number),
    score: expect.any(Number),
  });
  botFile("export enum Level { Plain = 'baseline' }", 'level.ts');
  const typed = botFile(
    `import { type Bot, rivals } from 'snake-arcade/bot'; import { Level } from './level.js';
    export default rivals[Level.Plain] satisfies Bot;`,
    'bot.ts',
  );
  const late = botFile(`import { rivals } from 'snake-arcade/bot';
    export default (game) => { const bot = rivals.baseline(game); return { next: () => ({ then: (answer) => setImmediate(answer, bot.next()) }) }; };`);
  for (const bot of [typed, late])
    expect(report('--bot', bot, '--games', '5').results).toEqual(plain);

  const faulty = botFile(
    'type A = 1;\n\nexport default (): A => { throw new Error("oh") }',
    'faulty.ts',
  );
  expect(report('--bot', faulty, '--games', '1').faults[0].cause).toMatch(/oh, at faulty.ts:3:/);
});

test('each --against gets a snake of its own, and the measured bot gets every seat', () => {
  const thrower = botFile('export default () => ({ next() { throw 1 } })');
  const { against, results, faults } = report(
    '--bot',
    'normal',
    '--against',
    thrower,
    '--against',
    'easy',
    '--games',
    '3',
  );
  expect(against).toEqual([thrower, 'easy']);
  expect(results).toMatchObject([0, 1, 2].map((seat) => ({ seed: 1, seat })));
  expect(faults.map(({ cause }) => cause)).toEqual(Array(3).fill('the opponent: 1'));
});

test('a tournament ranks bots the same in any order and on any number of cores, and saves its games', () => {
  const folder = test.info().outputPath('games');
  const straight = botFile(
    'export default (game, player) => ({ next: () => game.snakes[player].heading })',
  );
  const [one, three] = [
    ['1', straight, 'normal', 'easy'],
    ['3', 'easy', straight, 'normal'],
  ].map(([jobs, ...bots]) =>
    JSON.parse(
      command(
        'tournament',
        ...bots,
        '--games',
        '10',
        '--jobs',
        jobs,
        '--save-replays',
        folder,
        '--json',
      ).stdout,
    ),
  );
  expect(three).toEqual(one);
  expect(one.standings.map(({ bot }) => bot)).toEqual(['normal', 'easy', straight]);
  expect(one.standings.map(({ wins, draws, losses }) => wins + draws + losses)).toEqual([
    20, 20, 20,
  ]);
  const files = readdirSync(folder).map((name) => `${folder}/${name}`);
  expect(JSON.parse(readFileSync(files[0], 'utf8')).names).toEqual(one.results[0].bots);
  const replayed = JSON.parse(command('verify', '--json', ...files).stdout);
  expect(replayed.map(({ moves, winner }) => [moves, winner])).toEqual(
    one.results.map(({ moves, places }) => [
      moves,
      places.includes(2) ? places.indexOf(1) : undefined,
    ]),
  );
  expect(command('tournament', 'easy', 'easy', '--games', '2').stdout).toMatch(
    /easy \(2\) +1500 +± \d/,
  );
  expect(command('tournament', 'easy', 'easy', '--players', '4').stderr).toContain(
    'at least 4 bots',
  );
});

test('of four to a board, a bot that hangs is withdrawn, and the others play on', () => {
  const hanger = botFile(
    'export default (game, player) => ({ next() { while (game.moves === 1); return game.snakes[player].heading } })',
  );
  const { status, stdout } = command(
    'tournament',
    hanger,
    'normal',
    'easy',
    'baseline',
    '--players',
    '4',
    '--games',
    '4',
    '--timeout',
    '0.5',
    '--json',
  );
  const { standings, faults, results } = JSON.parse(stdout);
  expect([status, standings[3]]).toMatchObject([1, { bot: hanger, losses: 0, rating: null }]);
  expect(faults).toMatchObject(Array(3).fill({ seed: 1, bot: hanger, result: 'hung', moves: 1 }));
  expect(Math.min(...results.map(({ moves }) => moves))).toBeGreaterThan(5);
});

test('watch serves a replay, near its end if asked', { tag: '@browser' }, async ({
  page,
  game,
}) => {
  const file = test.info().outputPath('worst.json');
  const { moves } = report('--games', '1', '--save-worst', file).worst;
  await withAddress(startCommand('watch', file, '--end'), async (url) => {
    await page.goto(url);
    await expect.poll(() => stateOf(game)).toMatchObject({ moves: moves - 20, phase: 'paused' });
    await page.keyboard.press('Space');
    await show(page, 4000);
    expect(await stateOf(game)).toMatchObject({ moves, phase: 'over', length: 100 });
  });
  expect(command('watch', 'examples').stderr).toContain('holds no replay');
  expect(command('watch').stderr).toContain('or a bot with --bot');
  expect(command('watch', file, '--size', '8').stderr).toContain('--size is for a new game');
  expect(command('watch', file, '--move', '9999').stderr).toContain(`has only ${moves} moves`);
  expect(command('watch', botFile('{'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bot.mjs: '),
  });
});

test('watch lists a folder’s games, with names as text', { tag: '@browser' }, async ({
  page,
  game,
}) => {
  const folder = test.info().outputPath('games');
  const bots = ['<i>&蛇=easy', 'normal'];
  const { results } = JSON.parse(
    command('tournament', ...bots, '--games', '2', '--save-replays', folder, '--json').stdout,
  );
  await withAddress(startCommand('watch', folder, '--move', '99999'), async (url) => {
    await page.goto(url);
    for (const [index, { bots, moves }] of results.entries()) {
      const row = page.getByRole('row').nth(index + 1);
      await expect(row).toContainText(bots.join(' · '));
      await row.getByRole('link').click();
      await expect.poll(() => stateOf(game)).toMatchObject({ moves });
      await page.goBack();
    }
  });
});

test('watch shows the first game that bench plays with a bot, in a mode of one’s own', {
  tag: '@browser',
}, async ({ page, game }) => {
  botFile('export const POINTS: number = 7;', 'points.ts');
  const mode = botFile(
    `import { defineMode } from 'snake-arcade'; import { POINTS } from './points.js';
    export default defineMode({ name: 'sevens', version: 1, points: () => POINTS });`,
    'sevens.ts',
  );
  const args = ['--bot', 'baseline', '--size', '6', '--seed', '3', '--mode', mode];
  const [{ moves, score }] = report(...args, '--games', '1').results;
  expect([score > 0, score % 7]).toEqual([true, 0]);
  await withAddress(startCommand('watch', ...args, '--move', `${moves}`), async (url) => {
    await page.goto(url);
    await expect.poll(() => stateOf(game)).toMatchObject({ moves, score });
  });
});

for (const [way, files] of Object.entries({
  'beside its mode': {
    'both.mjs': (mode, look) => `${mode} export default mode; export const look = ${look}`,
  },
  'in a file of its own': {
    'rule.mjs': (mode) => `${mode} export default mode;`,
    'look.mjs': (_, look) => `import mode from './rule.mjs'; export default ${look}`,
  },
})) {
  test(`watch shows a look that lies ${way}`, { tag: '@browser' }, async ({ page, game }) => {
    const mode = `import { defineMode } from 'snake-arcade'; const mode = defineMode({ name: 'calm', version: 1 });`;
    const look = `defineLook({ mode, text: { en: { name: 'Calm waters' } } }); import { defineLook } from 'snake-arcade/canvas';`;
    const paths = Object.entries(files).map(([name, code]) => botFile(code(mode, look), name));
    const args = ['--bot', 'baseline', '--size', '6', '--mode', paths.at(-1)];
    await withAddress(startCommand('watch', ...args), async (url) => {
      await page.goto(url);
      await expect(game.locator('.modes')).toContainText('Calm waters');
      await expect(page.getByRole('button', { name: /Race it|Share/ })).toHaveCount(0);
    });
  });
}

test('a mode that fails ends the run, and no bot is rated by it', () => {
  const mode = botFile(
    `import { defineMode } from 'snake-arcade';
    export default defineMode({ name: 'boom', version: 1, afterMeal() { throw new Error('oops'); } });`,
    'boom.mjs',
  );
  for (const args of [['tournament', 'easy', 'hard'], ['bench'], ['bench', '--bot', 'baseline']]) {
    const { status, stdout, stderr } = command(...args, '--mode', mode);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/error: seed \d+: the mode "boom" failed in afterMeal: oops/);
  }
  expect(command('bench', '--mode', 'mines').stderr).toContain('{"mines":true}');
});

test('files that cannot be loaded, or that fail outside their moves, cost only themselves', () => {
  const standingsOf = (...bots) =>
    JSON.parse(command('tournament', ...bots, '--games', '4', '--jobs', '1', '--json').stdout)
      .standings;
  const littering = (litter, name) =>
    `mine=${botFile(
      `export default (game, player) => ({ async next() { ${litter}; await new Promise(setImmediate); return game.snakes[player].heading } })`,
      name,
    )}`;
  const clean = standingsOf('easy', 'normal', littering('', 'clean.mjs'));
  const broken = [botFile('export default }', 'a.mjs'), botFile('process.exit()', 'b.mjs')];
  const litter = 'Promise.reject(1); setImmediate(() => process.exit())';
  expect(standingsOf(...broken, 'easy', 'normal', littering(litter, 'dirty.mjs'))).toMatchObject([
    ...clean.map(({ source: _, ...standing }) => standing),
    { bot: broken[0], withdrawn: expect.stringContaining('a.mjs:1:15') },
    { bot: broken[1], withdrawn: expect.stringContaining('process.exit(), at b.mjs:1') },
  ]);
});

test('a bot that loops after an await is blamed, and not the one that waits beside it', () => {
  const later = (then, name) =>
    botFile(
      `export default () => ({ async next() { await new Promise(setImmediate); ${then} } })`,
      name,
    );
  const bots = ['--bot', later('for (;;);', 'a.mjs'), '--against', later('return "up"', 'b.mjs')];
  expect(report(...bots, '--games', '1', '--timeout', '1').faults).toMatchObject([
    { result: 'hung', cause: 'no answer in 1 s' },
  ]);
});

test('the search example eats its way through modes, and the learning example saves a bot that eats', () => {
  const { results, faults } = report(
    '--bot',
    'examples/bots/search.ts',
    '--games',
    '4',
    '--options',
    '{"warp":true,"poison":true}',
  );
  expect([faults, Math.max(...results.map(({ score }) => score)) > 10]).toEqual([[], true]);
  const seeded = botFile(
    'let n = 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647;',
  );
  const agent = test.info().outputPath('agent.mjs');
  const args = ['--import', seeded, 'examples/bots/learn.js', agent];
  const output = execFileSync(process.execPath, args, { encoding: 'utf8' });
  const meals = output.match(/[\d.]+(?= points)/g).map(Number);
  expect([meals[0] < 1, meals.at(-1) > 8]).toEqual([true, true]);
  const scores = report('--bot', agent, '--games', '10').results.map(({ score }) => score);
  expect(scores.reduce((sum, score) => sum + score) / 10).toBeGreaterThan(8);
});

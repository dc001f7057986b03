import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { command } from './support/command.js';
import { samples } from './support/samples.js';

const [level, replay] = ['level', 'replay'].map((name) => `src/formats/testing/${name}-1.json`);

test('verify prints what each file holds', () => {
  expect(command('verify', level, replay)).toMatchObject({
    status: 0,
    stdout: `${level}: level "小花园", standard, 8×6, goal 4 foods, stars within 20, 30 moves\n${replay}: replay, 17×17, 136 moves, score 16, won\n`,
  });
});

test('a bad file fails the run, and the rest are still checked', () => {
  const huge = test.info().outputPath('huge.json');
  writeFileSync(huge, '');
  truncateSync(huge, 3e9);
  const { status, stdout } = command(
    'verify',
    '--json',
    'missing.json',
    huge,
    'package.json',
    replay,
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    [
      { ok: false, error: expect.stringContaining('no such file') },
      { ok: false, error: expect.stringContaining('limit of 4 MB') },
      { ok: false, error: 'format must be "snake-level/1" or "snake-replay/1"' },
      { ok: true, kind: 'replay', moves: 136, score: 16, ending: 'won' },
    ],
  ]);
});

test('nothing from a file can steer the terminal', () => {
  const name = '\u001b[2J\u009b1m\u202e\n';
  const [named, broken] = ['named.json', 'broken.json'].map((file) => test.info().outputPath(file));
  writeFileSync(named, JSON.stringify({ ...JSON.parse(readFileSync(level, 'utf8')), name }));
  writeFileSync(broken, name);
  const { stdout, stderr } = command('verify', named, broken);
  const json = command('verify', '--json', named).stdout;
  expect(stdout).toContain('"\\u001b[2J\\u009b1m\\u202e\\u000a"');
  expect((stderr + json).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(JSON.parse(json)[0].name).toBe(name);
});

test('the level in the docs is valid', () => {
  const file = test.info().outputPath('level.json');
  writeFileSync(file, samples('json')[0].code);
  expect(command('verify', file).stdout).toContain('level "Two rooms"');
});

test('bench plays modes from files, and verify needs the same ones', () => {
  const file = test.info().outputPath('worst.json');
  const modes = ['coupons', 'geysers'].flatMap((name) => ['--mode', `examples/modes/${name}.ts`]);
  const run = ['--games', '2', '--jobs', '1', '--options', '{"goal":12}', '--save-worst', file];
  expect(command('bench', ...modes, ...run).status).toBe(0);
  expect(command('verify', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('needs the mode "coupons", version 1'),
  });
  expect(command('verify', ...modes, file)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/replay, 10×10, \d+ moves, score \d+/),
  });
  expect(command('verify', '--mode', 'examples/bots/search.ts', file).stderr).toContain(
    'search.ts: its default export must be what defineMode or defineLook gives',
  );
});

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@playwright/test';
import { botFile, command, startCommand } from './support/command.js';

test.skip(spawnSync('python3', ['--version']).status !== 0, 'This machine has no Python.');

const bench = (bot, ...args) => command('bench', '--json', '--jobs', '1', '--bot', bot, ...args);
const python = (code, name = 'bot.py') => botFile(`${code}\n`, name);

test('a Python bot sees what a module sees, through portals, wrapping edges and modes', () => {
  const map = ['1.....#.', '........', '..>.*...', '.....1..', '........'];
  const options = JSON.stringify({
    map,
    edges: 'wrap',
    growingWalls: true,
    bonus: true,
    hunger: true,
  });
  const inPython = python(`import json
def next_move(game):
    cells = [(x, y) for y in range(game.height) for x in range(game.width)]
    steps = [game.next(cell, way) for cell in cells for way in ("up", "down", "left", "right")]
    items = [[item.kind, item.x, item.y] for item in game.items]
    amounts = [condition.amount for condition in game.conditions]
    walls = [cell for cell in cells if cell in game.walls]
    print(json.dumps([game.moves, game.me.body, game.me.heading, game.me.score, game.food, items, amounts, walls, game.safe, steps]))
    return (game.safe or ["up"])[game.moves // 5 % max(1, len(game.safe))]`);
  const inJavaScript = botFile(`import { writeSync } from 'node:fs';
  export default (game) => ({ next() {
    const ways = ['up', 'down', 'left', 'right'], pair = (cell) => cell && [cell.x, cell.y], [me] = game.snakes;
    const cells = Array.from({ length: game.width * game.height }, (_, n) => ({ x: n % game.width, y: Math.floor(n / game.width) }));
    const safe = ways.filter((way) => game.isSafe(way));
    writeSync(2, JSON.stringify([game.moves, me.cells().map(pair), me.heading, me.score, game.food.map(pair),
      [...game.food, ...game.items].map(({ kind, x, y }) => [kind, x, y]), game.conditions.map(({ amount }) => amount),
      cells.filter((cell) => game.at(cell) === 'wall').map(pair), safe, cells.flatMap((cell) => ways.map((way) => pair(game.next(cell, way))))]) + '\\n');
    return safe[Math.floor(game.moves / 5) % safe.length] ?? 'up';
  } })`);
  const [seen, expected] = [inPython, inJavaScript].map((bot) => {
    const { stdout, stderr } = bench(bot, '--games', '2', '--options', options);
    expect(JSON.parse(stdout).faults).toEqual([]);
    return stderr.match(/^\[.*/gm).map((line) => JSON.parse(line));
  });
  expect(seen).toEqual(expected);
  expect(new Set(seen.map((view) => `${view[7]}`)).size).toBeGreaterThan(1);
});

test('its `random` is seeded for each game, and it imports the files beside it', () => {
  python('from random import choice', 'helper.py');
  const bot = python(
    'from helper import choice\ndef next_move(game): return choice(list(set(game.safe)) or ["up"])',
  );
  const [one, two] = ['1', '2'].map((jobs) =>
    JSON.parse(bench(bot, '--games', '4', '--against', bot, '--size', '6', '--jobs', jobs).stdout),
  );
  expect([two.results, two.faults]).toEqual([one.results, []]);
});

test('each failure is named with its line, and costs only that bot', () => {
  const failures = {
    syntax: ['x = 1\ndef next_move(game)', /SyntaxError: .*, at syntax\.py:2$/],
    empty: ['', /must define next_move\(game\)/],
    quits: ['exit(3)', /SystemExit: 3, at quits\.py:1$/],
    throws: [
      'import random\ndef next_move(game):\n  return random.choice([])',
      /^IndexError: .*, at throws\.py:3$/,
    ],
    forgets: ['def next_move(game): pass', /^next_move returned None, not "up"/],
    asks: ['def next_move(game): return input()', /^EOFError/],
    dies: [
      'import os\ndef next_move(game): os._exit(4)',
      /held up 3 games: Python ended with code 4/,
    ],
    misnames: ['def move(game): return game.safe[0]', /name it next_move/],
  };
  const bots = Object.entries(failures).map(
    ([name, [code]]) => `${name}=${python(code, `${name}.py`)}`,
  );
  const { standings, faults } = JSON.parse(
    command('tournament', 'easy', ...bots, '--games', '2', '--jobs', '1', '--json').stdout,
  );
  expect(standings[0]).toMatchObject({ bot: 'easy', wins: 8, losses: 0 });
  for (const [name, [, message]] of Object.entries(failures)) {
    const { withdrawn } = standings.find(({ bot }) => bot === name);
    expect(withdrawn ?? faults.find(({ bot }) => bot === name).cause).toMatch(message);
  }
});

test('a Battlesnake file hears of the start and the end, and is refused rules that it cannot see', () => {
  const bot = python(`def start(state): print("start", state["turn"])
def move(state): return {"move": "up"}
def end(state): print("end", state["turn"])`);
  const map = JSON.stringify({ map: ['....', '.>.*'] });
  expect(bench(bot, '--games', '1', '--options', map).stderr).toBe('start 0\nend 2\n');
  expect(bench(bot, '--options', '{"poison":true}').stderr).toContain(
    'cannot show these rules: poison',
  );
});

test('a folder stands for its bots, and a stray or badly saved file costs only itself', () => {
  const good = python('def next_move(game): return (game.safe or ["up"])[0]', '张伟.py');
  botFile(Buffer.from('print("\xc4\xe3")', 'latin1'), 'gbk.py');
  const stray = botFile('notes', 'notes.txt');
  const { standings } = JSON.parse(
    command('tournament', dirname(good), stray, 'easy', '--games', '2', '--json').stdout,
  );
  expect(
    standings.map(({ withdrawn }) => withdrawn?.match(/Save the file as UTF-8|not JavaScript/)[0]),
  ).toEqual([undefined, undefined, 'Save the file as UTF-8', 'not JavaScript']);
});

test('with no Python, the command says so', () => {
  const args = ['dist/package/cli.js', 'bench', '--bot', python('')];
  expect(
    spawnSync(process.execPath, args, { encoding: 'utf8', env: { PATH: test.info().outputDir } }),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('needs Python 3.8 or later'),
  });
});

for (const [name, args, signal] of [
  ['bench', ['--bot'], 'SIGINT'],
  ['tournament', ['easy'], 'SIGINT'],
  ['tournament', ['easy'], 'SIGKILL'],
]) {
  test(`${signal} leaves no Python behind ${name}, which prints what it has if it can`, async () => {
    const bot = python(`games = []
def next_move(game):
    if game.moves == 0: games.append(game)
    if len(games) == 3:
        print("looping")
        while True: pass
    return "up"`);
    const child = startCommand(name, ...args, bot, '--jobs', '1', '--timeout', '60', '--json');
    const stdout = text(child.stdout);
    await new Promise((resolve) =>
      child.stderr.on('data', (chunk) => String(chunk).includes('looping') && resolve()),
    );
    child.kill(signal);
    // Python shares the command's standard error, so this waits for both.
    const [code] = await once(child, 'close');
    if (signal === 'SIGKILL') expect(await stdout).toBe('');
    else
      expect([code, JSON.parse(await stdout)]).toMatchObject([
        130,
        { interrupted: true, games: 2 },
      ]);
  });
}

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { test as base, expect } from '@playwright/test';
import { botFile, commandLater, withAddress } from './support/command.js';

const test = base.extend({
  /** A Battlesnake bot that keeps what it is sent. A test sets how it answers `/move`. */
  bot: async ({ browserName: _ }, use) => {
    const bot = {
      requests: [],
      move: () => '{"move":"up"}',
      about: '{"apiversion":"1","color":"#123456"}',
    };
    const server = createServer(async (request, response) => {
      const body = request.method === 'POST' ? await json(request) : undefined;
      bot.requests.push({
        line: `${request.method} ${request.url}`,
        type: request.headers['content-type'],
        body,
      });
      const answer = request.url.includes('/move') ? bot.move(body, response) : bot.about;
      if (answer !== undefined) response.end(answer);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    bot.url = `http://127.0.0.1:${server.address().port}`;
    bot.stop = () => server.close().closeAllConnections();
    await use(bot);
    bot.stop();
  },
});

/** The time for a move is long, so that a busy machine makes no answer late. */
async function bench(bot, options, ...args) {
  const rules = ['--options', JSON.stringify(options)];
  const { status, stdout } = await commandLater(
    'bench',
    '--json',
    '--games',
    '1',
    '--timeout',
    '9',
    '--bot',
    bot,
    ...rules,
    ...args,
  );
  return { status, ...JSON.parse(stdout) };
}

const cells = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test('a game is GET /, /start, a /move for each turn and /end, with every field and y upward', async ({
  bot,
}) => {
  bot.move = () => '{"move":"up","shout":"hello"}';
  const map = ['#.....', '..*...', '..>...', '......'];
  const { status, results } = await bench(
    `${bot.url}/snake/?key=1`,
    { map },
    '--preset',
    'standard',
  );
  expect([status, results]).toEqual([0, [{ seed: 1, result: 'lost', moves: 3, score: 1 }]]);
  const posts = ['start', 'move', 'move', 'move', 'end'].map((name) => `POST /snake/${name}?key=1`);
  expect(bot.requests.map(({ line }) => line)).toEqual(['GET /snake/?key=1', ...posts]);

  const [, start, , second, , end] = bot.requests;
  const you = {
    id: 'player-1',
    name: bot.url.slice('http://'.length),
    health: 100,
    body: cells([2, 1], [1, 1], [0, 1]),
    head: { x: 2, y: 1 },
    length: 3,
    latency: '0',
    shout: '',
    squad: '',
    customizations: { color: '#123456', head: 'default', tail: 'default' },
  };
  const settings = {
    foodSpawnChance: 0,
    minimumFood: 1,
    hazardDamagePerTurn: 100,
    hazardMap: '',
    hazardMapAuthor: '',
    royale: { shrinkEveryNTurns: 0 },
    squad: {
      allowBodyCollisions: false,
      sharedElimination: false,
      sharedHealth: false,
      sharedLength: false,
    },
  };
  const ruleset = { name: 'solo', version: 'snake-arcade', settings };
  expect([start.type, start.body]).toEqual([
    'application/json',
    {
      game: { id: end.body.game.id, ruleset, map: 'standard', timeout: 9000, source: 'custom' },
      turn: 0,
      board: { width: 6, height: 4, snakes: [you], food: cells([2, 2]), hazards: cells([0, 3]) },
      you,
    },
  ]);
  expect(second.body).toMatchObject({
    turn: 1,
    you: { head: { x: 2, y: 2 }, length: 4, shout: 'hello' },
  });
  expect(end.body).toMatchObject({ turn: 3, board: { snakes: [] }, you: { id: 'player-1' } });
});

test('a lone head gets a neck, a solid tail is listed twice, and health and new walls show', async ({
  bot,
}) => {
  bot.move = () => '{"move":"right"}';
  const map = ['.'.repeat(20), `.>**${'.'.repeat(16)}`, ...Array(8).fill('.'.repeat(20))];
  await bench(bot.url, { map, hunger: true, growingWalls: true, foodCount: 2 });
  const turns = bot.requests.slice(2).map(({ body }) => body);
  expect(turns[0].you.body).toEqual(cells([1, 8], [0, 8], [0, 8]));
  expect(turns[2].you.body).toEqual(cells([3, 8], [2, 8], [1, 8], [1, 8]));
  expect(turns[2].you.health - turns[4].you.health).toBe(2);
  expect(turns.slice(0, 4).map(({ board }) => board.hazards.length)).toEqual([0, 1, 2, 2]);
});

for (const [result, cause, miss] of [
  ['late', 'had no answer in 1000 ms', () => undefined],
  ['wrong', 'but answered {"move":"UP"}', () => '{"move":"UP"}'],
  ['wrong', 'but answered <html>', () => '<html>'],
  ['wrong', 'more than 1 MB', () => ' '.repeat(2e6)],
  ['wrong', 'status 500', (response) => response.writeHead(500) && '{"move":"down"}'],
  [
    'wrong',
    'more than 10 times',
    (response) => response.writeHead(307, { location: '/move' }) && '',
  ],
  ['wrong', 'no HTTP address', (response) => response.writeHead(307, { location: 'data:,' }) && ''],
  ['down', 'socket hang up', (response) => void response.destroy()],
]) {
  test(`a missed move (${cause}) is up at first, then the last one again, and is reported`, async ({
    bot,
  }) => {
    bot.move = ({ turn }, response) =>
      turn === 0 || turn === 2 ? miss(response) : '{"move":"left"}';
    const map = ['.....', '...>.', '*....'];
    const { status, faults, results } = await bench(bot.url, { map }, '--timeout', '1');
    const turns = new Map(bot.requests.slice(2, -1).map(({ body }) => [body.turn, body]));
    const heads = [...turns.values()].map(({ you }) => you.head);
    expect(heads).toEqual(cells([3, 1], [3, 2], [2, 2], [1, 2], [0, 2]));
    expect([status, results[0].result]).toEqual([1, 'lost']);
    expect(faults).toMatchObject([
      { seed: 1, result, moves: 0, cause: expect.stringContaining(cause) },
    ]);
    if (result === 'late') expect(bot.requests[3].body.you.latency).toBe('1000');
  });
}

test('a bot that stops answering is out after 20 moves, and one that is down loses each game', async ({
  bot,
}) => {
  bot.move = () => '';
  const silent = await bench(bot.url, { edges: 'wrap' });
  expect(silent.faults).toMatchObject([{ result: 'wrong', moves: 19 }]);
  expect(bot.requests[1].body.game.ruleset.name).toBe('wrapped');
  bot.stop();
  const { status, faults } = await bench(bot.url, {}, '--games', '2');
  const down = { result: 'down', cause: expect.stringContaining('ECONNREFUSED') };
  expect([status, faults]).toMatchObject([
    1,
    [
      { seed: 1, ...down },
      { seed: 2, ...down },
    ],
  ]);
});

test('rules that the protocol cannot show are refused by name', async ({ bot }) => {
  const options = JSON.stringify({ poison: true, bonus: true, map: ['1.>...', '.....1'] });
  expect(await commandLater('bench', '--bot', bot.url, '--options', options)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cannot show these rules: bonus, poison, portals'),
  });
  expect(bot.requests).toEqual([]);
});

test('redirects are followed, and keys are read in any case', async ({ bot }) => {
  bot.move = (body, response) => {
    const { url } = response.req;
    if (url === '/move') response.writeHead(body.turn === 0 ? 308 : 302, { location: 'v2/move' });
    return '{"Move":"left","SHOUT":"hi"}';
  };
  const { faults, results } = await bench(bot.url, { map: ['....', '.^.*', '....'] });
  expect([faults, results[0].moves]).toEqual([[], 2]);
  expect(bot.requests.slice(2, -1).map(({ line, body }) => [line, body?.you.shout])).toEqual([
    ['POST /move', ''],
    ['POST /v2/move', ''],
    ['POST /move', 'hi'],
    ['GET /v2/move', undefined],
  ]);
});

test('a server goes by its author or a given name, and a large board and walls get one warning each', async ({
  bot,
}) => {
  bot.about = '{"apiversion":"1","author":"小明"}';
  const run = (...args) =>
    commandLater('tournament', bot.url, `Ann=${bot.url}`, '--games', '2', '--json', ...args);
  const usual = await run('--size', '11');
  expect(JSON.parse(usual.stdout).standings).toMatchObject([
    { bot: 'Ann', source: bot.url },
    { bot: `小明 (${new URL(bot.url).host})`, source: bot.url },
  ]);
  expect(usual.stderr).not.toContain('warning');
  expect((await run('--options', '{"shrinking":true}')).stderr.match(/^warning.*/gm)).toEqual([
    expect.stringContaining('20×20'),
    expect.stringContaining('walls as hazards'),
  ]);
});

test('the Python examples, as files and as a server, play the games of the same bot in JavaScript', async () => {
  test.skip(spawnSync('python3', ['--version']).status !== 0, 'This machine has no Python.');
  const twin = botFile(`export default (game) => ({ next() {
    const away = (way) => { const { x, y } = game.next(game.snakes[0].head, way); return Math.abs(x - game.food[0].x) + Math.abs(y - game.food[0].y); };
    return ['up', 'down', 'left', 'right'].filter((way) => game.isSafe(way)).sort((a, b) => away(a) - away(b))[0] ?? 'up';
  } })`);
  await withAddress(spawn('python3', ['examples/bots/battlesnake.py', '0']), async (url) => {
    for (const options of [{}, { tail: 'yields', startLength: 3, growingWalls: true }]) {
      const { results } = await bench(twin, options, '--games', '4');
      for (const bot of [url, 'examples/bots/battlesnake.py', 'examples/bots/starter.py'])
        expect(await bench(bot, options, '--games', '4'), bot).toMatchObject({
          results,
          faults: [],
        });
    }
  });
});

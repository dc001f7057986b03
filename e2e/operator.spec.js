// The server as its operator meets it: through faults, restarts, and its commands.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join as joinPath, resolve } from 'node:path';
import { startServer } from '../scripts/online.js';
import { expect } from './support/fixtures.js';
import { api, eventually, guest, healthOf, join, operate, submit, test } from './support/online.js';
import { winOf } from './support/wins.js';

const { DatabaseSync } = createRequire(resolve('server/package.json'))('@photostructure/sqlite');

const win = winOf('firstBites');
const namesOn = async (server) =>
  (await api(server, 'GET', 'boards/level-firstBites', 'x'))[1].top.map(({ name }) => name);

async function enter(server, name) {
  await join(server, name);
  return submit(server, name, win);
}

test('while another program holds the lock, a write is refused or kept, and reading goes on', async ({
  online,
}) => {
  await enter(online, 'Ann');
  const other = new DatabaseSync(`${online.data}/snake-arcade.db`);
  other.exec('BEGIN IMMEDIATE');
  const tooEarly = join(online, 'Bob');
  expect([await healthOf(online), await namesOn(online)]).toEqual([[503, ['database']], ['Ann']]);
  expect(await tooEarly).toMatchObject([503, { error: 'busy' }]);
  const waiting = api(online, 'PUT', 'player', 'Ann', { name: 'Anna' });
  other.exec('COMMIT');
  other.close();
  expect([(await waiting)[0], (await enter(online, 'Bob'))[0]]).toEqual([200, 200]);
  await eventually(() => healthOf(online)).toEqual([200, []]);
  await online.restart();
  expect(await namesOn(online)).toEqual(['Anna', 'Bob']);
});

test('on a disk that fills up, all that was acknowledged is kept, and it works again once there is room', async ({
  online,
}) => {
  test.skip(process.platform !== 'linux', 'It limits the size of a running process’s files.');
  const limitFiles = (bytes) =>
    execFileSync('prlimit', [`--pid=${online.pid}`, `--fsize=${bytes}:`]);
  await enter(online, 'First');
  limitFiles(250_000);
  const statuses = [];
  for (let number = 0; number < 15; number++)
    statuses.push((await enter(online, `Late-${number}-`))[0]);
  const acknowledged = statuses.flatMap((status, number) =>
    status === 200 ? `Late-${number}-` : [],
  );
  expect([acknowledged.length > 0, acknowledged.length < 15, await healthOf(online)]).toEqual([
    true,
    true,
    [503, ['database']],
  ]);
  limitFiles('unlimited');
  expect((await enter(online, 'Last'))[0]).toBe(200);
  await eventually(() => healthOf(online)).toEqual([200, []]);
  await online.restart();
  expect(await namesOn(online)).toEqual(['First', ...acknowledged, 'Last']);
});

test('two servers write to one file at once, and a kill in their midst loses nothing acknowledged', async ({
  online,
}) => {
  const servers = [online, await startServer(online.data)];
  const acknowledged = [];
  await Promise.allSettled(
    Array.from({ length: 60 }, async (_, number) => {
      if ((await enter(servers[number % 2], `Both-${number}-`))[0] === 200)
        acknowledged.push(`Both-${number}-`);
      if (acknowledged.length === 20) await servers[1].stop();
    }),
  );
  await online.restart();
  const listed = operate(online.data, 'list', 'level-firstBites').stdout;
  expect([
    acknowledged.length >= 30,
    acknowledged.filter((name) => !listed.includes(name)),
  ]).toEqual([true, []]);
});

test('what the operator removes, renames or bans stays so, and a word can be blocked while it runs', async ({
  online,
}) => {
  for (const name of ['Ann', 'Bob', 'Cy', 'Dee']) await enter(online, name);
  expect(operate(online.data, 'list').stdout).toBe('level-firstBites: 4\n');
  expect(operate(online.data, 'list', 'level-firstBites').stdout).toMatch(
    /id 1: place 1, .* UTC, Ann/,
  );
  const commands = [
    ['remove', '1'],
    ['remove', '1'],
    ['rename', '2', '小明'],
    ['rename', '2', ' '],
    ['ban', '3'],
  ];
  expect(commands.map((args) => operate(online.data, ...args).status)).toEqual([0, 1, 0, 1, 0]);
  writeFileSync(`${online.data}/blocked-words.txt`, '\ufeff# Ours\r\nDEE, other\r\n');
  await eventually(() => namesOn(online)).toEqual(['小明', '']);

  await online.restart();
  const answers = [
    await submit(online, 'Ann', win),
    await submit(online, 'Ann', winOf('pillars'), 'level-pillars'),
    await api(online, 'PUT', 'player', 'Bob', { name: 'Robert' }),
    await api(online, 'POST', 'boards/level-firstBites', 'Bob', { name: 'Bob', replay: win }),
    await api(online, 'DELETE', 'player', 'Cy'),
    await api(online, 'POST', 'player', 'Cy', { name: 'Other name' }),
    await api(online, 'POST', 'player', 'Cy', { name: 'Cyril' }),
    await api(online, 'POST', 'player', 'Another', { name: 'c.Y' }),
  ];
  expect(answers.map(([, { error }]) => error ?? 'taken')).toEqual([
    'banned',
    'taken',
    'nameFixed',
    'taken',
    'banned',
    'rudeName',
    'banned',
    'rudeName',
  ]);
  await api(online, 'DELETE', 'player', 'Bob');
  expect(await namesOn(online)).toEqual(['']);
  await api(online, 'POST', 'player', 'Bob', { name: 'Zed' });
  await submit(online, 'Bob', win);
  expect(await namesOn(online)).toEqual(['', '小明']);
  expect(operate(online.data, 'bans').stdout).toMatch(
    /^ban 1: .* level-firstBites, Ann\nban 2: .* all boards, Cy\n$/,
  );
  operate(online.data, 'unban', '2');
  expect((await enter(online, 'Cy'))[0]).toBe(200);
});

test('a backup serves again, and the commands leave an old database as it is', async ({
  online,
}) => {
  await enter(online, 'Ann');
  const [backup, restored, old] = ['backup.db', 'restored', 'old'].map((name) =>
    test.info().outputPath(name),
  );
  writeFileSync(`${online.data}/blocked-words.txt`, 'other');
  expect([1, 2].map(() => operate(online.data, 'backup', backup).status)).toEqual([0, 1]);
  expect(readFileSync(`${backup}.blocked-words.txt`, 'utf8')).toBe('other');
  expect(operate(online.data, 'restore', backup).stderr).toContain('no command "restore"');
  expect(operate(online.data, 'bans', 'all').stderr).toContain('too many arguments');
  expect(operate(restored, 'list', 'level-firstBites').stderr).toContain('there is no database');
  mkdirSync(restored);
  writeFileSync(`${restored}/snake-arcade.db`, readFileSync(backup).subarray(0, 5000));
  await expect(startServer(restored)).rejects.toThrow('snake-arcade.db is damaged');
  copyFileSync(backup, `${restored}/snake-arcade.db`);
  const again = await startServer(restored);
  expect(await namesOn(again)).toEqual(['Ann']);
  await again.stop();
  await expect(startServer(restored, [], { REDIS_URL: `${restored}/none.sock` })).rejects.toThrow(
    /^error: cannot reach the Redis.*$/,
  );

  mkdirSync(old);
  copyFileSync('src/releases/testing/server-0.2.0.db', `${old}/snake-arcade.db`);
  await expect(startServer(old, ['--port', new URL(online.url).port])).rejects.toThrow(
    'already in use',
  );
  expect(operate(old, 'backup', `${old}/copy.db`).status).toBe(0);
  expect(operate(old, 'list').stderr).toContain('from an earlier release');
});

test('a stop lets the round finish, begins no other, and leaves the rooms to the next process', async ({
  online,
}) => {
  const [ann, waiter] = [await guest(online.url, 'new'), await guest(online.url, 'new')];
  const bo = await guest(online.url, ann.code, { profile: { name: 'Bo', skin: '' } });
  ann.send({ type: 'locked', isLocked: true });
  for (const player of [ann, bo]) player.send({ type: 'ready', isReady: true });
  await eventually(() => ann.last('round')).toBeTruthy();
  ann.send({ type: 'turn', round: 1, move: 0, direction: 'up' });
  const stopped = online.stop('SIGTERM');
  await eventually(() => healthOf(online)).toEqual([503, ['stopping']]);
  waiter.change({ bots: 1 });
  waiter.send({ type: 'ready', isReady: true });
  expect([await stopped, await bo.closed]).toEqual([
    [0, null],
    [1012, ''],
  ]);
  expect([bo.last('move').seed, waiter.all('round'), waiter.last('lobby').isStopping]).toEqual([
    expect.any(Number),
    [],
    true,
  ]);

  await online.restart();
  await expect(guest(online.url, ann.code)).rejects.toThrow('roomLocked');
  const back = await guest(online.url, ann.code, {
    key: bo.key,
    profile: { name: 'Bo', skin: '' },
  });
  expect([back.you, back.rounds, back.last('lobby').members]).toMatchObject([
    2,
    1,
    [{ attention: 'away' }, { name: 'Bo', wins: 1 }],
  ]);
  const ready = await guest(online.url, waiter.code, { key: waiter.key });
  await eventually(() => ready.last('round')?.player).toBe(0);
  expect(readdirSync(online.data).filter((name) => name.startsWith('rooms'))).toEqual([]);
});

test('a signal to `npm run online` reaches the server', async () => {
  test.skip(process.platform === 'win32', 'Windows has no signals.');
  const server = await startServer(test.info().outputPath('data'), [], {}, [
    'npm',
    'run',
    '-s',
    'online',
    '--',
  ]);
  await server.stop('SIGTERM');
  expect(server.log.at(-1).msg).toBe('stopped');
});

test('the packed folder runs by itself, with cached files, private figures and a log that names nobody', async () => {
  const home = mkdtempSync(joinPath(tmpdir(), 'snake-server-'));
  execFileSync(process.execPath, ['scripts/pack-server.js', home]);
  const server = await startServer(`${home}/data`, [], {}, [process.execPath, `${home}/main.js`]);
  try {
    await enter(server, 'Secret-name');
    const { code, key } = await guest(server.url, 'new');
    const page = await fetch(server.url);
    const script = await fetch(server.url + /assets\/[^"]+\.js/.exec(await page.text()), {
      headers: { 'Accept-Encoding': 'br' },
    });
    expect([
      page.headers.get('Cache-Control'),
      script.headers.get('Cache-Control'),
      script.headers.get('Content-Encoding'),
    ]).toEqual(['no-cache', 'public, max-age=31536000, immutable', 'br']);
    expect((await fetch(`${server.url}guide/`)).status).toBe(200);

    const { port } = server.log.find(({ msg }) => msg === 'serving /metrics');
    const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    expect(metrics).toMatch(/^snake_results_total 1$.*^snake_players 1$.*^snake_problems 0$/ms);
    expect((await fetch(`${server.url}metrics`)).status).toBe(404);

    await api(server, 'DELETE', 'player', 'Secret-name');
    const stored = readdirSync(`${home}/data`).map((name) =>
      readFileSync(`${home}/data/${name}`, 'latin1'),
    );
    expect(stored.join()).not.toContain('Secret-name');
    await server.stop('SIGTERM');
    expect(server.log.map(({ level }) => level)).toEqual(Array(4).fill('info'));
    expect(JSON.stringify(server.log)).not.toMatch(new RegExp(`Secret|127\\.0|${code}|${key}`));
  } finally {
    await server.stop();
    rmSync(home, { recursive: true });
  }
});

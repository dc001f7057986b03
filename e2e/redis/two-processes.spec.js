import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importSource } from '../../scripts/import-source.js';
import { startServer } from '../../scripts/online.js';
import { expect } from '../support/fixtures.js';
import { test as base, eventually, guest, healthOf } from '../support/online.js';

const test = base.extend({
  /** A Redis of the test's own, which has only a Unix socket. */
  redis: async ({ browserName: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'snake-redis-'));
    const socket = join(folder, 'redis.sock');
    let child;
    const start = () =>
      new Promise((resolve, reject) => {
        child = spawn('redis-server', [
          '--port',
          '0',
          '--unixsocket',
          socket,
          '--save',
          '',
          '--dir',
          folder,
        ]);
        child.on('error', () =>
          reject(new Error('These tests need redis-server: apt-get install redis-server')),
        );
        child.stdout.on('data', (text) => /ready to accept/i.test(text) && resolve());
      });
    const stop = () => child.kill('SIGKILL') && once(child, 'close');
    await start();
    await use({ socket, start, stop });
    await stop();
    rmSync(folder, { recursive: true });
  },
  servers: async ({ redis }, use) => {
    const servers = [];
    for (const name of ['one', 'two'])
      servers.push(
        await startServer(test.info().outputPath(name), [], { REDIS_URL: redis.socket }),
      );
    await use(servers);
    for (const server of servers) await server.stop();
  },
});

const roomsOn = async ({ url }) => (await (await fetch(`${url}health`)).json()).rooms;

test('friends who reach different processes play in one room', async ({ servers, device }) => {
  const ann = await device(`${servers[0].url}#room=new`);
  await ann.waitForURL(/#room=[A-Z2-9]{8}$/);
  const bo = await device(servers[1].url + new URL(ann.url()).hash);
  await expect(ann.getByRole('listitem').nth(1)).toContainText('Player 2');
  for (const page of [ann, bo]) await page.getByRole('button', { name: 'Ready' }).click();
  const recordOn = async (page) => {
    await page.getByRole('button', { name: 'rematch' }).waitFor({ timeout: 40_000 });
    return page.locator('snake-game').evaluate(({ record }) => record);
  };
  expect(await recordOn(bo)).toEqual(await recordOn(ann));
});

test('a quick match and a return cross processes, and the rooms of one outlive the other', async ({
  servers,
}) => {
  const [one, two] = servers;
  const [lost, kept] = await Promise.all(servers.map(({ url }) => guest(url, 'new')));
  const [first, second] = await Promise.all(servers.map(({ url }) => guest(url, 'quick')));
  expect(second.code).toBe(first.code);
  for (const { url } of servers)
    expect((await guest(url, second.code, { key: second.key })).you).toBe(second.you);

  await one.stop();
  await guest(two.url, kept.code);
  await eventually(() => kept.last('lobby').members.length).toBe(2);
  await expect(guest(two.url, lost.code)).rejects.toThrow('noRoom');
});

test('two who ask different processes for a quick match get one room, also before either has joined', async ({
  servers,
}) => {
  const { release } = await importSource('online/protocol.ts');
  const ask = async ({ url }) => {
    const headers = { 'Content-Type': 'application/json' };
    const body = JSON.stringify({ release });
    return (await fetch(`${url}matchmake/quick`, { method: 'POST', headers, body })).json();
  };
  const first = await ask(servers[0]);
  // Otherwise the second would choose among more rooms than the first did.
  expect(await Promise.all(servers.map(roomsOn))).toEqual([1, 1]);
  expect(await ask(servers[1])).toEqual(first);
});

test('without Redis, a page that reloads at another process still finds its own room', async ({
  servers,
  redis,
  device,
}) => {
  const host = await guest(servers[0].url, 'new');
  const page = await device(`${servers[1].url}#room=${host.code}`);
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await redis.stop();
  await page.reload();
  await expect(page.getByRole('listitem')).toHaveCount(2);
});

test('without Redis each process goes on alone and says so, and afterwards all rooms are found', async ({
  servers,
  redis,
}) => {
  const [one, two] = servers;
  const before = await guest(one.url, 'new');
  await redis.stop();
  await eventually(() => healthOf(one)).toEqual([503, ['redis']]);
  const during = await guest(one.url, 'new');
  await guest(one.url, before.code);
  await guest(two.url, 'quick');
  await expect(guest(two.url, before.code)).rejects.toThrow('busy');

  await redis.start();
  for (const server of servers) await eventually(() => healthOf(server)).toEqual([200, []]);
  const arrivals = await Promise.all([before, during].map(({ code }) => guest(two.url, code)));
  expect(arrivals.map(({ you }) => you)).toEqual([3, 2]);
  expect(one.log.map(({ msg }) => msg).join()).toMatch(/Redis has gone.*Redis is back/);
});

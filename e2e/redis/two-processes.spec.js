import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { startServer } from '../../scripts/online.js';
import { expect } from '../support/fixtures.js';
import { test as base, eventually, guest } from '../support/online.js';

const test = base.extend({
  /** Two servers on one Redis of the test's own, which has only a Unix socket. */
  servers: async ({ browserName: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'snake-redis-'));
    const socket = join(folder, 'redis.sock');
    const redis = spawn('redis-server', [
      '--port',
      '0',
      '--unixsocket',
      socket,
      '--save',
      '',
      '--dir',
      folder,
    ]);
    await new Promise((resolve, reject) => {
      redis.on('error', () =>
        reject(new Error('These tests need redis-server: apt-get install redis-server')),
      );
      redis.stdout.on('data', (text) => /ready to accept/i.test(text) && resolve());
    });
    const servers = [];
    for (const name of ['one', 'two'])
      servers.push(await startServer(join(folder, name), [], { REDIS_URL: socket }));
    await use(servers);
    for (const server of servers) await server.stop();
    redis.kill();
    rmSync(folder, { recursive: true });
  },
});

const portOf = ({ room }) => new URL(room.connection.url).port;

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

test('a quick match and a reconnection cross processes, and the rooms of one outlive the other', async ({
  servers,
}) => {
  const [one, two] = servers;
  const hosts = [];
  for (const { url } of servers) hosts.push(await guest(url, 'create', 'friends'));

  const first = await guest(one.url, 'joinOrCreate', 'quick');
  const second = await guest(two.url, 'joinOrCreate', 'quick');
  expect(second.room.roomId).toBe(first.room.roomId);
  await eventually(() => second.last('lobby')).toBeTruthy();
  await second.room.leave(false);
  const elsewhere = servers.find(({ url }) => !url.includes(`:${portOf(second)}/`));
  const again = await new Client(elsewhere.url).reconnect(second.room.reconnectionToken);
  again.reconnection.enabled = false;
  again.onMessage(0, () => {});
  expect(again.sessionId).toBe(second.room.sessionId);

  await one.stop();
  const [lost, kept] = hosts;
  await guest(two.url, 'joinById', kept.room.roomId);
  await eventually(() => kept.last('lobby').members.length).toBe(2);
  await expect(guest(two.url, 'joinById', lost.room.roomId)).rejects.toThrow('noRoom');
  expect(two.url).toContain(portOf(await guest(two.url, 'create', 'friends')));
});

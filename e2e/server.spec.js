// The server as a client meets it that is not our site, and as its operator does.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { readReplay } from 'snake-arcade/replay';
import { startServer } from '../scripts/online.js';
import { expect } from './support/fixtures.js';
import { eventually, guest, test } from './support/online.js';
import { winOf } from './support/wins.js';

const tokenOf = (name) => name.padEnd(32, '0');

async function api({ url }, method, path, name, body, headers = {}) {
  const response = await fetch(`${url}api/${path}`, {
    method,
    headers: {
      'Content-Type': 'application/json',
      // While a test waits for a command, it would miss that the server has closed an idle connection.
      Connection: 'close',
      Authorization: `Bearer ${tokenOf(name)}`,
      ...headers,
    },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  return [response.status, await response.json()];
}

const submit = (server, name, replay, board = 'level-firstBites') =>
  api(server, 'POST', `boards/${board}`, name, { name, replay });

const join = (server, name) => api(server, 'POST', 'player', name, { name });

const operate = (data, ...args) =>
  spawnSync(process.execPath, ['server/dist/main.js', '--data', data, ...args], {
    encoding: 'utf8',
  });

test('whatever one client sends, it gets a refusal, and the round in another room goes on', async ({
  online,
}) => {
  const player = await guest(online.url, 'create', 'friends');
  await eventually(() => player.last('lobby')).toBeTruthy();
  const { settings } = player.last('lobby');
  player.send({ type: 'settings', settings: { ...settings, bots: 1 } });
  player.send({ type: 'ready', isReady: true });

  const host = await guest(online.url, 'create', 'friends');
  const enter = () => guest(online.url, 'joinById', host.room.roomId);
  const rude = await enter();
  const refused = [
    ['malformed', 'nonsense'],
    ['malformed', { type: 'turn', round: 1, move: -1, direction: 'up' }],
    ['malformed', { type: 'profile', profile: { name: 'x'.repeat(21), skin: '' } }],
    ['malformed', { type: 'settings', settings: { ...settings, modes: ['peaceful'] } }],
    ['notHost', { type: 'settings', settings }],
    ['outOfTurn', { type: 'turn', round: 1, move: 0, direction: 'up' }],
  ];
  rude.room.sendBytes(0, Uint8Array.of(0xff, 0));
  for (const [, message] of refused) rude.send(message);
  await eventually(() => rude.all('refused').map(({ code }) => code)).toEqual([
    'malformed',
    ...refused.map(([code]) => code),
  ]);
  rude.send({ type: 'profile', profile: { name: ' a\u001b[2J\u202eb ', skin: '' } });
  await eventually(() => host.last('lobby').members[1].name).toBe('a [2J b');

  for (const [closing, misdeed] of [
    [
      [4100, 'tooMany'],
      ({ send }) => Array.from({ length: 200 }, () => send({ type: 'ping', sentAt: 0 })),
    ],
    [[4100, 'malformed'], ({ room }) => room.send('other', 1)],
    [
      [4100, 'malformed'],
      ({ room }) => room.connection.send(Uint8Array.of(13, 0xdb, 255, 255, 255, 255)),
    ],
    [[4100, 'malformed'], ({ room }) => room.connection.send(new Uint8Array())],
    [
      [4100, 'malformed'],
      ({ room }) => room.connection.send(Uint8Array.of(13, 0, 0xdd, 255, 255, 255, 255)),
    ],
    [[1009, ''], ({ send }) => send('x'.repeat(2000))],
  ]) {
    const client = await enter();
    misdeed(client);
    expect(await client.closed).toEqual(closing);
  }
  const socket = connect(new URL(online.url).port, '127.0.0.1');
  socket.write(
    'GET http://[ HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n',
  );
  expect(await text(socket)).toBe('');

  const watcher = await guest(online.url, 'joinById', player.room.roomId);
  watcher.send({ type: 'turn', round: 1, move: 0, direction: 'up' });
  await eventually(() => watcher.last('refused')?.code).toBe('outOfTurn');
  await eventually(() => player.all('move').length).toBeGreaterThan(3);
  expect((await fetch(`${online.url}health`)).status).toBe(200);
});

test('an address has ten rooms and so many guesses, and is believed to be another only behind a proxy', async ({
  online,
}) => {
  const make = (address) =>
    guest(online.url, 'create', 'friends', { headers: { 'X-Forwarded-For': address } }).then(
      () => 'made',
      ({ message }) => message,
    );
  const makeAtOnce = async () =>
    (await Promise.all(Array.from({ length: 12 }, (_, n) => make(`192.0.2.${n}`)))).sort();
  expect(await makeAtOnce()).toEqual([...Array(10).fill('made'), 'tooManyRooms', 'tooManyRooms']);
  const answers = new Set();
  for (let guess = 0; guess < 120; guess++)
    await guest(online.url, 'joinById', 'ABCDEFGH').catch(({ message }) => answers.add(message));
  expect([...answers]).toEqual(['noRoom', 'tooMany']);
  await online.restart('--trust-proxy', '1');
  expect(await makeAtOnce()).toEqual(Array(12).fill('made'));
});

test('an acknowledged score survives kill -9, and what is forged or copied is refused by name', async ({
  online,
}) => {
  const replay = winOf('firstBites');
  expect(await submit(online, 'Ann', replay)).toMatchObject([403, { error: 'notJoined' }]);
  for (const name of ['Ann', 'Bob']) await join(online, name);
  expect(await submit(online, 'Ann', replay)).toMatchObject([
    200,
    { total: 1, own: { place: 1, moves: replay.moves } },
  ]);
  await online.restart();
  const [, { top }] = await api(online, 'GET', 'boards/level-firstBites', 'Bob');
  expect(top).toMatchObject([{ name: 'Ann', moves: replay.moves }]);
  const [, stored] = await api(online, 'GET', `entries/${top[0].id}`, 'Bob');
  expect(readReplay(stored).game.status).toBe('won');

  const answers = await Promise.all([
    submit(online, 'Bob', stored),
    submit(online, 'Bob', { ...replay, moves: replay.moves + 1 }),
    submit(online, 'Bob', replay, 'level-pillars'),
    submit(online, 'Bob', replay, 'level-none'),
    submit(online, 'Bob', replay, 'daily-2020-01-01'),
    submit(online, 'Bob', { ...replay, turns: ['U'.repeat(300_000)] }),
    submit(online, 'B'.repeat(21), replay),
    api(online, 'POST', 'boards/level-firstBites', 'Bob', '{'),
    api(online, 'POST', 'boards/level-firstBites', 'Bob', { name: 'Bob', score: 999 }),
    api(online, 'DELETE', `entries/${top[0].id}`, 'Bob'),
  ]);
  expect(answers.map(([status, { error }]) => `${status} ${error}`)).toEqual([
    ...['409 duplicate', '400 forged', '400 otherGame', '404 noBoard', '400 boardClosed'],
    ...['413 tooLarge', '400 badName', '400 malformed', '400 malformed', '404 noEntry'],
  ]);
  const flood = await Promise.all(Array.from({ length: 60 }, () => submit(online, 'Ann', replay)));
  expect(flood.filter(([status]) => status === 429)).toHaveLength(10);
  expect(online.errors).toEqual([]);
});

test('only a site that the operator names may use the server from elsewhere', async ({
  online,
}) => {
  const allowed = async (Origin) =>
    (await fetch(`${online.url}api/boards/level-pillars`, { headers: { Origin } })).headers.get(
      'Access-Control-Allow-Origin',
    );
  expect(await allowed('https://site.test')).toBeNull();
  await online.restart('--allow-origin', 'https://site.test');
  expect([await allowed('https://site.test'), await allowed('https://other.test')]).toEqual([
    'https://site.test',
    null,
  ]);
});

test('the operator lists, removes and backs up while the server runs, and a copy serves again', async ({
  online,
}) => {
  await join(online, 'Ann');
  await submit(online, 'Ann', winOf('firstBites'));
  expect(operate(online.data, 'list').stdout).toBe('level-firstBites: 1\n');
  const [backup, restored] = ['backup.db', 'restored'].map((name) => test.info().outputPath(name));
  expect(operate(online.data, 'list', 'level-firstBites').stdout).toMatch(/id 1: place 1, .* Ann/);
  expect([
    operate(online.data, 'backup', backup).status,
    operate(online.data, 'backup', backup).status,
  ]).toEqual([0, 1]);
  expect([
    operate(online.data, 'remove', '1').status,
    operate(online.data, 'remove', '1').status,
  ]).toEqual([0, 1]);
  expect(await api(online, 'GET', 'boards/level-firstBites', 'Ann')).toEqual([
    200,
    { total: 0, top: [] },
  ]);

  expect(operate(restored, 'list', 'level-firstBites').stderr).toContain('there is no database');
  mkdirSync(restored);
  copyFileSync(backup, `${restored}/snake-arcade.db`);
  const again = await startServer(restored);
  expect(await api(again, 'GET', 'boards/level-firstBites', 'Ann')).toMatchObject([
    200,
    { own: { name: 'Ann' } },
  ]);
  await again.stop();
  await expect(startServer(restored, [], { REDIS_URL: `${restored}/none.sock` })).rejects.toThrow(
    /^error: cannot reach the Redis.*\n$/,
  );
  await expect(startServer(restored, ['--port', new URL(online.url).port])).rejects.toThrow(
    'already in use',
  );
});

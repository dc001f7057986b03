// The server as a client meets it that is not our site.
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { readReplay } from 'snake-arcade/replay';
import { importSource } from '../scripts/import-source.js';
import { enterRoom } from '../scripts/online.js';
import { expect } from './support/fixtures.js';
import { api, eventually, guest, healthOf, join, submit, test } from './support/online.js';
import { winOf } from './support/wins.js';

const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const outcomeOf = (entering) =>
  entering.then(
    () => 'in',
    ({ message }) => message,
  );
const errorsOf = ({ log }) => log.filter(({ level }) => level === 'error');

test('whatever one client sends, it gets a refusal, and the round in another room goes on', async ({
  online,
}) => {
  const player = await guest(online.url, 'new');
  const { settings } = player.last('lobby');
  player.change({ bots: 1 });
  player.send({ type: 'ready', isReady: true });

  const host = await guest(online.url, 'new');
  const enter = (options) => guest(online.url, host.code, options);
  const rude = await enter();
  const refused = [
    ['malformed', 'nonsense'],
    ['malformed', { type: 'turn', round: 1, move: -1, direction: 'up' }],
    ['malformed', { type: 'profile', profile: { name: 'x'.repeat(21), skin: '' } }],
    ['malformed', { type: 'settings', settings: { ...settings, modes: ['peaceful'] } }],
    ['rudeName', { type: 'profile', profile: { name: 'Bot 3', skin: '' } }],
    ['notHost', { type: 'settings', settings }],
    ['notHost', { type: 'remove', id: 1 }],
    ['notHost', { type: 'locked', isLocked: true }],
    ['outOfTurn', { type: 'turn', round: 1, move: 0, direction: 'up' }],
  ];
  rude.socket.send(Uint8Array.of(0xff, 0));
  for (const [, message] of refused) rude.send(message);
  await eventually(() => rude.all('refused').map(({ code }) => code)).toEqual([
    'malformed',
    ...refused.map(([code]) => code),
  ]);
  rude.send({ type: 'profile', profile: { name: ' a\u001b[2J\u202eb ', skin: '' } });
  await eventually(() => host.last('lobby').members[1].name).toBe('a [2J b');

  for (const [closing, misdeed] of [
    [[4100, 'tooMany'], ({ send }) => times(400, () => send({ type: 'ping', sentAt: 0 }))],
    [[1009, ''], ({ send }) => send('x'.repeat(3000))],
  ]) {
    const client = await enter();
    misdeed(client);
    expect(await client.closed).toEqual(closing);
  }
  expect(await outcomeOf(enter({ key: 'short' }))).toBe('malformed');
  const socket = connect(new URL(online.url).port, '127.0.0.1');
  socket.write(
    'GET http://[ HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n',
  );
  expect(await text(socket)).toBe('');

  const watcher = await guest(online.url, player.code);
  watcher.send({ type: 'turn', round: 1, move: 0, direction: 'up' });
  await eventually(() => watcher.last('refused')?.code).toBe('outOfTurn');
  await eventually(() => player.all('move').length).toBeGreaterThan(3);
  expect([await healthOf(online), errorsOf(online)]).toEqual([[200, []], []]);
});

test('a hundred people behind one address make rooms, are matched, join and post at once', async ({
  online,
}) => {
  const hosts = await times(100, () => enterRoom(online.url, 'new'));
  const friends = await times(100, (index) => enterRoom(online.url, hosts[index].code));
  expect(friends.map(({ you }) => you)).toEqual(Array(100).fill(2));

  const matched = await times(100, () => guest(online.url, 'quick'));
  await eventually(
    () => matched.filter(({ last }) => last('round')?.player !== undefined).length,
  ).toBe(100);
  expect(new Set(matched.map(({ code }) => code)).size).toBe(25);

  // All by the same route, which is a tie and no copy.
  const answers = await times(100, async (index) => {
    const name = `Pupil-${index}-`;
    return [
      (await join(online, name))[0],
      (await submit(online, name, winOf('firstBites')))[1].own?.place,
    ];
  });
  expect(answers).toEqual(Array(100).fill([200, 1]));
});

test('an address has so many rooms and guesses, and is believed to be another only behind a proxy', async ({
  online,
  request,
}) => {
  const { release } = await importSource('online/protocol.ts');
  const ask = async (asked, count) => {
    const answers = {};
    for (let number = 0; number < count; number++) {
      const headers = { 'X-Forwarded-For': `192.0.2.${number % 2}` };
      const response = await request.post(`${online.url}matchmake/${asked}`, {
        headers,
        data: { release },
      });
      const { error = 'made' } = await response.json();
      answers[error] = (answers[error] ?? 0) + 1;
    }
    return answers;
  };
  expect(await ask('new', 502)).toEqual({ made: 500, tooManyRooms: 2 });
  expect(await ask('ABCDEFGH', 700)).toEqual({ noRoom: 698, tooMany: 2 });
  await online.restart('--trust-proxy', '1');
  expect(await ask('new', 502)).toEqual({ made: 502 });
});

test('a page may play if it has the protocol and every rule, and one of 0.2.0 is told to update', async ({
  online,
  request,
}) => {
  const { release } = await importSource('online/protocol.ts');
  const enter = (change) =>
    outcomeOf(enterRoom(online.url, 'new', { release: { ...release, ...change } }));
  expect([
    await enter({ rules: [...release.rules, 'newer'] }),
    await enter({ rules: release.rules.slice(1) }),
    await enter({ protocol: release.protocol + 1 }),
  ]).toEqual(['in', 'otherRelease', 'otherRelease']);
  const old = await request.post(`${online.url}matchmake/create/friends`, {
    data: { release: '0123456789ab' },
  });
  expect(await old.json()).toMatchObject({ error: 'otherRelease' });
});

test('an acknowledged score survives kill -9, and what is forged is refused by name', async ({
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

  const post = (body) => api(online, 'POST', 'boards/level-firstBites', 'Bob', body);
  const nested = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  const answers = [
    await submit(online, 'Bob', { ...replay, moves: replay.moves + 1 }),
    await submit(online, 'Bob', replay, 'level-pillars'),
    await submit(online, 'Bob', replay, 'level-none'),
    await submit(online, 'Bob', replay, 'daily-2020-01-01'),
    await submit(online, 'Bob', { ...replay, turns: ['U'.repeat(300_000)] }),
    await post('{'),
    await post({ name: 'Bob', score: 999 }),
    await post(`{"replay":{"moves":1,"rules":{"map":${nested}}}}`),
    await api(online, 'DELETE', `entries/${top[0].id}`, 'Bob'),
    ...(await Promise.all(
      ['B'.repeat(21), '\u200b', 'f u c k'].map((name) =>
        api(online, 'PUT', 'player', 'Bob', { name }),
      ),
    )),
  ];
  expect(answers.map(([status, { error }]) => `${status} ${error}`)).toEqual([
    ...['400 forged', '400 otherGame', '404 noBoard', '400 boardClosed', '413 tooLarge'],
    ...['400 malformed', '400 malformed', '400 malformed', '404 noEntry'],
    ...['400 badName', '400 badName', '400 rudeName'],
  ]);
  // A name that is refused costs no result.
  expect(await post({ name: 'fuck', replay })).toMatchObject([200, { own: { name: 'Bob' } }]);

  // One who floods uses up only their own share.
  await times(130, () => submit(online, 'Ann', replay));
  expect([
    (await submit(online, 'Ann', replay))[0],
    (await submit(online, 'Bob', replay))[0],
  ]).toEqual([429, 200]);
  expect(errorsOf(online)).toEqual([]);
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

// Rooms as players meet them. A server runs these rounds, so they take real time.
import { delayingProxy } from '../scripts/online.js';
import { button, expect, phone, visit } from './support/fixtures.js';
import { eventually, guest, test } from './support/online.js';
import { leftovers } from './support/pixels.js';
import { cramped, smallestPhone, violationsOn } from './support/screens.js';

const gameOn = (page) => page.locator('snake-game');
const read = (page, look) => gameOn(page).evaluate(look);
const codeOf = async (page) => {
  await page.waitForURL(/#room=[A-Z2-9]{8}$/);
  return page.url().slice(-8);
};
const ready = (page, name = /^Ready/) => page.getByRole('button', { name }).click();
const isOver = (page) => eventually(() => read(page, ({ phase }) => phase)).toBe('over');

/** With wrapping edges, two snakes that nobody steers go on until one is steered into itself or the other. */
async function endlessRoom(url) {
  const host = await guest(url, 'create', 'friends');
  await eventually(() => host.last('lobby')).toBeTruthy();
  const pings = setInterval(() => host.send({ type: 'ping', sentAt: 0 }), 500);
  host.closed.then(() => clearInterval(pings));
  host.send({ type: 'settings', settings: { ...host.last('lobby').settings, wraps: true } });
  host.send({ type: 'ready', isReady: true });
  return host;
}

test('two friends meet by a link, play the same round through slow links, and keep its replay', async ({
  online,
  device,
}) => {
  const [near, far] = await Promise.all([
    delayingProxy(online.url, 150, 30),
    delayingProxy(online.url, 400, 30),
  ]);
  const ann = await device(near.url);
  await ann.locator('[data-name=online]').click();
  await ann.getByLabel('Your name').fill('<b>Ann</b>');
  await ann.getByRole('link', { name: 'Make a room' }).click();
  const bo = await device(`${far.url}#room=${(await codeOf(ann)).toLowerCase()}`, {
    ...phone,
    locale: 'zh-CN',
  });
  await expect(bo.getByRole('list', { name: '房间里的玩家' })).toContainText('<b>Ann</b>');
  await expect(bo.getByRole('button', { name: '棋盘和模式' })).toHaveCount(0);
  await ann.getByRole('button', { name: 'Board and modes' }).click();
  await ann.getByRole('checkbox', { name: 'Growing walls' }).click();
  await button(ann, 'Done').click();
  await expect(bo.locator('.rules')).toContainText('墙');
  await ready(ann);
  await ready(bo, '准备');

  await expect(gameOn(ann).locator('.team').first()).toContainText('<b>Ann</b>');
  await ann.keyboard.press('ArrowDown');
  await ann.keyboard.press('Space');
  await Promise.all([isOver(ann), isOver(bo)]);
  const record = await read(ann, ({ record }) => record);
  expect(await read(bo, ({ record }) => record)).toEqual(record);
  expect([record.rules.growingWalls, record.turns]).toEqual([
    true,
    expect.arrayContaining([{ move: expect.any(Number), player: 0, direction: 'down' }]),
  ]);

  const ending = ({ game }) => [game.winner, game.food, game.snakes.map((snake) => snake.cells())];
  const played = await read(ann, ending);
  await button(ann, 'Watch the replay').click();
  await ann.getByRole('slider').fill(`${record.moves}`);
  expect(await read(ann, ending)).toEqual(played);
  await ann.goBack();
  await ready(ann, 'Ready for a rematch');
  // She is watching the replay again when the round begins.
  await button(ann, 'Watch the replay').click();
  await ready(bo, '再来一局');
  await eventually(() => read(ann, ({ remote }) => remote?.round.round)).toBe(2);
  await eventually(() => read(bo, ({ phase }) => phase)).toBe('running');

  await ann.goto(near.url);
  await ann.locator('[data-name=replays]').or(button(ann, 'Menu')).first().click();
  await ann.locator('dialog [data-name=replays]').click();
  await expect(ann.locator('dialog')).toContainText('<b>Ann</b> · Player 2');
  for (const proxy of [near, far]) proxy.close();
});

test('a turn shows before the server can have answered, and corrections leave no trace', async ({
  online,
  device,
}) => {
  const host = await endlessRoom(online.url);
  const proxy = await delayingProxy(online.url, 600);
  const page = await device(`${proxy.url}#room=${host.room.roomId}`, { reducedMotion: 'reduce' });
  await ready(page);
  await eventually(() => read(page, ({ game }) => game.moves)).toBeGreaterThan(1);
  const shownAfter = await read(page, async (element) => {
    const { moves } = element.game;
    element.turn('down', 1);
    while (element.game.moves === moves) await new Promise(requestAnimationFrame);
    return element.game.snakes[1].heading;
  });
  expect(shownAfter).toBe('down');
  // The rival zigzags, which no guess foresees.
  for (const direction of ['up', 'right', 'up', 'right', 'up', 'right']) {
    const moves = host.all('move').length;
    host.send({ type: 'turn', round: 1, move: moves, direction });
    await eventually(
      () => host.all('move').length > moves + 1 || host.last('move')?.seed,
    ).toBeTruthy();
  }
  // With the link cut and no motion, the picture soon stands still, and can be compared with a fresh one.
  proxy.close();
  await expect(page.getByRole('alert')).toContainText('connection is lost');
  await page.waitForTimeout(2500);
  expect(await leftovers(gameOn(page))).toBe(0);
  host.room.leave();
});

test('a latecomer watches, and a player comes back to their snake after a drop and a reload', async ({
  online,
  device,
}) => {
  const host = await endlessRoom(online.url);
  const proxy = await delayingProxy(online.url, 20);
  const page = await device(`${proxy.url}#room=${host.room.roomId}`);
  await ready(page);
  await eventually(() => host.all('move').length).toBeGreaterThan(0);

  const late = await device(`${online.url}#room=${host.room.roomId}`);
  await expect(late.locator('footer')).toContainText('You can play the next');
  expect(
    await read(late, (element) => [
      element.game.snakes.length,
      element.turn('up'),
      element.turn('up', 1),
    ]),
  ).toEqual([2, false, false]);

  // Whoever comes back is sent the moves so far.
  const isBack = () =>
    eventually(() =>
      read(page, ({ remote }) => [remote.people, remote.round.moves.length > 0]),
    ).toEqual([[1], true]);
  proxy.cut();
  await isBack();
  await page.reload();
  await isBack();
  await eventually(() => host.last('lobby').members).toMatchObject([
    { id: 1 },
    { id: 2, isAway: false },
    { id: 3 },
  ]);
  host.room.leave();
  proxy.close();
});

test('the host can leave, and when the server goes, players are told and can play alone', async ({
  online,
  device,
}) => {
  const ann = await device(`${online.url}#room=new`);
  const bo = await device(`${online.url}#room=${await codeOf(ann)}`);
  await expect(bo.getByRole('listitem')).toHaveCount(2);
  await ann.getByRole('link', { name: 'Back' }).click();
  await button(bo, 'Add a bot').click();
  await ready(bo);
  await expect(gameOn(bo).locator('.team')).toHaveText([/Player 2/, /Bot 2/]);
  await online.stop('SIGTERM');
  await expect(bo.getByRole('alert')).toContainText('cannot be reached');
  await bo.getByRole('link', { name: 'Play on this device' }).click();
  await gameOn(bo).locator('.go').click();
  await eventually(() => read(bo, ({ game }) => game.moves)).toBeGreaterThan(0);

  await online.restart();
  await bo.goto(`${online.url}#room=ABCDEFGH`);
  await expect(bo.getByRole('alert')).toContainText('no such room');
  await bo.route('**/matchmake/**', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), release: 'old' } }),
  );
  await bo.getByRole('link', { name: 'Make a room' }).click();
  await expect(bo.getByRole('alert')).toContainText('Update this page');
});

test('a quick match finds another player, and fills up with bots that are named as bots', async ({
  online,
  device,
}) => {
  const page = await device(`${online.url}#room=quick`);
  const code = await codeOf(page);
  const other = await guest(online.url, 'joinOrCreate', 'quick', {
    profile: { name: 'Kim', skin: 'newer' },
  });
  expect(other.room.roomId).toBe(code);
  await expect(gameOn(page).locator('.team')).toHaveText([/Player 1/, /Kim/, /Bot 3/, /Bot 4/], {
    timeout: 20_000,
  });
  expect((await guest(online.url, 'joinOrCreate', 'quick')).room.roomId).not.toBe(code);
});

test('as plain files, the site offers nothing online and asks no server', async ({
  page,
  baseURL,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await visit(page, '#room=new');
  await expect(page.getByRole('alert')).toContainText('has no server');
  await visit(page, '#campaign=firstBites');
  await expect(page.locator('[data-name=online], [data-name=leaderboard]')).toHaveCount(0);
  expect(
    asked.filter((url) => !url.startsWith(`${baseURL}/dist/site/`) || url.includes('/api/')),
  ).toEqual([]);
});

test('the online screens fit the smallest phone, and axe finds no violation on them', async ({
  online,
  device,
}) => {
  const page = await device(online.url, { ...smallestPhone, reducedMotion: 'reduce' });
  const check = async (name) => {
    expect.soft([await violationsOn(page), await page.evaluate(cramped)], name).toEqual([[], []]);
  };
  await page.locator('[data-name=online]').click();
  await page.getByLabel('Your name').fill('W'.repeat(20));
  await check('menu');
  await page.getByRole('button', { name: 'Leaderboard' }).click();
  await page.getByText('Nobody is on it yet').waitFor();
  await check('leaderboard');
  await page.goto(`${online.url.replace('127.0.0.1', 'snake.localhost')}#room=new`);
  await button(page, 'Add a bot').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await check('lobby');
  await ready(page);
  await isOver(page);
  await check('result');
});

// Rooms as players meet them. A server runs these rounds, so they take real time.
import { onPath } from '../scripts/browser.js';
import { delayingProxy } from '../scripts/online.js';
import { startCaddy } from './support/caddy.js';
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
  const host = await guest(url, 'new');
  host.change({ wraps: true });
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
  const page = await device(`${proxy.url}#room=${host.code}`, { reducedMotion: 'reduce' });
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
});

test('a latecomer watches, and a player comes back to their snake after a drop and a reload', async ({
  online,
  device,
}) => {
  const host = await endlessRoom(online.url);
  const proxy = await delayingProxy(online.url, 20);
  const page = await device(`${proxy.url}#room=${host.code}`);
  await ready(page);
  await eventually(() => host.all('move').length).toBeGreaterThan(0);

  const late = await device(`${online.url}#room=${host.code}`);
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
    { id: 2, attention: 'here' },
    { id: 3 },
  ]);
  proxy.close();
});

test('through a link that dies with no word, a player and a watcher come back to what is true', async ({
  online,
  device,
}) => {
  const host = await endlessRoom(online.url);
  const proxy = await delayingProxy(online.url, 20);
  const player = await device(`${proxy.url}#room=${host.code}`);
  await ready(player);
  await eventually(() => host.last('round')).toBeTruthy();
  const [watcher, onlooker] = [
    await device(`${proxy.url}#room=${host.code}`),
    await device(`${online.url}#room=${host.code}`),
  ];
  await gameOn(watcher).waitFor();
  proxy.stall();
  await expect(gameOn(onlooker).locator('.team').last()).toContainText('Bot for Player 2', {
    timeout: 20_000,
  });
  host.change({ wraps: false });
  await eventually(async () => {
    // In circles, until it bites itself or the walls come.
    const moves = host.all('move').length;
    host.send({
      type: 'turn',
      round: 1,
      move: moves,
      direction: ['up', 'left', 'down', 'right'][moves % 4],
    });
    return host.last('move')?.seed;
  }).toBeDefined();
  // Too many to try them all.
  expect(host.last('move').seed).toBeGreaterThan(2 ** 32);
  await expect(player.getByRole('alert')).toContainText('connection is lost', { timeout: 20_000 });

  proxy.mend();
  await eventually(() => read(player, ({ phase, record }) => [phase, record.seed])).toEqual([
    'over',
    host.last('move').seed,
  ]);
  await ready(player, 'Ready for a rematch');
  await expect(watcher.getByRole('listitem')).toHaveCount(4, { timeout: 20_000 });
  await expect(watcher.getByRole('listitem').nth(1)).toContainText(/Player 2.*Ready/s);
  proxy.close();
});

test('a second tab, Back and a menu leave a player one person with one snake', async ({
  online,
  device,
}) => {
  const host = await endlessRoom(online.url);
  const first = await device(online.url);
  await first.goto(`${online.url}#room=${host.code}`);
  await ready(first);
  await eventually(() => host.last('round')).toBeTruthy();
  const steers = (page) =>
    eventually(() => read(page, ({ remote }) => remote?.people)).toEqual([1]);
  const standIns = () => eventually(() => host.last('lobby').standIns);

  await button(first, 'Menu').click();
  await expect(first.locator('dialog').getByRole('alert')).toContainText('A bot steers');
  await standIns().toEqual([1]);
  await first.keyboard.press('Escape');
  await standIns().toEqual([]);

  await first.goBack();
  await eventually(() => host.last('lobby').members.length).toBe(1);
  await first.goForward();
  await steers(first);

  const second = await first.context().newPage();
  await second.goto(first.url());
  await steers(second);
  await expect(first.getByRole('alert')).toContainText('another tab');
  await button(first, 'Play in this tab').click();
  await steers(first);
  expect(host.last('lobby').members.map(({ id }) => id)).toEqual([1, 2]);
});

test('a host keeps order, a rude name is not shown, and a waiting screen stays on', async ({
  online,
  device,
}) => {
  const ann = await device('about:blank');
  await ann.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      window.isAwake = true;
      return { release: () => (window.isAwake = false) };
    };
  });
  await ann.goto(`${online.url}#room=new`);
  const link = `${online.url}#room=${await codeOf(ann)}`;
  const bo = await device(link);
  for (const page of [ann, bo]) {
    await page.getByLabel('Your name').fill('Ann');
    await page.keyboard.press('Enter');
  }
  await expect(ann.getByRole('listitem').nth(1)).toContainText('Ann (2)');
  await bo.getByLabel('Your name').fill('Sh1thead');
  await bo.keyboard.press('Enter');
  await expect(bo.getByRole('alert')).toContainText('not allowed');
  await expect(bo.getByLabel('Your name')).toHaveValue('Ann');
  await expect(bo.getByRole('button', { name: 'Ready' })).toBeInViewport();
  await button(bo, 'Close').click();
  expect(await ann.evaluate(() => window.isAwake)).toBe(true);

  ann.on('dialog', (dialog) => dialog.accept());
  await button(ann, 'Remove Ann (2)').click();
  await expect(bo.getByRole('alert')).toContainText('has removed you');
  await bo.reload();
  await expect(bo.getByRole('alert')).toContainText('has removed you');
  await ann.getByRole('switch', { name: 'Let nobody new in' }).check();
  await expect((await device(link)).getByRole('alert')).toContainText('has locked');
  await ann.reload();
  await expect(ann.getByRole('switch', { name: 'Let nobody new in' })).toBeChecked();
});

test('behind Caddy with TLS, an open page comes through a restart of the server, and plays on', async ({
  online,
  device,
}) => {
  test.skip(!onPath('caddy'), 'This machine has no Caddy.');
  await online.restart('--trust-proxy', '1');
  const caddy = await startCaddy(online.url);
  const page = await device(`${caddy.url}#room=new`, { ignoreHTTPSErrors: true });
  await button(page, 'Add a bot').click();
  await ready(page);
  await gameOn(page).waitFor();
  await online.stop('SIGTERM');
  await isOver(page);
  await online.restart('--trust-proxy', '1');
  await ready(page, 'Ready for a rematch');
  await eventually(() =>
    read(page, ({ remote, game }) => [remote.round.round, game.moves > 2]),
  ).toEqual([2, true]);
  await caddy.stop();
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
  await online.stop();
  await expect(bo.getByRole('alert')).toContainText('connection is lost');
  await online.restart();
  await expect(bo.getByRole('alert')).toContainText('The room has closed');
  await online.stop();
  await bo.getByRole('link', { name: 'Make a room' }).click();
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
  const other = await guest(online.url, 'quick', {
    profile: { name: 'Kim', skin: 'newer' },
  });
  expect(other.code).toBe(code);
  await page.getByRole('button', { name: 'Ready' }).click({ force: true });
  await expect(gameOn(page).locator('.team')).toHaveText([/Player 1/, /Kim/, /Bot 3/, /Bot 4/], {
    timeout: 20_000,
  });
  expect((await guest(online.url, 'quick')).code).not.toBe(code);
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
  await page.getByLabel('Your name').fill('Bot 3');
  await page.keyboard.press('Enter');
  // It must not be in the way of Ready.
  await page.getByRole('alert').waitFor();
  await ready(page);
  await isOver(page);
  await check('result');
});

import { button, eat, expect, openMenu, press, show, stateOf } from './support/fixtures.js';
import { api, operate, test } from './support/online.js';
import { winOf } from './support/wins.js';

const rows = (page) => page.locator('.ranking li');
const openBoard = (page) => page.locator('[data-name=leaderboard]').click();

test('nothing is sent until a player joins; then they see their place, watch a rival, and can leave', async ({
  online,
  page,
  game,
  request,
}) => {
  for (const path of ['player', 'boards/level-firstBites']) {
    await request.post(`${online.url}api/${path}`, {
      headers: { Authorization: `Bearer ${'k'.repeat(32)}` },
      data: { name: '<i>Kim</i>', replay: winOf('firstBites') },
    });
  }
  const sent = [];
  page.on('request', (asked) => asked.url().includes('/api/') && sent.push(asked.method()));
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(`${online.url}#campaign=firstBites`);
  await game.locator('.board').waitFor();
  // A detour, so that Kim stays ahead.
  await game.evaluate((element) => element.turn('up') && element.turn('right'));
  await eat(game, 99);
  await show(page, 1000);
  const { moves } = await stateOf(game);
  expect(sent).toEqual([]);

  await openBoard(page);
  await expect(rows(page)).toHaveText([/1.*<i>Kim<\/i>/s]);
  await page.getByLabel('Your name').fill('Ann');
  await page.keyboard.press('Enter');
  await expect(rows(page)).toHaveText([/Kim/, new RegExp(`2.*Ann.*${moves} moves`, 's')]);
  await button(page, 'Watch: <i>Kim</i>').click();
  await expect(page.getByRole('slider')).toHaveAttribute('max', `${winOf('firstBites').moves}`);
  await page.goBack();
  await expect(page.locator('[data-name=leaderboard]')).toHaveText('Place 2 of 2');

  await openBoard(page);
  await button(page, 'Leave the leaderboards').click();
  await expect(rows(page)).toHaveText([/Kim/]);
  // The map leads to it too, with no game played.
  await press(page, 'Escape');
  await openMenu(page, 'Levels');
  await button(page, 'Leaderboards').click();
  await button(page, '1. First bites').click();
  await button(page, 'Race it: <i>Kim</i>').click();
  await expect
    .poll(() => game.evaluate(({ ghost }) => ghost?.moves))
    .toBe(winOf('firstBites').moves);
});

test('leaving, a reload and joining again do not undo the operator’s name', async ({
  online,
  page,
  game,
}) => {
  const join = async (name) => {
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Join the leaderboards').click();
  };
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(`${online.url}#campaign=firstBites`);
  await game.locator('.board').waitFor();
  await eat(game, 99);
  await show(page, 1000);
  await openBoard(page);
  await join('Ann');
  await expect(rows(page)).toHaveText([/Ann/]);
  operate(online.data, 'rename', '1', 'Given');
  await button(page, 'Leave the leaderboards').click();
  await expect(rows(page)).toHaveCount(0);
  await page.reload();
  await button(page, 'Menu').waitFor();
  await openMenu(page, 'Levels');
  await button(page, 'Leaderboards').click();
  await button(page, '1. First bites').click();
  await join('Zed');
  await expect(rows(page)).toHaveText([/Given/]);
});

test('a daily result from while the server was away is sent on the next visit', async ({
  online,
  page,
  game,
}) => {
  // Both sides live on one day, whose board is a plain one.
  const today = `Date.now = ((now, from) => () => now() - from + Date.UTC(2027, 0, 1, 12))(Date.now, Date.now())`;
  online.env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(today)}` };
  await online.restart();
  await page.addInitScript(today);
  await page.goto(`${online.url}#daily=2027-01-01`);
  await page.locator('header').getByRole('button', { name: 'Leaderboard' }).click();
  await page.getByLabel('Your name').fill('Ann');
  await button(page, 'Join the leaderboards').click();
  // The empty list shows before the server has taken the player.
  await expect(page.locator('dialog')).not.toContainText('Nothing is sent until you join');
  await expect(page.locator('dialog')).toContainText('Nobody is on it yet');
  await press(page, 'Escape');

  await online.stop();
  await eat(game, 2);
  const { score } = await stateOf(game);
  await game.evaluate((element) => element.restart());
  await page.locator('header').getByRole('button', { name: 'Leaderboard' }).click();
  await expect(page.locator('dialog')).toContainText('will be sent when the server answers');

  await online.restart();
  const answered = page.waitForResponse((response) => response.request().method() === 'POST');
  await page.reload();
  expect(await (await answered).json()).toMatchObject({ own: { name: 'Ann', score, place: 1 } });
});

test('a join, a new name, a removal and a result all come through the server’s faults', async ({
  online,
  page,
  game,
}) => {
  const names = async () =>
    (await api(online, 'GET', 'boards/level-firstBites', 'x'))[1].top.map(({ name }) => name);
  const questions = [];
  page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.accept());
  const win = async (...detour) => {
    await page.goto(`${online.url}#campaign=firstBites`);
    await page.reload();
    await game.locator('.board').waitFor();
    await game.evaluate((element, ways) => ways.map((way) => element.turn(way)), detour);
    await eat(game, 99);
    await show(page, 1000);
    await openBoard(page);
    return (await stateOf(game)).moves;
  };
  // As a server of another release would answer.
  const forged = (route) =>
    route.request().method() === 'POST'
      ? route.fulfill({ status: 400, json: { error: 'forged' } })
      : route.continue();
  await page.route('**/api/boards/*', forged);
  const tokens = new Set();
  page.on(
    'request',
    (asked) => asked.url().endsWith('/player') && tokens.add(asked.headers().authorization),
  );
  const best = await win();
  await page.getByLabel('Your name').fill('Ann');
  await page.getByLabel('Your name').blur();
  await button(page, 'Join the leaderboards').evaluate((join) => [join.click(), join.click()]);
  await expect(page.locator('dialog')).toContainText('will be sent again on your next visit');
  expect(tokens.size).toBe(1);
  await page.unroute('**/api/boards/*');

  await online.stop();
  await page.getByLabel('Your name').fill('Anna');
  await press(page, 'Enter');
  await expect(page.locator('dialog')).toContainText('new name is on its way');
  await online.restart();
  await page.reload();
  await expect.poll(names).toEqual(['Anna']);

  await page.locator('header').getByRole('button', { name: 'Menu' }).waitFor();
  await win('up', 'right');
  await page.getByLabel('Your name').fill('bitch');
  await press(page, 'Enter');
  await expect(page.locator('dialog').getByRole('alert')).toContainText('not allowed');
  await expect(page.getByLabel('Your name')).toHaveValue('Anna');
  await button(page, 'Remove my entry').click();
  await button(page, 'Put my best back').waitFor();
  expect(await win('up', 'right')).toBeGreaterThan(best);
  expect(await names()).toEqual([]);
  await button(page, 'Put my best back').click();
  await expect(rows(page)).toHaveText([new RegExp(`Anna.*${best} moves`, 's')]);

  await button(page, 'Leave the leaderboards').click();
  await button(page, 'Join the leaderboards').click();
  await expect(rows(page)).toHaveText([new RegExp(`Anna.*${best} moves`, 's')]);
  const [, { top }] = await api(online, 'GET', 'boards/level-firstBites', 'x');
  operate(online.data, 'rename', `${top[0].id}`, 'Given');
  await win('up', 'right');
  await expect(page.getByLabel('Your name')).toHaveValue('Given');
  operate(online.data, 'remove', `${top[0].id}`);
  await win('up', 'right');
  await expect(page.locator('dialog')).toContainText('do not take your results here');

  await press(page, 'Escape');
  await openMenu(page, 'Settings');
  await page.locator('[data-name=storage]').click();
  await page.getByRole('button', { name: /Delete: Your key/ }).click();
  expect(questions.at(-1)).toContain('can never change or remove your entries');
});

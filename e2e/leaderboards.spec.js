import { button, eat, expect, openMenu, press, show, stateOf } from './support/fixtures.js';
import { test } from './support/online.js';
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

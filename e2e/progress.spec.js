// What brings a player back: the campaign's map, the daily's medals, splits and rewards.
import { readFileSync } from 'node:fs';
import {
  button,
  eat,
  expect,
  openMenu,
  option,
  press,
  show,
  stateOf,
  test,
  visit,
} from './support/fixtures.js';

const playOut = (page) => show(page, 20_000, 10);

/** In the page. Playwright's own clock would take the frames over too. */
function setToday(date) {
  window.RealDate ??= Date;
  window.Date = class extends window.RealDate {
    constructor(...given) {
      super(...(given.length > 0 ? given : [`${date}T12:00`]));
    }
  };
}

test('a win opens one more level on the map, and a link opens any level', async ({
  page,
  game,
}) => {
  await visit(page);
  await openMenu(page, 'Levels');
  await expect(page.locator('.stop')).toHaveCount(48);
  await expect(page.locator('a.stop')).toHaveCount(3);
  await page.getByRole('link', { name: /1\. First bites/ }).click();
  await expect(page.locator('footer')).toContainText('5');
  await eat(game, 5);
  await expect(game.locator('.stars')).toHaveText('★★★');
  await openMenu(page, 'Levels');
  await expect(page.locator('a.stop')).toHaveCount(4);
  await visit(page, '#campaign=lastStand');
  await expect.poll(() => game.evaluate(({ game }) => game.snakes.length)).toBe(2);
});

test('the daily gives a medal, a streak, a mark in the calendar and a text for a chat', async ({
  page,
  game,
}) => {
  for (const date of ['2027-01-01', '2027-01-02']) {
    await page.addInitScript(setToday, date);
    await visit(page, `#daily=${date}`);
    await expect(page.locator('footer .target')).toHaveCount(3);
    await eat(game, 10);
    // Round and round, into itself.
    await game.evaluate(async (element) => {
      for (let turn = 0; element.phase === 'running'; turn++) {
        element.turn(['up', 'right', 'down', 'left'][turn % 4]);
        await window.show(100, 30);
      }
    });
    await expect(page.locator('.verdict')).toContainText('Bronze');
  }
  await page.locator('.verdict button').click();
  await expect(page.locator('textarea')).toHaveValue(
    /2027-01-02 🥉\n.*\n.*🔥 2\nhttp.*#daily=2027-01-02$/,
  );
  await press(page, 'Escape');
  await button(page, 'Calendar').click();
  await expect(page.locator('.calendar .bronze')).toHaveCount(2);
});

test('a split shows as it happens, against the best, and one key restarts', async ({
  page,
  game,
}) => {
  await visit(page, '?seed=7');
  await eat(game, 25);
  await expect(page.locator('.split-clock')).toHaveText(/25 foods 0:\d\d\.\d\d\s*$/);
  await press(page, 'KeyR');
  expect((await stateOf(game)).moves).toBe(0);
  await eat(game, 25);
  await expect(page.locator('.split-clock')).toContainText('+0.00');
});

test('an achievement is told once, and is kept', async ({ page, game }) => {
  await visit(page, '?seed=7');
  await eat(game, 10);
  await playOut(page);
  await expect(page.locator('snake-game').getByText('A snack')).toBeVisible();
  await press(page, 'KeyR');
  await eat(game, 10);
  await playOut(page);
  await expect(page.locator('snake-game').getByText('A snack')).toHaveCount(0);
  await page.reload();
  await openMenu(page, 'Rewards');
  await expect(page.locator('.earned').first()).toContainText('A snack');
  await expect(page.locator('.figures dd').first()).toHaveText('2');
});

test('what 0.1.0 stored is credited, and only once', async ({ page }) => {
  const stored = JSON.parse(readFileSync('src/releases/testing/storage-0.1.0.json', 'utf8'));
  await page.goto('/dist/site/icon.svg');
  await page.evaluate((stored) => {
    for (const [key, data] of Object.entries(stored)) localStorage[key] = JSON.stringify(data);
    localStorage.removeItem('snake-arcade:settings');
  }, stored);
  const visitRewards = async () => {
    await visit(page);
    await openMenu(page, 'Rewards');
    await expect(page.locator('.earned').first()).toBeVisible();
    // The games are credited in slices, and their figures come last.
    await expect(page.locator('.figures dd').first()).not.toHaveText('0');
    return page.locator('.figures dd').allTextContents();
  };
  const figures = await visitRewards();
  expect(figures.slice(0, 5)).not.toContain('0');
  expect(await visitRewards()).toEqual(figures);
  await expect(page.getByRole('dialog')).not.toContainText('No finished game');
});

test('a skin that is not earned shows its price, and cannot be chosen', async ({ page }) => {
  await visit(page);
  await openMenu(page, 'Style');
  await expect(option(page, 'Snake', 'Panda')).toBeDisabled();
  await expect(option(page, 'Snake', 'Panda')).toHaveAccessibleDescription('10 ★');
  await expect(option(page, 'Look', 'Garden')).toBeEnabled();
});

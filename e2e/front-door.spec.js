import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import {
  button,
  eat,
  expect,
  openMenu,
  option,
  phone,
  press,
  show,
  stateOf,
  stroke,
  test,
  visit,
} from './support/fixtures.js';
import { setNow } from './support/in-page.js';

const games = ['Standard', 'Classic', 'Arcade', 'Garden', 'Pocket', 'Dash'];
const card = (page, name) => page.locator(`nav [data-name=${name}]`);
const sizeOf = (game) => game.evaluate(({ game }) => `${game.width}×${game.height}`);

for (const [name, device] of [
  ['a desktop', {}],
  ['a phone', phone],
  ['the smallest phone', { ...phone, viewport: { width: 320, height: 568 } }],
  ['a phone on its side', { ...phone, viewport: { width: 844, height: 390 } }],
]) {
  test.describe(name, () => {
    test.use(device);

    test('six pictures, Levels, Daily and Versus are in sight, and then nothing runs', async ({
      page,
    }) => {
      await visit(page);
      for (const game of games)
        await expect(option(page, 'Game', game)).toBeInViewport({ ratio: 1 });
      for (const name of ['levels', 'daily', 'versus'])
        await expect(card(page, name)).toBeInViewport({ ratio: 1 });
      const pictures = () =>
        page
          .locator('.games canvas')
          .evaluateAll((all) =>
            all.filter(({ width }) => width > 20).map((one) => one.toDataURL()),
          );
      await expect.poll(async () => new Set(await pictures()).size).toBe(6);
      await show(page, 100);
      await expect
        .poll(() => page.evaluate(() => [window.waitingFrames(), document.getAnimations().length]))
        .toEqual([0, 0]);
    });
  });
}

test('a returning player sees their bests, their stars and what they can continue', async ({
  page,
  game,
}) => {
  // A day whose challenge is played for a score.
  await page.addInitScript(setNow, '2027-01-01T12:00');
  await visit(page, '#campaign=firstBites');
  await eat(game, 5);
  await card(page, 'daily').click();
  await expect(page.getByRole('heading', { name: /Daily/ })).toBeVisible();
  await eat(game, 2);
  await option(page, 'Game', 'Arcade').click();
  await expect.poll(() => game.evaluate(({ game }) => game.width)).toBe(20);
  await eat(game, 3);
  await option(page, 'Game', 'Standard').click();
  await visit(page);
  await expect(card(page, 'levels')).toContainText(/3\/144\s*Next: Pillars/);
  await expect(card(page, 'daily')).toContainText(/Best 2.*Continue/s);
  const arcade = page.locator('.games label', { hasText: 'Arcade' });
  await expect(arcade).toContainText(/Continue\s*30/);
  await arcade.click();
  expect(await stateOf(game)).toMatchObject({ phase: 'paused', score: 30 });
});

test('each look has a page of its own, light and dark', async ({ page }) => {
  await visit(page);
  const grounds = new Set();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    for (const name of games) {
      await option(page, 'Game', name).click();
      await expect(page.locator('html')).toHaveAttribute('data-look', name.toLowerCase());
      grounds.add(
        await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor),
      );
    }
  }
  expect(grounds.size).toBe(12);
});

for (const [width, height] of [
  [390, 844],
  [360, 800],
  [412, 915],
  [375, 667],
  [375, 553],
  [320, 568],
]) {
  test.describe(`a phone of ${width}×${height}`, () => {
    test.use({ ...phone, viewport: { width, height }, reducedMotion: 'reduce' });

    test('one swipe starts a board of 65% of the height, with cells of 24 px', async ({
      page,
      game,
    }) => {
      await visit(page);
      await stroke(page, [
        [100, height - 40],
        [100, height - 100],
      ]);
      expect(await stateOf(game)).toMatchObject({ phase: 'running', width: 12 });
      const cell = async () => {
        // The frame is as wide as it is high, so the difference is that of 20 cells and 12.
        const box = await game.locator('.board').boundingBox();
        return Math.round(box.height - box.width) / 8;
      };
      await expect.poll(cell).toBeGreaterThanOrEqual(24);
      expect((await cell()) * 20).toBeGreaterThanOrEqual(0.65 * height);
    });
  });
}

test.describe('on a phone', () => {
  test.use(phone);

  test('a link is the same game as on a desktop, and the tutorials keep their sizes', async ({
    page,
    game,
  }) => {
    await visit(page, '?seed=7');
    expect(await sizeOf(game)).toBe('20×20');
    await option(page, 'Game', 'Classic').tap();
    expect(await sizeOf(game)).toBe('20×20');
    await option(page, 'Game', 'Standard').tap();
    expect(await sizeOf(game)).toBe('12×20');
  });

  test('a player with an earlier release’s score on the square board keeps it, and can switch', async ({
    page,
    game,
  }) => {
    await visit(page, '?preset=standard');
    await eat(game, 1);
    await show(page, 4000);
    await page.evaluate(() => localStorage.removeItem('snake-arcade:note/shape'));
    await visit(page);
    expect(await sizeOf(game)).toBe('20×20');
    await card(page, 'modes').tap();
    await page.locator('[data-name=boardAndFood]').tap();
    await option(page, 'Board', '12×20').tap();
    await visit(page);
    expect(await sizeOf(game)).toBe('12×20');
  });

  test('a player who began upright stays there, after a square link too', async ({
    page,
    game,
  }) => {
    for (const query of ['', '?seed=7']) {
      await visit(page, query);
      await eat(game, 1);
    }
    await visit(page);
    expect(await sizeOf(game)).toBe('12×20');
  });

  test('one tap brings the direction buttons', async ({ page, game }) => {
    await visit(page);
    await expect(game.locator('.cross')).toBeHidden();
    await button(page, 'Direction buttons').tap();
    await game.locator('.up').tap();
    await show(page, 200);
    expect((await stateOf(game)).turns).toEqual(['up']);
  });

  test('Back leaves one page of the menu, then a level, then the site', async ({ page }) => {
    await page.goto('/bench/page.html');
    await visit(page);
    const heading = (name) =>
      expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
    await openMenu(page, 'Settings');
    await button(page, 'Keys and steering').tap();
    for (const name of ['Settings', 'Menu']) {
      await page.goBack();
      await heading(name);
    }
    await page.getByRole('dialog').getByText('Levels').tap();
    await page.getByText('2. Pillars').tap();
    await heading('2. Pillars');
    await page.goBack();
    await heading('Snake Arcade');
    await expect(page.getByRole('dialog')).toBeHidden();
    await card(page, 'daily').tap();
    await page.getByRole('link', { name: 'Back' }).tap();
    await heading('Snake Arcade');
    await page.goBack();
    await expect(page).toHaveTitle('Benchmark');
  });
});

test('the result sets the score against the best, shares a picture, and leads on', async ({
  page,
  game,
}) => {
  await visit(page, '?seed=7');
  const gaps = [];
  for (const foods of [3, 1, 3, 4]) {
    await press(page, 'KeyR');
    await eat(game, foods);
    await show(page, 4000);
    gaps.push((await game.locator('.against-best').allInnerTexts()).join());
  }
  expect(gaps).toEqual([
    '',
    '2 short of your best, 3',
    'Level with your best',
    '1 more than your old best, 3',
  ]);
  await button(page, 'Share').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save the picture').click(),
  ]);
  const picture = PNG.sync.read(readFileSync(await download.path()));
  expect([download.suggestedFilename(), picture.width]).toEqual(['snake-replay-4.png', 1080]);
  // WeChat cannot save a `blob:` picture by a long press.
  await expect(page.locator('.shared-picture')).toHaveAttribute('src', /^data:image\/png/);
  await button(page, 'Close').click();
  await page.getByRole('button', { name: /^Try next/ }).click();
  await expect.poll(async () => (await stateOf(game)).phase).toBe('ready');
});

test('a pasted link has a title, a description and a picture', async ({ request }) => {
  const html = await (await request.get('/dist/site/')).text();
  const meta = (name) => new RegExp(`"og:${name}"\\s+content="([^"]+)"`).exec(html)[1];
  expect([meta('title'), meta('description')]).toEqual([
    expect.stringContaining('Snake'),
    expect.stringContaining('贪吃蛇'),
  ]);
  const { width, height } = PNG.sync.read(
    await (await request.get(`/dist/site/${meta('image')}`)).body(),
  );
  expect([width, height]).toEqual([1200, 630]);
});

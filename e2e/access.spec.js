import {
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
import { pictureOf } from './support/pixels.js';
import { cramped, screens, smallestPhone, violationsOn } from './support/screens.js';

test.use({ onlyTaps: true });

// The language changes the words and the scheme changes the colours, so two runs meet all of both.
// English on the smallest phone is in `old-browsers.spec.js`, which visits every screen too.
for (const [title, device] of [
  ['in English, on a light desktop', { locale: 'en-US' }],
  [
    'in Chinese, on the smallest phone in the dark',
    { ...smallestPhone, locale: 'zh-CN', colorScheme: 'dark' },
  ],
]) {
  test.describe(title, () => {
    test.use({ ...device, reducedMotion: 'reduce' });

    test('every screen fits, and axe finds no violation on it', async ({ page }) => {
      test.slow();
      for (const [name, reach] of Object.entries(screens)) {
        await reach(page);
        expect
          .soft([await violationsOn(page), await page.evaluate(cramped)], name)
          .toEqual([[], []]);
      }
    });
  });
}

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-TW' });

  test('the site speaks Chinese, and remembers another choice', async ({ page, game }) => {
    await visit(page);
    await expect(page).toHaveTitle('贪吃蛇游乐场');
    await expect(game.locator('.go')).toHaveText('开始');
    await page.getByRole('button', { name: '菜单' }).click();
    await page.getByRole('dialog').getByRole('button', { name: '设置' }).click();
    await option(page, '语言', 'English').click();
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
    await page.reload();
    await expect(game.locator('.go')).toHaveText('Play');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('the keyboard alone reaches the choices, the menu and the game, and shows where it is', async ({
  page,
  game,
}) => {
  await visit(page);
  await press(page, 'Tab');
  await expect(page.locator(':focus')).toContainText('Play by ear');
  await press(page, 'Tab', 'ArrowRight');
  await expect(option(page, 'Speed', 'Hard')).toBeChecked();
  await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  await press(page, 'Tab', 'Tab', 'Enter');
  await expect(page.getByRole('heading', { name: 'Menu' })).toBeFocused();
  await press(page, 'KeyS', 'Escape', 'Tab');
  await expect(game.locator('.go')).toHaveCSS('outline-style', 'solid');
  expect((await stateOf(game)).phase).toBe('ready');
  await press(page, 'Enter');
  expect((await stateOf(game)).phase).toBe('running');
});

test('score, pause and result are announced', async ({ page, game }) => {
  await visit(page, '?seed=7');
  const news = game.getByRole('status');
  await eat(game, 1);
  await expect(news).toContainText('Score 1');
  await press(page, 'Space');
  await expect(news).toContainText('Paused');
  await press(page, 'Space');
  await show(page, 5000);
  await expect(news).toHaveText('You hit the edge, Score 1, New best!');
});

test('with reduced motion, nothing but the snake moves', async ({ page, game }) => {
  const stillness = [];
  for (const reducedMotion of ['no-preference', 'reduce']) {
    await page.emulateMedia({ reducedMotion });
    await visit(page, '?seed=7');
    await press(page, 'KeyR', 'ArrowUp');
    await show(page, 1550);
    const before = await pictureOf(game);
    await show(page, 100);
    const animations = await game.evaluate(
      ({ shadowRoot }) => getComputedStyle(shadowRoot.querySelector('.board')).animationName,
    );
    stillness.push([(await stateOf(game)).phase, before === (await pictureOf(game)), animations]);
  }
  expect(stillness).toEqual([
    ['over', false, 'shake'],
    ['over', true, 'none'],
  ]);
});

test('the board follows the system into the dark, in mid-game', async ({ page, game }) => {
  await visit(page);
  const board = () =>
    game
      .locator('.board canvas')
      .first()
      .evaluate((canvas) => canvas.getContext('2d').getImageData(60, 60, 1, 1).data[0]);
  await press(page, 'Space');
  expect(await board()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(board).toBeLessThan(50);
  expect((await stateOf(game)).phase).toBe('running');
});

test('any theme goes with any preset, and the choice is remembered', async ({ page, game }) => {
  await visit(page);
  await openMenu(page, 'Style');
  await option(page, 'Look', 'Garden').click();
  await visit(page, '?preset=pocket');
  await expect(page.locator('.scenery')).toBeVisible();
  expect((await stateOf(game)).width).toBe(10);
});

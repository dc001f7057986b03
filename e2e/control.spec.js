// While a person's snake moves, every way to steer works and nothing covers or zooms the board.
import {
  button,
  expect,
  openMenu,
  option,
  phone,
  pinch,
  press,
  show,
  stateOf,
  stroke,
  test,
  visit,
} from './support/fixtures.js';

const phaseOf = async (game) => (await stateOf(game)).phase;

test('a click on a choice pauses the game, and afterwards the arrows steer again', async ({
  page,
  game,
}) => {
  await visit(page);
  await press(page, 'ArrowUp');
  await option(page, 'Speed', 'Normal').click();
  expect(await phaseOf(game)).toBe('paused');
  await press(page, 'ArrowLeft');
  await show(page, 2500);
  await expect(option(page, 'Speed', 'Normal')).toBeChecked();
  expect((await stateOf(game)).turns).toEqual(['up', 'left']);
});

test('a key that is taken from its action leaves no hint, and the usual keys come back', async ({
  page,
}) => {
  const hints = page.locator('footer .keys');
  await visit(page);
  await openMenu(page, 'Settings');
  await button(page, 'Keys and steering').click();
  await button(page, 'Up: W').click();
  await press(page, 'KeyR');
  await expect(hints).toHaveText([/Steer/, /Pause/]);
  page.once('dialog', (question) => question.accept());
  await button(page, 'Use the usual keys').click();
  await expect(hints).toHaveText([/WASD/, /Pause/, /R\s*Restart/]);
});

test('after the menu is closed with Esc, the space bar is the game’s', async ({ page, game }) => {
  await visit(page);
  await button(page, 'Menu').click();
  await page.getByRole('dialog').waitFor();
  await press(page, 'Escape', 'ArrowUp', 'Space');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await phaseOf(game)).toBe('paused');
});

test('P and Esc pause, and an arrow or the number pad resumes', async ({ page, game }) => {
  await visit(page);
  const phases = [];
  for (const key of ['Numpad2', 'KeyP', 'ArrowLeft', 'Escape', 'Escape', 'NumpadEnter']) {
    await press(page, key);
    phases.push(await phaseOf(game));
  }
  expect(phases).toEqual(['running', 'paused', 'running', 'paused', 'paused', 'running']);
});

test('a player’s own keys and steering are used, and remembered', async ({ page, game }) => {
  await visit(page);
  await openMenu(page, 'Settings');
  await button(page, 'Keys and steering').click();
  await button(page, 'Left: A').click();
  await press(page, 'KeyZ');
  await option(page, 'Steering', 'Only left and right').click();
  await visit(page);
  await press(page, 'KeyA', 'KeyZ', 'KeyZ');
  await show(page, 400);
  expect((await stateOf(game)).turns).toEqual(['up', 'left']);
});

test.describe('on a phone', () => {
  test.use(phone);

  test('two fingers zoom the menu, but never the game, in any phase', async ({ page, game }) => {
    const scaleAfterPinch = async () => {
      await page.screenshot();
      await pinch(page, [195, 400]);
      return page.evaluate(() => visualViewport.scale);
    };
    await visit(page);
    expect(await scaleAfterPinch()).toBe(1);
    await game.evaluate((element) => element.pause());
    expect(await scaleAfterPinch()).toBe(1);
    await game.evaluate((element) => element.start());
    await show(page, 9000, 10);
    expect([await scaleAfterPinch(), await phaseOf(game)]).toEqual([1, 'over']);
    await button(page, 'Menu').tap();
    await page.getByRole('dialog').waitFor();
    expect(await scaleAfterPinch()).toBeGreaterThan(1);
    await press(page, 'Escape');
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test('a game waits while the browser keeps a zoom', async ({ page, game }) => {
    await visit(page);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
    await expect(page.getByText('Zoom out with two fingers')).toBeVisible();
    await game.evaluate((element) => element.restart() ?? element.start());
    await show(page, 1000);
    expect(await stateOf(game)).toMatchObject({ phase: 'paused', moves: 0 });
  });

  test('the buttons still work after a thumb has slipped beside one', async ({ page, game }) => {
    await visit(page, '?preset=standard');
    await button(page, 'Up').tap();
    await show(page, 150);
    const { x, y } = await button(page, 'Left').boundingBox();
    await stroke(page, [
      [x - 6, y + 10],
      [x - 24, y + 10],
    ]);
    await show(page, 150);
    await button(page, 'Down').tap({ timeout: 2000 });
    await show(page, 150);
    expect((await stateOf(game)).turns).toEqual(['up', 'left', 'down']);
  });

  test('with only left and right, a tap on a side turns that way', async ({ page, game }) => {
    await visit(page);
    await game.evaluate((element) => Object.assign(element, { steering: 'relative' }) && 0);
    await button(page, 'Play').tap();
    for (const x of [40, 40, 350]) {
      await page.touchscreen.tap(x, 300);
      await show(page, 150);
    }
    expect((await stateOf(game)).turns).toEqual(['up', 'left', 'up']);
  });

  test('on its side too, a game shows the modes that are on', async ({ page }) => {
    await page.setViewportSize({ width: 667, height: 375 });
    await visit(page, '?preset=garden&fence');
    await expect(page.locator('footer').getByText('The fence')).toBeInViewport();
  });

  test('four people steer from a corner each', async ({ page, game }) => {
    await visit(page);
    await page.locator('nav [data-name=versus]').tap();
    for (const seat of ['Snake 2', 'Snake 3', 'Snake 4']) await option(page, seat, 'Person').tap();
    await page.getByRole('link', { name: 'Play' }).tap();
    await expect.poll(() => game.evaluate(({ game }) => game.snakes.length)).toBe(4);
    await button(page, 'Play').tap();
    const { x, y, width, height } = await game.boundingBox();
    const corners = [
      [0.2, 0.3],
      [0.8, 0.8],
      [0.8, 0.3],
      [0.2, 0.8],
    ];
    const headings = await game.evaluate(({ game }) => game.snakes.map(({ heading }) => heading));
    for (const [player, [across, down]] of corners.entries()) {
      const from = [x + width * across, y + height * down];
      const isLevel = ['left', 'right'].includes(headings[player]);
      await stroke(page, [from, isLevel ? [from[0], from[1] + 30] : [from[0] + 30, from[1]]]);
    }
    await show(page, 3300);
    const turned = await game.evaluate(({ record }) => record.turns.map(({ player }) => player));
    expect(turned).toEqual([0, 1, 2, 3]);
  });
});

import { embed, expect, phone, show, stateOf, stroke, test, visit } from './support/fixtures.js';

test.use(phone);

test('on the site, one stroke anywhere starts and makes several turns while it moves', async ({
  page,
  game,
}) => {
  await visit(page);
  const headings = [];
  await stroke(
    page,
    [
      [40, 700],
      [42, 760],
      [100, 762],
      [98, 700],
    ],
    async () => {
      await show(page, 150);
      headings.push((await stateOf(game)).heading);
    },
  );
  expect(headings).toEqual(['down', 'right', 'up']);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('embedded, a swipe scrolls past a game at rest and steers a running one', async ({
  page,
  game,
}) => {
  await embed(
    page,
    '<div style="height:420px"><snake-game></snake-game></div><p style="height:300vh">',
  );
  await game.locator('.overlay').tap({ position: { x: 20, y: 20 } });
  await stroke(page, [
    [200, 330],
    [200, 230],
  ]);
  await show(page, 0);
  expect([(await stateOf(game)).heading, await page.evaluate(() => scrollY)]).toEqual(['up', 0]);
  await game.getByRole('button', { name: 'Restart' }).tap();
  expect((await stateOf(game)).phase).toBe('ready');
  // The browser learns of a new touch-action with its next picture.
  await page.screenshot();
  await stroke(page, [
    [200, 330],
    [200, 230],
  ]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(40);
  expect((await stateOf(game)).phase).toBe('ready');
});

test('buttons steer, boost, pause and restart, with no zoom and no menu', async ({
  page,
  game,
}) => {
  await visit(page, '?preset=pocket');
  const button = (name) => game.getByRole('button', { name, exact: true }).first();
  await button('Down').tap();
  await button('Down').tap();
  const { x, y } = await button('Boost').boundingBox();
  await stroke(
    page,
    [
      [x + 20, y + 20],
      [x + 21, y + 20],
    ],
    () => show(page, 500),
  );
  expect(await stateOf(game)).toMatchObject({ heading: 'down', moves: 3 });
  await show(page, 500);
  expect((await stateOf(game)).moves).toBe(4);
  const opensMenu = await button('Up').evaluate((up) =>
    up.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true })),
  );
  expect([opensMenu, await page.evaluate(() => visualViewport.scale)]).toEqual([false, 1]);
  await button('Pause').tap();
  expect((await stateOf(game)).phase).toBe('paused');
  await button('Restart').tap();
  expect((await stateOf(game)).phase).toBe('ready');
});

test('once a player swipes, a stroke that begins on the buttons is a swipe too', async ({
  page,
  game,
}) => {
  await visit(page, '?preset=standard');
  await stroke(page, [
    [200, 300],
    [200, 360],
  ]);
  const { x, y } = await game.getByRole('button', { name: 'Right' }).boundingBox();
  await stroke(page, [
    [x + 20, y + 20],
    [x - 40, y + 20],
  ]);
  await show(page, 400);
  expect((await stateOf(game)).turns).toEqual(['down', 'left']);
});

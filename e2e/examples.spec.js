import { readdirSync } from 'node:fs';
import { eat, expect, press, show, stateOf, test } from './support/fixtures.js';
import { colorAt } from './support/pixels.js';
import { build, createServer } from './support/vite.js';

test.describe.configure({ mode: 'serial' });

const built = '/test-results/examples';

test.beforeAll(() =>
  build({
    configFile: 'examples/vite.config.js',
    logLevel: 'error',
    build: { outDir: `..${built}`, emptyOutDir: true },
  }),
);

test('the 404 page plays in its own colours', async ({ page, game }) => {
  await page.goto('/examples/404.html');
  expect(await colorAt(game, 0, 1, 0)).toEqual([0xf1, 0xed, 0xff, 255]);
  await eat(game, 1);
  expect((await stateOf(game)).score).toBe(1);
});

test('Vue plays the garden with its fence, and re-renders without a restart', async ({
  page,
  game,
}) => {
  await page.goto(`${built}/vue/`);
  const fence = () => game.evaluate(({ game }) => game.at({ x: 0, y: 9 }) === 'wall');
  expect(await fence()).toBe(true);
  await eat(game, 2);
  await expect(page.locator('output')).toHaveText('2');
  expect(await stateOf(game)).toMatchObject({ phase: 'running', score: 2, width: 14 });
  await page.getByLabel('Fence').uncheck();
  expect(await fence()).toBe(false);
});

test('the game in one file plays by keys, makes a quick U-turn, ends and starts again', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto(`${built}/learn/`);
  await page.clock.pauseAt(Date.now() + 60_000);
  const isHeadAt = (x, y) =>
    page
      .locator('canvas')
      .evaluate(
        (canvas, [x, y]) =>
          `${canvas.getContext('2d').getImageData(x * 20 + 9, y * 20 + 9, 1, 1).data}` ===
          '255,0,0,255',
        [x, y],
      );
  await press(page, 'Space', 'ArrowUp', 'ArrowLeft');
  await page.clock.runFor(410);
  expect(await isHeadAt(9, 9)).toBe(true);
  await page.clock.runFor(3000);
  await expect(page.locator('output')).toContainText('Game over');
  await press(page, 'Space');
  expect(await isHeadAt(10, 10)).toBe(true);
});

test('the modes’ page plays coupons and geysers', async ({ page, game }) => {
  await page.goto(`${built}/modes/`);
  await expect(game.locator('.modes')).toContainText(/Coupons.*Geysers/s);
  await game.evaluate(
    (element) => Object.assign(element, { seed: 1, autopilot: true, pace: 50 }) && 0,
  );
  const hasCoupon = async () => {
    await show(page, 100);
    return game.evaluate(({ game }) => game.items.some(({ kind }) => kind === 'coupon'));
  };
  await expect.poll(hasCoupon, { intervals: [0] }).toBe(true);
});

test('React plays dash, and its ref is the element', async ({ page, game }) => {
  await page.goto(`${built}/react/`);
  await eat(game, 2);
  await expect(page.locator('output')).toHaveText('2');
  await page.getByRole('button', { name: 'New game' }).click();
  expect(await game.evaluate(({ phase, game }) => [phase, game.openCells])).toEqual(['ready', 324]);
});

test.describe(() => {
  test.use({ realTime: true });

  test('a worker plays pocket to its end on an OffscreenCanvas', async ({ page }) => {
    await page.goto(`${built}/worker/`);
    await expect(page.locator('output')).toHaveText('ready');
    const before = await page.locator('canvas').screenshot();
    await page.keyboard.down('Shift');
    await press(page, 'ArrowUp');
    await expect(page.locator('output')).toHaveText('over after 10 moves', { timeout: 20_000 });
    expect(await page.locator('canvas').screenshot()).not.toEqual(before);
  });
});

test('the address that `npm run examples` prints links every example, and each plays', async ({
  page,
  game,
}) => {
  const server = await createServer({
    configFile: 'examples/vite.config.js',
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
  });
  try {
    await server.listen();
    await page.goto(server.resolvedUrls.local[0]);
    const links = await page.getByRole('link').evaluateAll((all) => all.map(({ href }) => href));
    const pages = readdirSync('examples', { recursive: true }).filter((file) =>
      file.endsWith('.html'),
    );
    // All but the front page itself.
    expect(links).toHaveLength(pages.length - 1);
    for (const link of links) {
      await page.goto(link);
      if (link.endsWith('/learn/')) {
        await expect(page.locator('output')).toContainText('Press space');
      } else if (link.endsWith('/worker/')) {
        await expect(page.locator('output')).toHaveText('ready');
        await page.keyboard.press('ArrowUp');
        await expect(page.locator('output')).toHaveText(/after \d+ moves/, { timeout: 20_000 });
      } else {
        await game.locator('.board').first().waitFor();
        await eat(game, 1);
        expect((await stateOf(game)).score, link).toBeGreaterThan(0);
      }
    }
  } finally {
    await server.close();
  }
});

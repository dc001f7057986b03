import { button, eat, expect, phone, test, visit } from './support/fixtures.js';
import { screens } from './support/screens.js';

test.use({ onlyTaps: true });

/** In the page: the seeds for which the card lies on the head or on the food. */
async function hiddenByTheCard(element) {
  const seeds = [];
  for (let seed = 1; seed <= 40; seed++) {
    element.options = { ...element.options, seed };
    await new Promise((resolve) => setTimeout(resolve));
    const [card, board] = ['.card', '.board'].map((part) =>
      element.shadowRoot.querySelector(part).getBoundingClientRect(),
    );
    const { snakes, food, height } = element.game;
    const middles = [snakes[0].head, food[0]].map(
      ({ y }) => board.top + ((y + 1) / (height + 1)) * board.height,
    );
    if (middles.some((y) => y > card.top && y < card.bottom)) seeds.push(seed);
  }
  return seeds;
}

test.describe('on a phone', () => {
  test.use(phone);

  for (const preset of ['standard', 'garden', 'pocket']) {
    test(`${preset}: the first card hides neither the head nor the food`, async ({
      page,
      game,
    }) => {
      await visit(page, `?preset=${preset}`);
      await page.waitForLoadState('networkidle');
      expect(await game.evaluate(hiddenByTheCard)).toEqual([]);
    });
  }

  test('an Easy win has a picture that says Easy', async ({ page, game }) => {
    await visit(page, '#campaign=shoal&difficulty=easy');
    await eat(game, 1000);
    await expect(game.locator('.stars')).toBeVisible();
    await page.evaluate(() => {
      window.written = [];
      CanvasRenderingContext2D.prototype.fillText = (words) => window.written.push(words);
    });
    await button(page, 'Share').tap();
    await expect
      .poll(() => page.evaluate(() => window.written.join('\n')))
      .toMatch(/\d+ on Easy \(counts as \d+\)/);
  });

  test('a daily’s result leaves the medals’ scores in sight', async ({ page, game }) => {
    await screens.daily(page);
    const card = await game.locator('.card').boundingBox();
    expect((await game.locator('footer').boundingBox()).y).toBeGreaterThan(card.y + card.height);
  });

  test('the dock leaves the handheld a board of some size', async ({ page, game }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    await visit(page, '?preset=pocket');
    await page.waitForLoadState('networkidle');
    expect((await game.locator('.board').boundingBox()).width).toBeGreaterThanOrEqual(170);
  });

  test('a level can be studied before it starts', async ({ page, game }) => {
    await visit(page, '#campaign=spiral');
    await expect.poll(() => game.evaluate(({ game }) => game.portals.length)).toBe(1);
    const [card, board] = await Promise.all(
      ['.card', '.board'].map((part) => game.locator(part).boundingBox()),
    );
    expect(card.y).toBeGreaterThanOrEqual(board.y + board.height);
  });
});

test('in a low window the handheld puts its buttons beside the board', async ({ page, game }) => {
  await page.setViewportSize({ width: 1366, height: 640 });
  await visit(page, '?preset=pocket');
  const boxOf = (part) => game.locator(part).boundingBox();
  await expect.poll(async () => (await boxOf('.board')).height).toBeGreaterThan(420);
  const [cross, board, start] = await Promise.all(['.cross', '.board', '.start'].map(boxOf));
  expect(Math.min(cross.x, start.x)).toBeGreaterThan(board.x + board.width);
});

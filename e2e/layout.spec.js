import { expect, phone, test, visit } from './support/fixtures.js';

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

  test('a level can be studied before it starts', async ({ page, game }) => {
    await visit(page, '#campaign=spiral');
    await expect.poll(() => game.evaluate(({ game }) => game.portals.length)).toBe(1);
    const [card, board] = await Promise.all(
      ['.card', '.board'].map((part) => game.locator(part).boundingBox()),
    );
    expect(card.width * card.height).toBeLessThan(board.width * board.height * 0.06);
    const { portals, height } = await game.evaluate(({ game: { portals, height } }) => ({
      portals,
      height,
    }));
    const rows = portals.flat().map(({ y }) => board.y + ((y + 1) / (height + 1)) * board.height);
    expect(rows.filter((y) => y > card.y && y < card.y + card.height)).toEqual([]);
  });
});

test('in a low window the handheld puts its buttons beside the board', async ({ page, game }) => {
  await page.setViewportSize({ width: 1366, height: 640 });
  await visit(page, '?preset=pocket');
  const boxOf = (part) => game.locator(part).boundingBox();
  await expect.poll(async () => (await boxOf('.board')).height).toBeGreaterThan(420);
  const [cross, board, start] = await Promise.all(['.cross', '.board', '.start'].map(boxOf));
  expect(cross.x + cross.width).toBeLessThan(board.x);
  expect(start.x).toBeGreaterThan(board.x + board.width);
});

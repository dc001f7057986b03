import { expect, openMenu, option, test, visit } from './support/fixtures.js';

for (const [locale, title, heading] of [
  ['en', 'From a tutorial to this game', 'Standard'],
  ['zh', '从教程到这个游戏', '标准'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('each game links to its part of the guide, which leads back to that game', async ({
      page,
      game,
    }) => {
      for (const preset of ['standard', 'classic', 'arcade', 'garden', 'pocket', 'dash']) {
        await visit(page, `?preset=${preset}`);
        await page.locator('footer .guide').click();
        await expect(page).toHaveTitle(title);
        await page.locator(':target + p a').first().click();
        await expect.poll(() => game.evaluate(({ options }) => options.preset)).toBe(preset);
      }
    });

    test('no link in the guide is dead', async ({ page, request }) => {
      await visit(page);
      await page.locator('footer .guide').click();
      await expect(page).toHaveTitle(title);
      await expect(page.locator(':target')).toHaveText(heading);
      expect((await request.get('/dist/site/guide/')).ok()).toBe(true);
      const links = await page.getByRole('link').evaluateAll((all) => all.map(({ href }) => href));
      for (const link of new Set(links)) expect((await request.get(link)).ok(), link).toBe(true);
      await page.getByRole('link', { name: 'stages.ts' }).first().click();
      await expect(page.locator('pre')).toContainText('export function step');
    });
  });
}

test('the garden offers its fence, which stays in the garden', async ({ page, game }) => {
  const isFenced = () => game.evaluate(({ game }) => game.at({ x: 0, y: 9 }) === 'wall');
  await visit(page, '?preset=garden&fence');
  expect(await isFenced()).toBe(true);
  await expect(page.locator('footer').getByText('The fence')).toHaveCount(1);
  await page.getByRole('switch', { name: 'The fence' }).click();
  await expect.poll(isFenced).toBe(false);
  await page.reload();
  await page.getByRole('switch', { name: 'The fence' }).check();
  await option(page, 'Game', 'Classic').click();
  await expect.poll(isFenced).toBe(false);
  await option(page, 'Game', 'Garden').click();
  // The link's fence was not the player's own.
  expect(await isFenced()).toBe(false);
  await page.getByRole('switch', { name: 'The fence' }).check();
  await openMenu(page, 'Versus');
  for (const seat of ['Snake 3', 'Snake 4']) await option(page, seat, 'Easy bot').click();
  await page.getByRole('link', { name: 'Play' }).click();
  await expect.poll(() => game.evaluate(({ game }) => game.snakes.length)).toBe(4);
  expect(await isFenced()).toBe(true);
});

// The page stays true and legible under a browser's translation, and under Dark Reader.
import { colorsOf, enableDarkReader } from './support/dark-reader.js';
import { drawLess, eat, embed, expect, show, stateOf, test, visit } from './support/fixtures.js';
import { translatePage } from './support/translator.js';

const looks = ['standard', 'classic', 'arcade', 'garden', 'pocket', 'dash'];

test('a translated game in a page keeps its words and numbers true, and can be put back', async ({
  page,
  game,
}) => {
  await embed(page, '<snake-game seed="1"></snake-game>');
  await expect(game.locator('.go')).toHaveText('Play');
  await page.evaluate(translatePage);
  await expect(game.locator('.go')).toHaveText('PLAY');
  // A framework may move it.
  await game.evaluate((element) => document.body.append(element));
  await expect(game.locator('.go')).toHaveText('PLAY');
  await eat(game, 3);
  await show(page, 10_000);
  await expect(game.locator('.go')).toHaveText('PLAY AGAIN');
  const { score } = await stateOf(game);
  await expect(game.getByRole('status')).toHaveText(`YOU HIT THE EDGE, SCORE ${score}, NEW BEST!`);
  await expect(game.locator('.result b')).toHaveText(`${score}`);
  await page.evaluate(() => window.showOriginal());
  await expect(game.locator('.go')).toHaveText('Play again');
  await game.evaluate((element) => element.restart());
  await expect(game.locator('.go')).toHaveText('Play');
});

test('the translated site says all that the untranslated one says', async ({ page, context }) => {
  const plain = await context.newPage();
  await drawLess(plain);
  const wordsOn = async (tab) =>
    (await tab.locator('snake-site').textContent()).replace(/\s+/g, ' ');
  for (const tab of [plain, page]) await visit(tab);
  await page.evaluate(translatePage);
  for (const selector of [
    '.games [value=garden]',
    '.games [value=pocket]',
    '.more-to-play [data-name=versus]',
  ]) {
    for (const tab of [plain, page]) await tab.locator(selector).click();
    await expect(async () =>
      expect(await wordsOn(page)).toBe((await wordsOn(plain)).toUpperCase()),
    ).toPass({ timeout: 10_000 });
  }
  await expect(page.locator('snake-site')).toContainText('HOLD THE BOOST BUTTON');
});

test.describe('Dark Reader', () => {
  // It works in frames.
  test.use({ realTime: true });

  test('leaves the site as it is', async ({ page }) => {
    await visit(page);
    const parts = page.locator('body, .tile');
    const before = await colorsOf(parts);
    await enableDarkReader(page);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await colorsOf(parts)).toEqual(before);
  });

  test('gives a game in a page its own dark colours, in every look', async ({ page, context }) => {
    const games = looks.map((look) => `<snake-game theme="${look}"></snake-game>`).join('');
    const dark = await context.newPage();
    await drawLess(dark);
    await embed(dark, `<meta name="color-scheme" content="dark">${games}`);
    await embed(page, games);
    await enableDarkReader(page);
    const parts = '.frame:not(.loading) :is(.card, .go), .probes i';
    await expect(page.locator('.frame:not(.loading)')).toHaveCount(looks.length);
    await expect(async () =>
      expect(await colorsOf(page.locator(parts))).toEqual(await colorsOf(dark.locator(parts))),
    ).toPass({ timeout: 10_000 });
  });
});

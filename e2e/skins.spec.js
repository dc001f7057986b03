import { eat, embed, expect, option, setOptions, show, test, visit } from './support/fixtures.js';
import { colorAt, leftovers, pictureOf } from './support/pixels.js';

const panel = '<snake-game style="width:700px;height:560px"></snake-game>';

/** Sets properties, and waits until their art has come. */
async function dress(game, properties) {
  const before = await pictureOf(game);
  await game.evaluate(
    (element, properties) => Object.assign(element, properties) && undefined,
    properties,
  );
  await expect.poll(() => pictureOf(game)).not.toBe(before);
}

test('each skin and fruit of the site is a picture of its own, and the choice is kept', async ({
  page,
  game,
}) => {
  await visit(page);
  await page.locator('nav [data-name=style]').click();
  for (const [name, count] of [
    ['Snake', 15],
    ['Fruit', 10],
  ]) {
    const pictures = () =>
      page
        .getByRole('radiogroup', { name, exact: true })
        .locator('canvas')
        .evaluateAll((all) => all.filter(({ width }) => width > 0).map((one) => one.toDataURL()));
    await expect.poll(async () => new Set(await pictures()).size).toBe(count);
  }
  await option(page, 'Snake', 'Bee').click();
  await option(page, 'Fruit', 'Cherries').click();
  await expect(option(page, 'Fruit', 'Cherries')).toBeChecked();
  await visit(page, '#campaign=pillars');
  expect(await game.evaluate(({ skin, fruit }) => [skin, fruit])).toEqual(['bee', 'cherries']);
});

test('a skin leaves nothing behind as it moves, and a bad name costs only itself', async ({
  page,
  game,
}) => {
  await embed(page, panel);
  await setOptions(game, { width: 11, height: 9, seed: 3 });
  for (const skin of ['rainbow', 'dragon', 'robot']) {
    await dress(game, { skin });
    await eat(game, 4);
    expect(await leftovers(game)).toBe(0);
  }
  await game.evaluate((element) => {
    element.restart();
    element.addEventListener('snake-error', ({ detail }) => (window.cause = detail.cause));
  });
  await dress(game, { skin: 'plaid', fruit: 'banana' });
  expect(await page.evaluate(() => window.cause)).toMatch(/skin must be one of.*ocean.*plaid/);
});

for (const theme of ['standard', 'classic', 'arcade', 'garden', 'pocket', 'dash']) {
  test(`${theme}: a long snake is joined along its way, apart between its coils, and shaded`, async ({
    page,
    game,
  }) => {
    await embed(page, panel.replace('<snake-game', `<snake-game theme="${theme}"`));
    const way = Array.from({ length: 90 }, (_, index) => {
      const y = Math.floor(index / 10);
      return { x: y % 2 ? index % 10 : 9 - (index % 10), y };
    });
    const starts = [{ ...way[0], heading: 'right', body: way.slice(1) }];
    await setOptions(game, { width: 12, height: 10, starts, foodScript: [{ x: 11, y: 9 }] });
    await page.waitForLoadState('networkidle');
    await show(page, 0);
    const margin = { standard: 0.36, classic: 0.4, dash: 0.2, pocket: 0.8 }[theme] ?? 0.6;
    const at = (x, y) => colorAt(game, x, y, 1, margin);
    const [along, between, front, back] = await Promise.all([
      at(4.5, 4),
      at(4, 4.49),
      at(4.5, 0),
      at(4.5, 8),
    ]);
    expect(along[3]).toBe(255);
    expect(between[3]).toBeLessThan(80);
    expect(Math.hypot(...front.map((part, index) => part - back[index]))).toBeGreaterThan(40);
  });
}

test('painters get the time, and none with reduced motion', async ({ page, game }) => {
  const lastTimes = [];
  for (const reducedMotion of ['no-preference', 'reduce']) {
    await page.emulateMedia({ reducedMotion });
    await embed(page, panel);
    await game.evaluate(async (element) => {
      window.times = {};
      element.theme = {
        food: (_pen, _colors, timeMs) => (window.times.food = timeMs),
        head: (_pen, _colors, { timeMs }) => (window.times.head = timeMs),
      };
      await new Promise((resolve) => setTimeout(resolve, 50));
      element.start();
    });
    await show(page, 520, 50);
    lastTimes.push(await page.evaluate(() => window.times));
  }
  expect(lastTimes).toEqual([
    { food: 500, head: 500 },
    { food: 0, head: 0 },
  ]);
});

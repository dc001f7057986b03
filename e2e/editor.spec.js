// What the editor shows is what Keep stores, and nothing is replaced unasked.
import {
  button,
  expect,
  keptLevels,
  paint,
  storedEntries,
  test,
  visit,
} from './support/fixtures.js';

test.use({ onlyTaps: true });

const field = (page, name) => page.getByLabel(name, { exact: true });

async function type(page, name, text) {
  await field(page, name).click({ clickCount: 3 });
  await page.keyboard.type(text);
}

async function keep(page, name = 'Keep') {
  await button(page, name).click();
  await expect(page.locator('.kept-state')).toContainText('It is kept');
}

test.beforeEach(({ page }) => page.goto('/dist/site/#editor'));

test('numbers count as they are typed, with no Enter, and stay in their own fields', async ({
  page,
}) => {
  await type(page, 'Width', '20');
  await paint(page, 19);
  await type(page, '★★★ Moves', '25');
  await page.keyboard.press('Tab');
  await page.keyboard.type('35');
  await type(page, '★★★ Moves', '50');
  await expect(button(page, 'Keep')).toBeDisabled();
  await type(page, '★★ Moves', '70');
  await keep(page);
  const [{ map, stars }] = await keptLevels(page);
  expect([map[0], stars]).toEqual([`${'.'.repeat(19)}#`, [50, 70]]);
  await paint(page, 0);
  await expect(page.locator('.kept-state')).toContainText('You are changing');
});

test('a kept level is replaced only on a yes, and a copy keeps both', async ({ page }) => {
  const names = async () => (await keptLevels(page)).map(({ name }) => name).sort();
  await type(page, 'Name', 'one');
  await keep(page);
  // The draft notes which level it came from once that level has reached the database.
  await expect.poll(() => storedEntries(page, 'draft')).toMatchObject([{ kept: { name: 'one' } }]);
  await page.reload();
  await type(page, 'Name', 'two');
  await button(page, 'Keep').click();
  expect(await names()).toEqual(['one']);
  await keep(page, 'Keep a copy');
  await expect.poll(() => storedEntries(page, 'draft')).toMatchObject([{ kept: { name: 'two' } }]);
  expect(await names()).toEqual(['one', 'two']);
  await type(page, 'Name', 'three');
  page.once('dialog', (dialog) => dialog.accept());
  await keep(page);
  await expect.poll(names).toEqual(['one', 'three']);
  // Nor is a level that was kept a moment ago replaced unasked.
  await paint(page, 0);
  await button(page, 'Keep').click();
  await keep(page, 'Keep a copy');
  await expect.poll(names).toEqual(['one', 'three', 'three (2)']);
});

test('on a small phone, a long name and a key fit, and a refused number says why', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await field(page, 'Name').fill('W'.repeat(80));
  await keep(page);
  await button(page, 'Key').click();
  await paint(page, 0);
  const widthOf = async (cell) => (await page.getByRole('gridcell').nth(cell).boundingBox()).width;
  expect(await widthOf(0)).toBeCloseTo(await widthOf(1), 0);
  const panel = page.locator('.side-panel');
  expect(await panel.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  await type(page, '★★ Moves', '0');
  await expect(panel.getByText('must be a whole number')).toBeInViewport();
});

test('a level that there is no room for is not called kept', async ({ page }) => {
  await type(page, 'Name', 'one');
  await page.evaluate(() => {
    const refuse = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.put = refuse;
  });
  await button(page, 'Keep').click();
  await expect(page.getByRole('alert')).toContainText('could not be kept');
  await expect(page.locator('.kept-state')).toContainText('not among your levels');
});

test('a draft has its board in every mode', async ({ page }) => {
  const chips = page.locator('.mode-chips button');
  await expect(chips.first()).toBeVisible();
  const warnings = [];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  for (const chip of await chips.all()) {
    const canvas = await page.locator('.drawing-area canvas').elementHandle();
    await chip.click();
    await expect.poll(() => canvas.evaluate((old) => old.isConnected)).toBe(false);
    await chip.click();
  }
  expect(warnings.filter((warning) => warning.includes('TypeError'))).toEqual([]);
});

test('the tiles around a running autopilot do not follow into the editor', async ({ page }) => {
  await visit(page, '#autopilot');
  await expect(page.locator('main snake-game')).toHaveJSProperty('phase', 'running');
  await page.evaluate(() => {
    const game = document.querySelector('main snake-game');
    // The last page's game can still run while the next page is rendered.
    addEventListener('hashchange', () => game.start());
    location.hash = '#editor';
  });
  await expect(page.locator('.drawing-area')).toBeVisible();
  await expect(page.locator('nav.games')).toHaveCount(0);
});

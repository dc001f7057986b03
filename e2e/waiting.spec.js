import { deflateSync } from 'node:zlib';
import { resolveRules } from 'snake-arcade';
import { embed, expect, test, visit } from './support/fixtures.js';

/** Just within the limit on work, which takes many seconds. */
const slowReplay = {
  format: 'snake-replay/1',
  seed: 1,
  moves: 90_000,
  rules: resolveRules({ peaceful: true, flying: true, foodCount: 1000, width: 100, height: 100 }),
  turns: [''],
};
const hash = `#replay=${deflateSync(JSON.stringify(slowReplay)).toString('base64url')}e`;

test('a slow replay shows its progress, and stops on Cancel and on Back', async ({ page }) => {
  const dialog = page.getByRole('dialog', { name: 'Opening…' });
  await page.goto(`/dist/site/${hash}`);
  await expect(dialog.getByRole('progressbar')).toHaveAttribute('value', /^0\./);
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('alert')).toHaveText('Cancelled. Nothing was opened.');
  expect(new URL(page.url()).hash).toBe('');

  await visit(page);
  await page.evaluate((hash) => location.assign(hash), hash);
  await expect(dialog).toBeVisible();
  await page.goBack();
  await expect(dialog).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test("a script after the element's own hears its first ready and error", async ({ page }) => {
  const script = `window.heard = [];
    for (const type of ['error', 'ready'])
      document.querySelector('snake-game').addEventListener('snake-' + type, () => heard.push(type));`;
  await embed(
    page,
    `<snake-game preset="none"></snake-game><script type="module">${script}</script>`,
  );
  expect(await page.evaluate(() => window.heard)).toEqual(['error', 'ready']);
});

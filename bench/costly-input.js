// The longest task of the site's main thread while it opens a file that is near a limit.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolveRules } from 'snake-arcade';
import { withBrowser } from './browser.js';
import { table, target } from './report.js';

const replay = (options, moves, turns) => ({
  format: 'snake-replay/1',
  seed: 1,
  moves,
  rules: resolveRules(options),
  turns: [turns],
});

/** 1,000×1,000, full of this sign but for the snake's row. */
const level = (sign, options) => ({
  format: 'snake-level/1',
  name: 'Huge',
  map: ['..>'.padEnd(1000, '.'), ...Array(999).fill(sign.repeat(1000))],
  ...options,
});

const flying = { peaceful: true, flying: true, foodCount: 1000, width: 100, height: 100 };

const files = {
  '1,000 flying foods and 30,000 moves': replay(flying, 30_000, ''),
  'a maze of 1,000×1,000': level('.', { maze: true }),
  'a million pieces, refused': level('M'),
  '3.9 million turns': replay({ foodScript: [{ x: 0, y: 0 }] }, 3.9e6, 'DLUR'.repeat(3.9e6 / 4)),
};

/** In the page. The browser tells only of tasks of over 50 ms. */
function noteLongTasks() {
  window.longTasks = [];
  new PerformanceObserver((list) => {
    window.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
}

const folder = mkdtempSync(join(tmpdir(), 'snake-bench-'));

async function openFile(page, data) {
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('dialog').getByText('Levels', { exact: true }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a file' }).click();
  const path = join(folder, 'file.json');
  writeFileSync(path, JSON.stringify(data));
  await page.evaluate(() => window.longTasks.splice(0));
  await (await chooser).setFiles(path);
  await page.waitForFunction(
    () => location.hash || document.querySelector('[role=alert]:not(:empty)')?.textContent.trim(),
  );
  await page.getByRole('dialog', { name: 'Opening…' }).waitFor({ state: 'detached' });
  // The first pictures are a part of it.
  await page.waitForTimeout(2000);
  return {
    'longest task, ms': await page.evaluate(() => Math.max(0, ...window.longTasks)),
    said: (await page.getByRole('alert').allInnerTexts()).join('').slice(0, 60),
  };
}

const rows = {};
await withBrowser(async (open) => {
  for (const [name, data] of Object.entries(files)) {
    const page = await open('dist/site/', { serviceWorkers: 'block' }, noteLongTasks);
    rows[name] = await openFile(page, data);
    await page.close();
  }
});
rmSync(folder, { recursive: true });
table('Opening a costly file', rows);
for (const [name, row] of Object.entries(rows)) target(name, row['longest task, ms'], '<=', 200);

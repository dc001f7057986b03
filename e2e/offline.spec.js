import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { serveFolder } from '../scripts/server.js';
import { button, eat, expect, openMenu, press, stateOf, test } from './support/fixtures.js';
import { pictureOf } from './support/pixels.js';

test.use({ serviceWorkers: 'allow' });

/** A copy of the site on a host of its own, under a path, visited once. */
async function visitOwnCopy(page, folder) {
  cpSync('dist/site', `${folder}/games/snake`, { recursive: true });
  const server = await serveFolder(folder);
  await page.goto(`${server.url}/games/snake/`);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');
  return server;
}

test('after one visit the site installs, and plays every theme with its host gone', async ({
  page,
  game,
}, info) => {
  const server = await visitOwnCopy(page, info.outputPath());
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([
    [],
    { display: 'standalone', start_url: './' },
  ]);
  server.close();
  const pictures = new Set();
  for (const theme of ['standard', 'classic', 'arcade', 'garden', 'pocket', 'dash']) {
    await page.goto(`${server.url}/games/snake/?theme=${theme}&seed=7`);
    await expect(game.locator('.frame')).not.toHaveClass(/loading/);
    await game.evaluate((element) => element.restart());
    pictures.add(await pictureOf(game));
    await eat(game, 1);
    expect((await stateOf(game)).score).toBe(1);
  }
  expect(pictures.size).toBe(6);
  await openMenu(page, 'Scores');
  await expect(page.getByRole('table')).toBeVisible();

  await page.goto(`${server.url}/games/snake/#workshop`);
  await button(page, 'Check').click();
  await expect(page.locator('.outcome')).toContainText('It crashed on move 14');
});

test('an update is offered only while no snake moves and everything is saved', async ({
  page,
  game,
}, info) => {
  const server = await visitOwnCopy(page, info.outputPath());
  await eat(game, 1);
  appendFileSync(`${info.outputPath()}/games/snake/sw.js`, '// a new version');
  await page.evaluate(async () => {
    window.registration = await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(() => window.registration.waiting?.state))
    .toBe('installed');
  expect(await stateOf(game)).toMatchObject({ phase: 'running', score: 1 });
  await expect(button(page, 'Update')).toBeHidden();
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await press(page, 'Space');
  await button(page, 'Close').click();
  await expect(page.getByRole('alert')).toBeHidden();
  await page.evaluate(() => Object.assign(Storage.prototype, { setItem: window.setItem }) && 0);
  await button(page, 'Mute').click();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: 'paused', score: 1 });
  server.close();
});

test('a reload brings a new release by itself', async ({ page }, info) => {
  const server = await visitOwnCopy(page, info.outputPath());
  const folder = `${info.outputPath()}/games/snake`;
  appendFileSync(`${folder}/index.html`, '<p id="news">');
  const worker = readFileSync(`${folder}/sw.js`, 'utf8');
  writeFileSync(`${folder}/sw.js`, worker.replace(/(index\.html",revision:")/, '$1new'));
  await page.reload();
  await expect(page.locator('#news')).toBeAttached();
  server.close();
});

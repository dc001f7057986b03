// What playing costs, against the least that anything at the screen's rate can.
import { countFrames, mainThread, moveADot, steerInASquare, withBrowser } from './browser.js';
import { median, table, target } from './report.js';

const options = { viewport: { width: 800, height: 800 }, serviceWorkers: 'block' };
const looks = ['classic', 'arcade', 'garden', 'pocket', 'dash'];

/** In the page: sets a snake going to the right at 100 ms a move, on a board of about 540 pixels. */
async function play(element, isSite) {
  if (!isSite) {
    element.style.cssText = 'width: 546px; height: 610px';
    element.options = { speed: 100, seed: 7 };
  }
  await new Promise((resolve) => setTimeout(resolve, 200));
  element.focus();
  element.start();
}

const paths = {
  'bare loop': 'bench/page.html',
  element: 'bench/page.html',
  site: 'dist/site/?seed=7',
  ...Object.fromEntries(looks.map((look) => [`site, ${look}`, `dist/site/?seed=7&theme=${look}`])),
};

await withBrowser(async (open) => {
  async function measure(name, path) {
    const page = await open(path, options, countFrames);
    const game = page.locator('snake-game');
    await page.waitForLoadState('networkidle');
    if (name === 'bare loop') await page.evaluate(moveADot, 540);
    else await game.evaluate(play, name !== 'element');
    await steerInASquare(page, 4);
    const cost = await mainThread(page, () => steerInASquare(page, 8));
    if (name !== 'bare loop' && (await game.evaluate(({ phase }) => phase)) !== 'running')
      throw new Error(`${name}: the game did not keep going`);
    await page.close();
    return cost;
  }

  const runs = Object.fromEntries(Object.keys(paths).map((name) => [name, []]));
  for (let round = 0; round < 5; round++) {
    for (const [name, path] of Object.entries(paths)) runs[name].push(await measure(name, path));
  }
  const rows = Object.fromEntries(
    Object.entries(runs).map(([name, costs]) => [
      name,
      {
        'main thread': median(costs.map(({ msASecond }) => msASecond)),
        'whole browser': median(costs.map(({ browserMsASecond }) => browserMsASecond)),
      },
    ]),
  );
  table('ms a second in a window of 800×800, a short snake steered in a square; median of 5', rows);
  for (const [column, limit] of [
    ['main thread', 2],
    ['whole browser', 1.75],
  ]) {
    const ratio = (name, base) => rows[name][column] / rows[base][column];
    for (const name of ['element', 'site'])
      target(`${name} ÷ the bare loop, ${column}`, ratio(name, 'bare loop'), '<=', limit);
    for (const look of looks)
      target(`${look} ÷ standard, ${column}`, ratio(`site, ${look}`, 'site'), '<=', 1.5);
  }

  const page = await open('dist/site/', options, countFrames);
  await page.waitForTimeout(2000);
  const { picturesASecond, msASecond } = await mainThread(page, () => page.waitForTimeout(3000));
  console.log(
    `The site at rest: ${picturesASecond} pictures and ${msASecond.toFixed(2)} ms a second`,
  );
});

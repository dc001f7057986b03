// What the arena costs a browser, against the least that anything at the screen's rate can.
import { countFrames, mainThread, moveADot, steerInASquare, withBrowser } from './browser.js';
import { median, table, target } from './report.js';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
/** Google's Snake with its one snake, in times the bare loop. */
const GOOGLE = { 'main thread': 8.1, 'whole browser': 3.6 };
const desktop = { viewport: { width: 800, height: 800 }, serviceWorkers: 'block' };
const phone = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
  serviceWorkers: 'block',
};

/** In the page: goes on to the round's second minute, when the snakes have grown. */
async function reachTheMiddle(element) {
  element.start();
  element.pace = 100;
  while (element.game.elapsedMs < 60_000) await new Promise((resolve) => setTimeout(resolve, 20));
  element.pace = 1;
}

/** In the page: the least that a camera costs. It fills a view of the arena's size, and draws nothing on it. */
function fillAView() {
  document.body.innerHTML = '<canvas width="794" height="684"></canvas>';
  const pen = document.querySelector('canvas').getContext('2d', { alpha: false });
  const draw = (nowMs) => {
    pen.fillStyle = `hsl(${nowMs / 50} 50% 80%)`;
    pen.fillRect(0, 0, 794, 684);
    requestAnimationFrame(draw);
  };
  draw(0);
}

await withBrowser(async (open) => {
  async function measure(name, options, slowdown = 1) {
    const isBare = name !== 'arena';
    const page = await open(isBare ? 'bench/page.html' : 'dist/site/#arena', options, countFrames);
    const game = page.locator('snake-game');
    await page.waitForLoadState('networkidle');
    if (isBare) await page.evaluate(name === 'bare loop' ? moveADot : fillAView, 540);
    else await game.evaluate(reachTheMiddle);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await steerInASquare(page, 4);
    const cost = await mainThread(page, () => steerInASquare(page, 16));
    if (!isBare && (await game.evaluate(({ phase }) => phase)) !== 'running')
      throw new Error(`${name}: the game did not keep going`);
    await page.close();
    return cost;
  }

  const runs = { 'bare loop': [], 'an empty view': [], arena: [], 'arena, slow phone': [] };
  for (let round = 0; round < ROUNDS; round++) {
    runs['bare loop'].push(await measure('bare loop', desktop));
    runs['an empty view'].push(await measure('an empty view', desktop));
    runs.arena.push(await measure('arena', desktop));
    runs['arena, slow phone'].push(await measure('arena', phone, 4));
  }
  const rows = {};
  for (const [name, costs] of Object.entries(runs)) {
    const of = (field) => median(costs.map((cost) => cost[field]));
    rows[name] = {
      'main thread': of('msASecond'),
      'whole browser': of('browserMsASecond'),
      'pictures a second': of('picturesASecond'),
    };
  }
  table(`ms a second, with 32 snakes in the round's second minute; median of ${ROUNDS}`, rows);
  for (const [column, limit] of Object.entries(GOOGLE))
    target(
      `arena ÷ the bare loop, ${column}`,
      rows.arena[column] / rows['bare loop'][column],
      '<=',
      limit,
    );
  target(
    'pictures a second on the slow phone',
    rows['arena, slow phone']['pictures a second'],
    '>=',
    58,
  );
});

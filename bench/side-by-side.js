import { gzipSync } from 'node:zlib';
import { countFrames, mainThread, steerInASquare, withBrowser } from './browser.js';
import { contestants } from './contestants.js';
import { median, table, target } from './report.js';

const TRIALS = 20;

/** In the page: resolves with the ms from the next key to the first frame that shows a turn. */
function watchForReaction() {
  const row = window.snakeCells()[0].y;
  const canvas = document
    .querySelector('snake-game')
    ?.shadowRoot.querySelector('.board canvas+canvas');
  const eyeLevel = () => {
    const { data, width } = canvas.getContext('2d').getImageData(0, 220, canvas.width, 80);
    let [sum, count] = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] > 240 && data[at + 2] > 240) [sum, count] = [sum + at / 4 / width, count + 1];
    }
    return sum / count;
  };
  const level = canvas && eyeLevel();
  const shows = () =>
    canvas ? eyeLevel() > level + 1 : window.snakeCells().some(({ y }) => y !== row);
  window.reaction = new Promise((resolve) => {
    const poll = (pressedAt) =>
      requestAnimationFrame(() => {
        const now = performance.now();
        if (shows() || now > pressedAt + 300) resolve(now - pressedAt);
        else poll(pressedAt);
      });
    addEventListener('keydown', ({ timeStamp }) => poll(timeStamp), { once: true });
  });
}

/** Down, then left 20 ms later. It was made if the snake then lies in one row and moves left. */
async function quickUTurn(page, delayMs) {
  // Long enough to be far from the left edge, which some games wrap at.
  await page.waitForTimeout(500 + delayMs);
  await page.keyboard.press('ArrowDown');
  await new Promise((resolve) => setTimeout(resolve, 20));
  await page.keyboard.press('ArrowLeft');
  await page.waitForTimeout(450);
  const before = await page.evaluate(() => window.snakeCells());
  await page.waitForTimeout(130);
  const after = await page.evaluate(() => window.snakeCells());
  const rightmost = (cells) => Math.max(...cells.map(({ x }) => x));
  return after.every(({ y }) => y === after[0].y) && rightmost(after) < rightmost(before);
}

async function reactionMs(page, delayMs) {
  await page.waitForTimeout(100 + delayMs);
  await page.evaluate(watchForReaction);
  await page.keyboard.press('ArrowDown');
  return page.evaluate(() => window.reaction);
}

/** What it costs a page on which nobody plays. */
async function idleMsASecond(page) {
  await page.waitForTimeout(1000);
  const { msASecond } = await mainThread(page, () => page.waitForTimeout(3000));
  await page.close();
  return msASecond;
}

await withBrowser(async (open) => {
  const games = await contestants(countFrames);
  async function playing({ path, count, begin }, work) {
    const page = await open(path, {}, count);
    await begin(page);
    // A key straight after its first makes one peer run two timers, and look worse than it is.
    await page.waitForTimeout(200);
    const result = await work(page);
    await page.close();
    return result;
  }

  async function kilobytes({ path }) {
    const page = await open(path);
    const urls = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const scripts = urls.filter((url) => url.endsWith('.js'));
    const bodies = await Promise.all(scripts.map(async (url) => (await fetch(url)).arrayBuffer()));
    await page.close();
    return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  }

  const costs = games.map(() => []);
  for (let round = 0; round < 5; round++) {
    for (const [index, game] of games.entries()) {
      const cost = await playing(game, async (page) => {
        await steerInASquare(page, 4);
        return mainThread(page, () => steerInASquare(page, 12));
      });
      costs[index].push(cost);
    }
  }

  const rows = {};
  for (const [index, game] of games.entries()) {
    const trials = async (measure) => {
      const results = [];
      // Each at another moment of the move.
      while (results.length < TRIALS)
        results.push(await playing(game, (page) => measure(page, (results.length * 100) / TRIALS)));
      return results;
    };
    const of = (name) => median(costs[index].map((cost) => cost[name]));
    rows[game.name] = {
      'pictures/s': of('picturesASecond'),
      'ms/s': of('msASecond'),
      'ms/picture': of('msAPicture'),
      'key to picture, ms': median(await trials(reactionMs)),
      'U-turns': (await trials(quickUTurn)).filter(Boolean).length,
      'unplayed, ms/s': await idleMsASecond(await open(game.path)),
      kB: await kilobytes(game),
    };
  }
  table(
    'A 500 px board at 100 ms a move, steered in a square; medians of 5 runs and 20 turns',
    rows,
  );
  const [ours, ...peers] = Object.values(rows);
  const best = Math.min(...peers.map((peer) => peer['ms/picture']));
  target('ms a picture ÷ the best peer', ours['ms/picture'] / best, '<=', 0.5);
  target('ms a second ÷ react-snake-lib', ours['ms/s'] / rows['react-snake-lib']['ms/s'], '<=', 1);
  target('quick U-turns', ours['U-turns'], '>=', TRIALS);
});

import { chromium } from '@playwright/test';
import { chromiumOptions } from '../scripts/browser.js';
import { serveFolder } from '../scripts/server.js';

/** Runs `work` with a way to open pages of the checkout in Chromium. */
export async function withBrowser(work) {
  const server = await serveFolder();
  const browser = await chromium.launch(chromiumOptions());
  const open = async (path, options = {}, prepare = undefined) => {
    const page = await browser.newPage({ viewport: { width: 1430, height: 800 }, ...options });
    if (prepare) await page.addInitScript(prepare);
    await page.goto(`${server.url}/${path}`);
    return page;
  };
  try {
    await work(open);
  } finally {
    await browser.close();
    server.close();
  }
}

/** Counts in `window.pictures` the animation frames that the page's own code runs. */
export function countFrames() {
  const request = requestAnimationFrame;
  window.pictures = 0;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      window.pictures++;
      callback(now);
    });
}

/** Chromium's main-thread time (`TaskDuration`) while `work` runs. */
export async function mainThread(page, work) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const read = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const metric = (name) => metrics.find((entry) => entry.name === name).value;
    return [metric('Timestamp'), metric('TaskDuration') * 1000];
  };
  const pictures = () => page.evaluate(() => window.pictures);
  const picturesBefore = await pictures();
  const before = await read();
  await work();
  const [seconds, ms] = (await read()).map((value, index) => value - before[index]);
  const count = (await pictures()) - picturesBefore;
  return { picturesASecond: count / seconds, msASecond: ms / seconds, msAPicture: ms / count };
}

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

/** In the page: the least that any canvas at the screen's rate costs. One dot, and no game. */
export function moveADot(side) {
  document.body.innerHTML = `<canvas width="${side}" height="${side}"></canvas>`;
  const pen = document.querySelector('canvas').getContext('2d');
  const draw = (nowMs) => {
    const x = (nowMs / 4) % 400;
    pen.clearRect(x - 25, 0, 75, 25);
    pen.fillRect(x, 0, 25, 25);
    requestAnimationFrame(draw);
  };
  draw(0);
}

/** Turns a snake that heads right every 400 ms. */
export async function steerInASquare(page, sides) {
  const start = performance.now();
  for (let side = 0; side < sides; side++) {
    await page.keyboard.press(['ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowRight'][side % 4]);
    await new Promise((resolve) =>
      setTimeout(resolve, start + (side + 1) * 400 - performance.now()),
    );
  }
}

/** Chromium's time while `work` runs: on the main thread (`TaskDuration`), and in all its processes. */
export async function mainThread(page, work) {
  const devtools = await page.context().newCDPSession(page);
  const system = await page.context().browser().newBrowserCDPSession();
  await devtools.send('Performance.enable');
  const read = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    const metric = (name) => metrics.find((entry) => entry.name === name).value;
    const allSeconds = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    return [metric('Timestamp'), metric('TaskDuration') * 1000, allSeconds * 1000];
  };
  const pictures = () => page.evaluate(() => window.pictures);
  const picturesBefore = await pictures();
  const before = await read();
  await work();
  const [seconds, ms, allMs] = (await read()).map((value, index) => value - before[index]);
  const count = (await pictures()) - picturesBefore;
  return {
    picturesASecond: count / seconds,
    msASecond: ms / seconds,
    msAPicture: ms / count,
    browserMsASecond: allMs / seconds,
  };
}

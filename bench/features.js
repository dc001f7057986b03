// Each feature in the browser, on a small and a large input: as it is, and on a slow phone.
import { deflateSync } from 'node:zlib';
import { build } from 'vite';
import { countFrames, mainThread, withBrowser } from './browser.js';
import { replayOf, yearsOfPlay } from './inputs.js';
import { median, table, target } from './report.js';

await build({
  configFile: 'examples/vite.config.js',
  logLevel: 'error',
  build: { outDir: '../dist/examples', emptyOutDir: true },
});

/** In the page: the ms from the start of `work` until the browser has painted what it did. */
async function timeInPage([work, time]) {
  const run = Function('game', 'time', work);
  await new Promise((resolve) => setTimeout(resolve, 60));
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  run(document.querySelector('snake-game'), time);
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return performance.now() - start;
}

const [element, site] = ['bench/page.html', 'dist/site/'];
const link = `${site}#replay=${deflateSync(JSON.stringify(replayOf(50_000))).toString('base64url')}e`;
const sized = (side) => `game.options = { width: ${side}, height: ${side} }`;
const seek = `const range = document.querySelector('[type=range]'); range.value = 49000 - time * 99; range.dispatchEvent(new Event('input'))`;
const paint = `document.querySelector('.grid').dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', shiftKey: true }))`;
const widen = `for (const field of [...document.querySelectorAll('[type=number]')].slice(0, 2)) { field.value = 40; field.dispatchEvent(new Event('input')); field.dispatchEvent(new Event('focusout', { bubbles: true })); await null; await null }`;
const choosePreset = `document.querySelectorAll('.games input')[(time + 1) % 6].click()`;
/** In dash, each press ahead is a move at once. Each of these is a meal and a new best. The site must not set its own options again. */
const mealsInARow = `game.options = { preset: 'dash', map: ['..>' + '*'.repeat(12), '.'.repeat(15)], speed: 60000 }; Object.defineProperty(game, 'options', { get: ((options) => () => options)(game.options), set() {} }); game.start(); await new Promise((resolve) => setTimeout(resolve, 200))`;
const saveAScore = `const { best } = game; game.turn('right'); if (game.best === best) throw new Error('no new best')`;

const years = yearsOfPlay();

const actions = {
  'element: a new game, 20×20': { path: element, work: 'game.restart()' },
  'element: a new game, 200×200': { path: element, work: 'game.restart()', prepare: sized(200) },
  'element: a new game, 1,000×1,000': {
    path: element,
    work: 'game.restart()',
    prepare: sized(1000),
  },
  'element: equal options, 1,000×1,000': { path: element, work: sized(1000), prepare: sized(1000) },
  'site: a new game in the garden': { path: `${site}?preset=garden`, work: 'game.restart()' },
  'site: a new game on the handheld': { path: `${site}?preset=pocket`, work: 'game.restart()' },
  'site: another preset': { path: site, work: choosePreset },
  'site: seek to the end of 50,000 moves': { path: link, work: seek },
  'site: paint a cell, 14×14': { path: `${site}#editor`, work: paint },
  'site: paint a cell, 40×40': { path: `${site}#editor`, work: paint, prepare: widen },
  'site: save a best score': { path: site, work: saveAScore, prepare: mealsInARow },
  'site: the same, after years of play': {
    path: site,
    work: saveAScore,
    prepare: mealsInARow,
    stored: years,
  },
};
const loads = {
  'site: load': { path: site },
  'site: load, after years of play': { path: site, stored: years },
  'site: load the daily, after years of play': {
    path: `${site}#daily=2027-03-01`,
    stored: years,
  },
};
const circle = `game.options = { ...game.options, edges: 'wrap', walled: false, foodScript: [{ x: 0, y: 0 }] }; game.start()`;
const games = {
  element: { path: element, prepare: circle },
  React: { path: 'dist/examples/react/', prepare: circle },
  Vue: { path: 'dist/examples/vue/', prepare: circle },
  site: { path: `${site}?preset=arcade`, prepare: 'game.start()' },
  'site, autopilot at 4×': { path: `${site}#autopilot` },
  'element, four hard bots': {
    path: element,
    prepare: `game.seats = 'hard hard hard hard'; game.seed = 3`,
  },
};

async function medianOf(times, measure) {
  const all = [];
  while (all.length < times) all.push(await measure(all.length));
  return median(all);
}

/** From asking for the page again to the first frame with a game in it. */
async function loadMs(page) {
  await page.reload();
  return page.evaluate(() => window.firstPicture);
}

/** In the page. */
function noteFirstPicture() {
  window.firstPicture = new Promise((resolve) =>
    addEventListener('snake-ready', () =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
    ),
  );
}

async function frameCost(page) {
  await page.waitForTimeout(1000);
  const { msAPicture, picturesASecond } = await mainThread(page, () => page.waitForTimeout(2000));
  return `${msAPicture.toFixed(1)} (${picturesASecond.toFixed(0)})`;
}

await withBrowser(async (open) => {
  const rows = {};
  for (const [device, rate, options] of [
    ['desktop', 1, {}],
    ['4× slower, 3× pixels', 4, { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 }],
  ]) {
    async function note(name, { path, prepare = '', stored }, measure) {
      const page = await open(path, { ...options, serviceWorkers: 'block' }, countFrames);
      await page.addInitScript(noteFirstPicture);
      await page.evaluate((stored) => Object.assign(localStorage, stored) && 0, stored);
      await page.reload({ waitUntil: 'networkidle' });
      // The stored data is in its first format, and is converted once.
      await page.waitForFunction(() => !localStorage['snake-arcade:replays'], 0, {
        timeout: 120_000,
      });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate });
      await page.evaluate(`(async (game) => { ${prepare} })(document.querySelector('snake-game'))`);
      rows[name] = { ...rows[name], [device]: await measure(page) };
      await page.close();
    }
    for (const [name, action] of Object.entries(actions)) {
      await note(`${name}, ms`, action, (page) =>
        medianOf(9, (time) => page.evaluate(timeInPage, [action.work, time])),
      );
    }
    for (const [name, load] of Object.entries(loads))
      await note(`${name}, ms`, load, (page) => medianOf(5, () => loadMs(page)));
    for (const [name, game] of Object.entries(games))
      await note(`${name}: ms a picture (pictures a second)`, game, frameCost);
  }
  table('In the browser', rows);
  target(
    'seeking on the slow phone',
    rows['site: seek to the end of 50,000 moves, ms']['4× slower, 3× pixels'],
    '<=',
    16.7,
    ' ms',
  );
});

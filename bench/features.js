// Each feature through each interface, on a small and a large input: as it is, and on a slow phone.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { resolveRules } from 'snake-arcade';
import { build } from 'vite';
import { countFrames, mainThread, withBrowser } from './browser.js';
import { command } from './command.js';
import { cycleOf } from './cycle.js';
import { median, table, target } from './report.js';

/** A game of so many moves along a cycle on 50×50. */
function replayOf(moves) {
  const [side, steps] = [50, { right: 1, down: 50, left: -1, up: -50 }];
  const cycle = cycleOf(side);
  let turns = '';
  for (let [move, cell, heading, straight] = [0, 2, 'right', 0]; move < moves; move++) {
    if (cycle[cell] === heading) straight++;
    else
      [turns, heading, straight] = [
        `${turns}${straight || ''}${cycle[cell][0].toUpperCase()}`,
        cycle[cell],
        0,
      ];
    cell += steps[heading];
  }
  const rules = resolveRules({
    width: side,
    height: side,
    starts: [{ x: 2, y: 0, heading: 'right' }],
  });
  return JSON.stringify({ format: 'snake-replay/1', seed: 9, moves, rules, turns: [turns] });
}

const folder = mkdtempSync(join(tmpdir(), 'snake-bench-'));
const verifyMs = [100, 50_000, 500_000].map((moves) => {
  const file = join(folder, 'replay.json');
  writeFileSync(file, replayOf(moves));
  const time = (copies) => {
    const start = performance.now();
    command('verify', ...Array(copies).fill(file));
    return performance.now() - start;
  };
  const [one, many] = [1, 41].map((copies) => median([1, 2, 3].map(() => time(copies))));
  return { moves, 'whole command, ms': one, 'each further file, ms': (many - one) / 40 };
});
rmSync(folder, { recursive: true });
table('snake-arcade verify', verifyMs);
target(
  'ten times the moves, times the time',
  verifyMs[2]['each further file, ms'] / verifyMs[1]['each further file, ms'],
  '<=',
  10,
);

await build({
  configFile: 'examples/vite.config.js',
  logLevel: 'error',
  build: { outDir: '../dist/examples', emptyOutDir: true },
});

/** In the page: the ms that `work` and the update after it take: the median of `times`. */
async function timeInPage([work, times]) {
  const run = Function('game', 'time', work);
  const all = [];
  for (let time = 0; time < times; time++) {
    await new Promise((resolve) => setTimeout(resolve, 40));
    const start = performance.now();
    run(document.querySelector('snake-game'), time);
    for (const _ of [1, 2, 3]) await null;
    all.push(performance.now() - start);
  }
  return all.sort((a, b) => a - b)[times >> 1];
}

const link = `dist/site/#replay=${deflateSync(replayOf(50_000)).toString('base64url')}e`;
const seek = `const range = document.querySelector('[type=range]'); range.value = 49000 - time * 99; range.dispatchEvent(new Event('input'))`;
const paint = `document.querySelector('.grid').dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', shiftKey: true }))`;
const widen = `for (const field of [...document.querySelectorAll('[type=number]')].slice(0, 2)) { field.value = 40; field.dispatchEvent(new Event('change')); await null; await null }`;
const actions = {
  'element: a new game, 20×20': ['bench/page.html', 'game.restart()'],
  'element: a new game, 200×200': [
    'bench/page.html',
    'game.restart()',
    'game.options = { width: 200, height: 200 }',
  ],
  'element: a new game, 1,000×1,000': [
    'bench/page.html',
    'game.restart()',
    'game.options = { width: 1000, height: 1000 }',
  ],
  'element: equal options, 1,000×1,000': [
    'bench/page.html',
    'game.options = { ...game.options }',
    'game.options = { width: 1000, height: 1000 }',
  ],
  'site: another preset': [
    'dist/site/',
    `const list = document.querySelector('select'); list.selectedIndex = time % 6; list.dispatchEvent(new Event('change'))`,
  ],
  'site: seek to the end of 50,000 moves': [link, seek],
  'site: paint a cell, 14×14': ['dist/site/#editor', paint],
  'site: paint a cell, 40×40': ['dist/site/#editor', paint, widen],
};
const circle = `game.options = { ...game.options, edges: 'wrap', walled: false, foodScript: [{ x: 0, y: 0 }] }; game.start()`;
const games = {
  element: ['bench/page.html', circle],
  React: ['dist/examples/react/', circle],
  Vue: ['dist/examples/vue/', circle],
  site: ['dist/site/?preset=arcade', 'game.start()'],
  'site, autopilot at 4×': ['dist/site/#autopilot', ''],
  'element, four hard bots': [
    'bench/page.html',
    `game.seats = 'hard hard hard hard'; game.seed = 3`,
  ],
};

await withBrowser(async (open) => {
  const rows = {};
  for (const [device, rate, options] of [
    ['desktop', 1, {}],
    ['4× slower, 3× pixels', 4, { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 }],
  ]) {
    async function note(name, path, prepare, measure) {
      const page = await open(path, { ...options, serviceWorkers: 'block' }, countFrames);
      await page.waitForLoadState('networkidle');
      await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', {
        rate,
      });
      await page.evaluate(`(async (game) => { ${prepare} })(document.querySelector('snake-game'))`);
      rows[name] = { ...rows[name], [device]: await measure(page) };
      await page.close();
    }
    for (const [name, [path, work, prepare = '']] of Object.entries(actions)) {
      await note(`${name}, ms`, path, prepare, (page) => page.evaluate(timeInPage, [work, 9]));
    }
    for (const [name, [path, prepare]] of Object.entries(games)) {
      await note(`${name}: ms a picture (pictures a second)`, path, prepare, async (page) => {
        await page.waitForTimeout(1000);
        const { msAPicture, picturesASecond } = await mainThread(page, () =>
          page.waitForTimeout(2000),
        );
        return `${msAPicture.toFixed(1)} (${picturesASecond.toFixed(0)})`;
      });
    }
  }
  table('In the browser', rows);
  target('seeking', rows['site: seek to the end of 50,000 moves, ms'].desktop, '<=', 16.7, ' ms');
});

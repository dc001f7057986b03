// The workshop in Chromium: how soon Run shows a game, a bot's speed beside the command's, and a class's league.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { greedyBot } from '../e2e/support/programs.js';
import { withBrowser } from './browser.js';
import { table } from './report.js';

const RUNS = 5;
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Each is the work of one move. The first three have only short loops, which the time limit slows most. */
const workloads = {
  'typed arrays': `const seen = new Uint8Array(400), queue = new Int16Array(400);
    for (let again = 0; again < 50; again++) {
      seen.fill(0); seen[0] = 1;
      for (let first = 0, last = 1; first < last; first++) {
        for (let way = 0; way < 4; way++) {
          const cell = queue[first] + (way < 2 ? 1 : 20) * (way % 2 ? 1 : -1);
          if (cell >= 0 && cell < 400 && !seen[cell]) { seen[cell] = 1; queue[last++] = cell; }
        }
      }
    }`,
  arithmetic:
    'let sum = 0; for (let n = 0; n < 100000; n++) sum = (sum + n * 7) | 0; globalThis.sum = sum;',
  'the same with while':
    'let sum = 0, n = 0; while (n < 100000) sum = (sum + n++ * 7) | 0; globalThis.sum = sum;',
  'a search as in the lessons': `const found = new Map([['0,0', { x: 0, y: 0 }]]);
    for (const cell of found.values()) {
      for (const way of ['up', 'down', 'left', 'right']) {
        const next = game.next(cell, way);
        if (next && game.at(next) !== 'snake' && !found.has(next.x + ',' + next.y)) found.set(next.x + ',' + next.y, next);
      }
    }`,
  'forks of the game': `const best = (copy, depth) => depth === 0 ? 0 : Math.max(0, ...['up', 'down', 'left', 'right'].filter((way) => copy.isSafe(way)).map((way) => {
      const next = copy.fork(1); next.turn(way); next.step();
      return 1 + best(next, depth - 1);
    }));
    best(game, 3);`,
  'ten lines': `(${greedyBot(1).replace(/^export default |;$/g, '')})(game, 0).next();`,
};

/** It times itself on the first position, for a third of a second a move, and prints its best rate. */
const timedBot = (work) => `function work(game) { ${work} }
let most = 0;
export default (game) => ({ next() {
  const start = performance.now();
  let done = 0;
  for (; performance.now() - start < 300; done += 20) for (let again = 0; again < 20; again++) work(game);
  most = Math.max(most, done / (performance.now() - start) * 1000);
  if (game.moves === 6) console.log('rate ' + most);
  return 'up';
} });`;

const rateIn = (text) => Number(/rate ([\d.]+)/.exec(text)[1]);

const folder = mkdtempSync(join(tmpdir(), 'snake-workshop-'));

function command(...args) {
  return spawnSync(process.execPath, ['dist/package/cli.js', ...args], {
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
}

function file(name, code) {
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}

async function timeRun(open, id, waits) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await open(`dist/site/#workshop=${id}`);
    await button(page, 'Run').waitFor();
    if (waits) await page.waitForTimeout(1000);
    const startMs = performance.now();
    await button(page, 'Run').click();
    await page.waitForFunction(() =>
      /Move [1-9]/.test(document.querySelector('.move').textContent),
    );
    times.push(performance.now() - startMs);
    await page.close();
  }
  return median(times);
}

async function compareSpeed(open, work) {
  const code = timedBot(work);
  const inBench = rateIn(
    command('bench', '--bot', file('timed.mjs', code), '--preset', 'standard', '--games', '1')
      .stderr,
  );
  const page = await open('dist/site/#workshop=bot');
  await page.getByRole('textbox', { name: 'Code' }).fill(code);
  await button(page, 'Run').click();
  const inWorkshop = rateIn(await page.locator('.printed li').innerText());
  await page.close();
  return { 'bench, moves a second': inBench, workshop: inWorkshop, ratio: inWorkshop / inBench };
}

async function timeLeague(open, codes) {
  const files = codes.map((code, index) => file(`${index}.mjs`, code));
  let startMs = performance.now();
  command('tournament', ...files, '--timeout', '1');
  const inCommand = (performance.now() - startMs) / 1000;
  const page = await open('dist/site/#workshop=league');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.locator('.drop-zone').click(),
  ]);
  await chooser.setFiles(files);
  await page.getByText(`Bots: ${files.length}`).waitFor();
  startMs = performance.now();
  await button(page, 'Start the league').click();
  await page.getByText('games were played').waitFor({ timeout: 600_000 });
  const inPage = (performance.now() - startMs) / 1000;
  await page.close();
  return { 'tournament, seconds': inCommand, 'league, seconds': inPage };
}

await withBrowser(async (open) => {
  const starts = {};
  for (const id of ['bot', 'mode'])
    starts[id] = {
      'as the page opens, ms': await timeRun(open, id, false),
      'a second later': await timeRun(open, id, true),
    };
  table('From Run to the first move', starts);

  const speeds = {};
  for (const [name, work] of Object.entries(workloads))
    speeds[name] = await compareSpeed(open, work);
  table('The same bot', speeds);

  const thirty = Array.from({ length: 30 }, (_, index) => greedyBot((index + 1) / 15));
  const wandering =
    'if (game.moves % 7 === 0) { const { heading } = game.snakes[player]; if (game.isSafe(heading, player) && Math.random() < 0.5) return heading; }';
  table('A league of 30 bots', {
    'ten lines each': await timeLeague(open, thirty),
    'with chance in them': await timeLeague(
      open,
      thirty.map((_, index) => greedyBot((index + 1) / 15, wandering)),
    ),
    'one loops for ever': await timeLeague(open, [...thirty.slice(1), greedyBot(1, 'for (;;);')]),
  });
}).finally(() => rmSync(folder, { recursive: true }));

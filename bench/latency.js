// Two real browsers in one room, each behind a delaying proxy. `SECONDS` changes the run.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../scripts/browser.js';
import { delayingProxy, startServer } from '../scripts/online.js';
import { table, target } from './report.js';

const { SECONDS = 150 } = process.env;

/** In the page: presses safe keys at random moments, and notes on which move the picture made each turn. */
function playAtRandom() {
  const totals = { turns: 0, onTime: 0, inNextFrame: 0 };
  let shown = [];
  let isPending = false;
  const press = async () => {
    const element = document.querySelector('snake-game');
    const { game, remote } = element ?? {};
    if (!remote?.isSteered || remote.waiting > 0 || isPending) return;
    const [player] = remote.people;
    const { facing } = game.snakes[player];
    const ways = ['Up', 'Down', 'Left', 'Right'].filter(
      (way) => way.toLowerCase() !== facing && game.isSafe(way.toLowerCase(), player),
    );
    if (ways.length === 0 || (game.isSafe(facing, player) && Math.random() > 0.12)) return;
    const way = ways[Math.floor(Math.random() * ways.length)];
    const direction = way.toLowerCase();
    isPending = true;
    document.body.dispatchEvent(
      new KeyboardEvent('keydown', { key: `Arrow${way}`, code: `Arrow${way}`, bubbles: true }),
    );
    const turn = { move: game.moves, direction };
    shown.push(turn);
    await new Promise(requestAnimationFrame);
    // The head is drawn turning towards this.
    turn.isInNextFrame = remote.nextDirections[player] === direction;
    while (remote.isSteered && game.moves === turn.move) await new Promise(requestAnimationFrame);
    isPending = false;
  };
  const loop = () => press() && setTimeout(loop, Math.random() * 40);
  loop();
  document.addEventListener('snake-over', ({ target: { record, remote, game } }) => {
    const [player] = remote.people;
    // Those that were pressed after the snake's last move, before the news of it had come, could not count.
    for (const { move, direction, isInNextFrame } of shown.filter(
      ({ move }) => move < game.snakes[player].distance,
    )) {
      totals.turns++;
      totals.inNextFrame += isInNextFrame;
      totals.onTime += record.turns.some(
        (made) => made.player === player && made.move === move && made.direction === direction,
      );
    }
    shown = [];
    setTimeout(() => document.querySelector('.rematch .ready').click(), 100);
  });
  window.totals = totals;
}

const data = mkdtempSync(join(tmpdir(), 'snake-bench-'));
const server = await startServer(data);
const browser = await chromium.launch(chromiumOptions());
const players = [];
for (const roundTripMs of [150, 400]) {
  const proxy = await delayingProxy(server.url, roundTripMs, 30);
  const page = await browser.newPage({
    viewport: { width: 520, height: 640 },
    serviceWorkers: 'block',
  });
  await page.goto(proxy.url + (players[0] ? new URL(players[0].page.url()).hash : '#room=new'));
  await page.waitForURL(/#room=\w{8}$/);
  await page.evaluate(playAtRandom);
  players.push({ page, proxy, roundTripMs });
}
for (const { page } of players) await page.getByRole('button', { name: 'Ready' }).click();
await players[0].page.waitForTimeout(SECONDS * 1000);

const rows = {};
for (const { page, proxy, roundTripMs } of players) {
  const { turns, onTime, inNextFrame } = await page.evaluate(() => window.totals);
  rows[`${roundTripMs} ± 30 ms`] = {
    turns,
    '% in the next frame': (100 * inNextFrame) / turns,
    '% counted on the move where seen': (100 * onTime) / turns,
  };
  proxy.close();
}
table('A round trip of', rows);
target(
  'turns that count where they were seen',
  Object.values(rows)[0]['% counted on the move where seen'],
  '>=',
  99,
  '%',
);
await browser.close();
await server.stop();
rmSync(data, { recursive: true });

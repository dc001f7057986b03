// The main flows in Firefox and WebKit, in real time. Pictures go to test-results/browsers.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { startServer } from '../../scripts/online.js';
import { serveFolder } from '../../scripts/server.js';
import { startCaddy } from '../support/caddy.js';
import { useAControl } from '../support/in-page.js';
import {
  greedyBot,
  intruder,
  keepSecret,
  misbehaviour,
  programAddress,
  startListener,
} from '../support/programs.js';
import { firefox, webkit } from './drivers.js';

const links = JSON.parse(readFileSync('src/formats/testing/links-1.json', 'utf8'));
mkdirSync('test-results/browsers', { recursive: true });

/** In the page. */
function look() {
  const element = document.querySelector('snake-game');
  if (!element) return { text: document.body?.innerText };
  const { phase, game, shadowRoot } = element;
  const [{ score, heading, head, crash }] = game.snakes;
  const part = (name) => shadowRoot.querySelector(name);
  const backdrop = !part('.backdrop').hidden;
  const text = `${document.body.innerText} ${part('.frame').innerText}`;
  return {
    phase,
    moves: game.moves,
    width: game.width,
    score,
    heading,
    head: `${head.x},${head.y}`,
    crash,
    backdrop,
    text,
  };
}

/** In the page: the colour of the board's own canvas at 81 places on the screen. */
function boardColors() {
  const canvas = document.querySelector('snake-game').shadowRoot.querySelector('.board canvas');
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const pen = new OffscreenCanvas(width, height).getContext('2d');
  pen.drawImage(canvas, 0, 0, width, height);
  return Array.from({ length: 81 }, (_, place) => {
    const x = Math.floor((width * ((place % 9) + 1.1)) / 10.3);
    const y = Math.floor((height * (Math.floor(place / 9) + 1.1)) / 10.3);
    return { x: left + x, y: top + y, color: [...pen.getImageData(x, y, 1, 1).data].slice(0, 3) };
  });
}

/** In the page: notes what is thrown, and keeps a monkey from links and dialogs that leave the site. */
function noteErrorsAndStay() {
  window.thrown = [];
  window.confirm = () => true;
  addEventListener('error', ({ message }) => window.thrown.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.thrown.push(`${reason}`));
  const leaves = 'a:not([href^="#"]),[type=file]';
  addEventListener(
    'click',
    (event) => event.target.closest(leaves) && event.preventDefault(),
    true,
  );
}

const monkeyKeys = ['ArrowUp', 'ArrowDown', 'Space'];

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  describe(name, () => {
    let [browser, server] = [];
    before(async () => {
      [browser, server] = [await launch(), await serveFolder()];
      console.log(browser.version);
    });
    after(() => Promise.all([browser?.close(), server?.close()]));

    async function open(path) {
      await browser.open('about:blank');
      await browser.open(`${server.url}/${path}`);
    }
    async function see(wanted) {
      for (let tries = 0; ; tries++) {
        const seen = await browser.run(look);
        const holds = ([key, value]) =>
          value instanceof RegExp ? value.test(seen[key]) : seen[key] === value;
        if (Object.entries(wanted).every(holds)) return seen;
        assert(
          tries < 200,
          `wanted ${Object.entries(wanted).join('; ')}, saw ${JSON.stringify(seen)}`,
        );
        await sleep(50);
      }
    }
    async function click(selector) {
      const centreOf = (selector) => {
        const found =
          document.querySelector(selector) ??
          document.querySelector('snake-game').shadowRoot.querySelector(selector);
        const { x, y, width, height } = found.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
      };
      await browser.click(...(await browser.run(centreOf, selector)));
    }
    async function keep(title) {
      await sleep(700);
      const picture = await browser.picture();
      writeFileSync(`test-results/browsers/${name}-${title}.png`, picture);
      return PNG.sync.read(Buffer.from(picture));
    }
    /** A canvas can hold its pixels and still not be on the screen. The snake and a card hide some. */
    async function seeBoard(title) {
      const { data, width } = await keep(title);
      const shown = (await browser.run(boardColors)).filter(({ x, y, color }) => {
        const at = 4 * (Math.round(y) * width + Math.round(x));
        return color.every((value, channel) => Math.abs(value - data[at + channel]) < 8);
      });
      assert(shown.length > 10, `${title}: the board shows at ${shown.length} of 81 places`);
    }

    test('keys play a game, which survives a reload and ends with its reason', async () => {
      await open('dist/site/?preset=pocket&seed=7');
      await see({ phase: 'ready' });
      await browser.press('ArrowUp');
      await see({ heading: 'up' });
      await browser.press('Space');
      const { moves } = await see({ phase: 'paused' });
      await seeBoard('paused');
      await open('dist/site/?preset=pocket&seed=7');
      await see({ phase: 'paused', moves });
      await browser.press('Space');
      await see({ crash: 'edge', text: /You hit the edge/ });
      await seeBoard('pocket');
    });

    test('the golden replay, from its link, gives the same result', async () => {
      await open(`dist/site/#replay=${links.replay}`);
      await see({ phase: 'running' });
      await browser.run(
        () => Object.assign(document.querySelector('snake-game'), { pace: 4 }) && 0,
      );
      await sleep(1500);
      await seeBoard('replay');
      await see({ phase: 'over', moves: 136, score: 16 });
    });

    test('a link that was cut short says so', async () => {
      await open(`dist/site/#level=${links.level.slice(0, 99)}e`);
      await see({ text: /cut short/ });
    });

    test('a theme, the menu, the editor and a match load', async () => {
      await open('dist/site/?preset=garden');
      await see({ backdrop: true });
      await seeBoard('garden');
      await click('header .icon:last-child');
      await see({ text: /Editor/ });
      await click('dialog [data-name=editor]');
      await see({ text: /Ready to play/ });
      // The grid gets its place only once the board under it is painted.
      await keep('editor');
      await click('[role=row]:nth-child(8) [role=gridcell]:nth-child(3)');
      await see({ text: /needs free cells/ });
      await open('dist/site/#versus');
      await see({ text: /Bot 2/ });
      await click('.go');
      await see({ text: /wins the round|A draw/ });
    });

    test('the arena is played through its camera, and ends in its story', async () => {
      await open('dist/site/#arena');
      await see({ text: /Bot Hunter/ });
      await browser.run(() => document.querySelector('snake-game').start());
      await see({ moves: /^[1-9]/ });
      await browser.press('ArrowDown');
      await see({ heading: 'down' });
      await keep('arena');
      // The view has to stand still to be compared.
      await browser.press('p');
      await see({ phase: 'paused' });
      await sleep(1500);
      await seeBoard('arena-paused');
      await browser.press('p');
      await browser.run(
        () => Object.assign(document.querySelector('snake-game'), { pace: 500 }) && 0,
      );
      await see({ phase: 'over', text: /at your longest/ });
      await keep('arena-result');
    });

    test('the element plays in a plain page', async () => {
      await open('examples/404.html');
      await see({ phase: 'ready' });
      await click('.go');
      await browser.press('ArrowDown');
      await see({ heading: 'down' });
      await seeBoard('404');
    });

    test('a round is played in a room, through Caddy with TLS', async (context) => {
      const online = await startServer(`test-results/browsers/${name}-data`, [
        '--trust-proxy',
        '1',
      ]);
      const caddy = await startCaddy(online.url);
      context.after(() => Promise.all([online.stop(), caddy.stop()]));
      await browser.open(`${caddy.url}#room=new`);
      await see({ text: /No bots/ });
      await keep('lobby');
      await click('[aria-label="Add a bot"]');
      await click('.ready');
      await see({ phase: 'running' });
      await browser.press('ArrowDown');
      await see({ heading: 'down' });
      await see({ phase: 'over', text: /Ready for a rematch/ });
      await seeBoard('room');
    });

    async function runInWorkshop(code) {
      await open(`dist/site/${programAddress('A', code)}`);
      await see({ text: /Press Run/ });
      await click('.run-bar .main');
    }

    test('the workshop plays a mode with its look, and checks a lesson', async () => {
      await open('dist/site/#workshop=lesson-cactus');
      await see({ text: /Press Run/ });
      await click('.run-bar .main');
      await see({ text: /Move [1-9]/ });
      await keep('workshop');
      await click('.run-bar .check');
      await see({ text: /Not yet[\s\S]*Move [1-9]/ });
    });

    test('the workshop ends code that misbehaves, and keeps it from storage and the network', async () => {
      for (const [code, text] of Object.values(misbehaviour)) {
        await runInWorkshop(code);
        await see({ text });
      }
      const listener = await startListener();
      after(listener.close);
      assert(await browser.run(keepSecret));
      await runInWorkshop(intruder(listener.url));
      await see({ text: /origin null, got through: \[]/ });
      assert.equal(listener.connections, 0);
    });

    test('the workshop runs a league', async () => {
      await open('dist/site/#workshop=league');
      await see({ text: /Bots: 0/ });
      const bots = { Ann: greedyBot(1), Bo: greedyBot(2), Loop: misbehaviour.loops[0] };
      const links = Object.entries(bots).map(([name, code]) => programAddress(name, code));
      await browser.run(
        (text) => Object.assign(document.querySelector('textarea'), { value: text }) && 0,
        links.join('\n'),
      );
      await click('.about form button');
      await see({ text: /Bots: 3/ });
      await click('.league-bar .main');
      await see({ text: /games were played[\s\S]*held up three games. Line 3/ });
      await keep('league');
    });

    test('a monkey on keys and controls throws nothing, and the game still plays', async () => {
      await open('dist/site/');
      await see({ phase: 'ready' });
      await browser.run(noteErrorsAndStay);
      let state = 1;
      const roll = (sides) => {
        state = (state * 48271) % 2147483647;
        return state % sides;
      };
      for (let step = 0; step < 200; step++) {
        if (roll(2)) await browser.press(monkeyKeys[roll(monkeyKeys.length)]);
        else await browser.run(useAControl, [roll(1000), roll(1000)]);
      }
      assert.deepEqual(await browser.run(() => window.thrown), []);
      await open('dist/site/?preset=dash&seed=3');
      await see({ moves: /\d/ });
      await click('.go');
      await see({ phase: 'running' });
    });
  });
}

import { eat, embed, expect, press, show, stateOf, test } from './support/fixtures.js';
import { colorAt, leftovers } from './support/pixels.js';

const small = 'style="width:400px;height:450px"';
const square = (color) =>
  `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="${color}"/></svg>`;

async function errorsOf(page) {
  const causes = [];
  await page.exposeFunction('noteError', (cause) => causes.push(cause));
  await page.addInitScript(() =>
    addEventListener('snake-error', ({ detail }) => window.noteError(detail.cause)),
  );
  return causes;
}

async function expectPlayable(game) {
  await eat(game, 1);
  expect(await stateOf(game)).toMatchObject({ phase: 'running' });
  const { x, y } = (await stateOf(game)).head;
  await game.evaluate((element) => element.pause() ?? window.show(0));
  expect(
    await Promise.all(
      [-1, 0, 1].flatMap((d) => [colorAt(game, x + d, y), colorAt(game, x, y + d)]),
    ),
  ).not.toEqual(Array(6).fill([0, 0, 0, 0]));
}

test('only the focused game gets keys, and none takes the focus', async ({ page }) => {
  await embed(
    page,
    `<input><snake-game ${small}><input slot="paused"></snake-game><snake-game ${small}></snake-game>`,
  );
  const [first, second] = await page.locator('snake-game').all();
  const phases = async () => [(await stateOf(first)).phase, (await stateOf(second)).phase];
  await press(page, 'KeyW');
  await page.locator('input').first().pressSequentially('wasd r');
  await expect(page.locator('input').first()).toHaveValue('wasd r');
  expect(await phases()).toEqual(['ready', 'ready']);
  await first.click();
  await second.focus();
  await press(page, 'ArrowUp');
  await show(page, 0);
  expect([await phases(), (await stateOf(first)).turns]).toEqual([['paused', 'running'], []]);
  await page.locator('[slot=paused]').click();
  await page.keyboard.type('a r');
  await expect(page.locator('[slot=paused]')).toHaveValue('a r');
  expect((await phases())[0]).toBe('paused');
});

test("a game in the host's own dialog takes keys", async ({ page, game }) => {
  await embed(page, `<dialog open><snake-game autofocus ${small}></snake-game></dialog>`);
  await press(page, 'Space');
  expect((await stateOf(game)).phase).toBe('running');
});

test('moved in the page or loaded twice, it is one game with one set of keys', async ({
  page,
  game,
}) => {
  await embed(page, `<snake-game preset="dash" autofocus ${small}></snake-game><div></div>`);
  await press(page, 'Space');
  await show(page, 0);
  await page.evaluate(async () => {
    await import('/dist/embed/snake-game.js?again');
    document.querySelector('div').append(document.querySelector('snake-game'));
  });
  expect(await stateOf(game)).toMatchObject({ phase: 'paused', moves: 1 });
  await press(page, 'Space');
  await show(page, 750);
  await press(page, 'ArrowRight');
  expect(await stateOf(game)).toMatchObject({ phase: 'running', moves: 2 });
});

test('200 mounts and unmounts leave no listener, frame, timer, observer or heap', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.live = new Set();
    for (const name of ['ResizeObserver', 'MutationObserver']) {
      window[name] = class extends window[name] {
        observe = (...args) => window.live.add(this) && super.observe(...args);
        disconnect = () => window.live.delete(this) && super.disconnect();
      };
    }
    const [set, clear] = [setTimeout, clearTimeout];
    window.setTimeout = (...args) => [...window.live.add(set(...args))].at(-1);
    window.clearTimeout = (id) => window.live.delete(id) && clear(id);
  });
  await embed(page, '<main style="height:400px"></main>');
  const cycle = (times) =>
    page.evaluate(async (times) => {
      for (let time = 0; time < times; time++) {
        const game = Object.assign(document.createElement('snake-game'), {
          storageKey: 'k',
          sound: true,
          seed: 1,
        });
        document.querySelector('main').append(game);
        await scheduler.yield();
        game.restart();
        game.start();
        await window.show(50);
        game.remove();
      }
    }, times);
  const devtools = await page.context().newCDPSession(page);
  const measure = async () => {
    await page.waitForLoadState('networkidle');
    await page.screenshot();
    for (const _ of [1, 2, 3]) await devtools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    return { nodes, jsEventListeners, usedSize };
  };
  await cycle(100);
  const before = await measure();
  await cycle(200);
  const after = await measure();
  expect(await page.evaluate(() => [window.waitingFrames(), window.live.size])).toEqual([0, 0]);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  // One element that stayed would hold about 30 kB. Compiled code grows a little.
  expect(after.usedSize - before.usedSize).toBeLessThan(200_000);
});

for (const [name, style] of [
  ['a narrow panel', 'width:300px;height:300px'],
  ['a banner', 'width:900px;height:220px'],
  ['a column with no height', 'width:340px'],
  ['a flex row', 'display:flex;width:500px;height:380px'],
]) {
  test(`it fits ${name}`, async ({ page, game }) => {
    for (const preset of ['standard', 'garden', 'pocket']) {
      await embed(
        page,
        `<div id="box" style="${style}"><snake-game preset="${preset}"></snake-game></div>`,
      );
      await page.waitForLoadState('networkidle');
      const box = await page.locator('#box').boundingBox();
      for (const part of await game.locator('.board, .score, .best, button:visible').all()) {
        const { x, y, width, height } = await part.boundingBox();
        const overhang = Math.max(
          box.x - x,
          box.y - y,
          x + width - box.x - box.width,
          y + height - box.y - box.height,
        );
        expect(overhang, `${preset} ${await part.getAttribute('class')}`).toBeLessThan(1);
      }
      expect((await game.locator('.board').boundingBox()).height).toBeGreaterThan(
        box.height * 0.45,
      );
    }
  });
}

test('colours come from custom properties, at any time, and parts and slots restyle the rest', async ({
  page,
  game,
}) => {
  await embed(
    page,
    `<style>snake-game::part(score) { color: rgb(1, 2, 3) }</style>
    <body style="--snake-body:rebeccapurple"><snake-game ${small} map="..>.. *.... .....">
    <p slot="ready">Lost? Click here.</p></snake-game>`,
  );
  expect(await colorAt(game, 2.3, 0.22)).toEqual([102, 51, 153, 255]);
  await page.evaluate(() => document.body.style.setProperty('--snake-board', '#123456'));
  await expect.poll(() => colorAt(game, 1, 2, 0)).toEqual([0x12, 0x34, 0x56, 255]);
  await expect(game.locator('.score')).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(game.locator('.card')).toBeHidden();
  await page.getByText('Lost?').click();
  expect((await stateOf(game)).phase).toBe('running');
});

test("a host's pictures and texts are used, and its texts stay text", async ({ page, game }) => {
  await embed(page, `<snake-game ${small} lang="zh-CN" map="....>. *..... #....."></snake-game>`);
  const colors = {
    head: 'red',
    body: 'lime',
    corner: 'blue',
    tail: 'yellow',
    food: 'cyan',
    wall: 'magenta',
    backdrop: 'black',
  };
  await game.evaluate(
    (element, images) => {
      Object.assign(element, {
        theme: { images },
        texts: { start: '<b>Go</b>' },
        options: { startLength: 5, speed: 1000 },
      });
    },
    Object.fromEntries(Object.entries(colors).map(([name, color]) => [name, square(color)])),
  );
  await expect(game.locator('.go')).toHaveText('<b>Go</b>');
  await expect(game.locator('.score small')).toHaveText('得分');
  await expect(game.locator('.backdrop')).toBeVisible();
  await game.evaluate((element) => [element.turn('down'), element.start()]);
  await show(page, 990);
  const seen = await Promise.all(
    [
      [4, 1],
      [3, 0],
      [4, 0],
      [1, 0],
      [0, 1],
      [0, 2, 0],
    ].map((at) => colorAt(game, ...at)),
  );
  expect(seen.map((color) => color.slice(0, 3).join())).toEqual([
    '255,0,0',
    '0,255,0',
    '0,0,255',
    '255,255,0',
    '0,255,255',
    '255,0,255',
  ]);
  await game.evaluate((element) => Object.assign(element.style, { width: '700px' }) && 0);
  await page.screenshot();
  await show(page, 300);
  expect(await leftovers(game)).toBe(0);
});

const failures = {
  'a bad theme name': [
    (element) => element.setAttribute('theme', 'neon'),
    /theme must be one of standard, .*not "neon"/,
  ],
  'a bad map': [(element) => element.setAttribute('map', '..>. .x..'), /map row 2, column 2/],
  'bad buttons': [(element) => element.setAttribute('buttons', 'yes'), /buttons must be one of/],
  'a bot that is no function': [
    (element) => Object.assign(element, { autopilot: { next: () => 'up' } }),
    /autopilot, unless it is a bot, must be/,
  ],
  'a replay file in place of a ghost': [
    (element) => Object.assign(element, { ghost: { ...element.record, turns: ['3U'] } }),
    /ghost: record must be .*readReplay/,
  ],
  'an unknown text': [
    (element) => Object.assign(element, { texts: { draw: 'Nul', play: 'Jouer' } }),
    /name of a text must be one of .*start.*not "play"/,
  ],
  'an unknown part of a theme': [
    (element) => Object.assign(element, { theme: { colors: {} } }),
    /part of a theme must be one of palette.*not "colors"/,
  ],
  'an unknown colour': [
    (element) => Object.assign(element, { theme: { palette: { snake: 'red' } } }),
    /colour of a theme must be one of .*not "snake"/,
  ],
  'a misspelt colour': [
    (element) => Object.assign(element, { theme: { dark: { body: 'redd' } } }),
    /theme's body must be a CSS colour, not "redd"/,
  ],
  'a missing picture': [
    (element) => Object.assign(element, { theme: { images: { head: '/no.png' } } }),
    /head image could not be loaded from \/no.png/,
  ],
  'a painter that throws': [
    (element) => Object.assign(element, { theme: { head: () => null.x } }),
    /theme's head could not be painted/,
  ],
  'a theme module that fails': [
    (element) => element.setAttribute('theme', 'garden'),
    /garden-.*\.js/,
  ],
  'a bot module that fails': [
    (element) => element.setAttribute('seats', 'easy'),
    /bot of player 1 failed: .*by-name-.*\.js/,
  ],
};
for (const [name, [spoil, message]] of Object.entries(failures)) {
  test(`${name} is reported once, and leaves a playable game`, async ({ page, game }) => {
    const causes = await errorsOf(page);
    await page.route(/(garden|by-name)-/, (route) => route.abort());
    await embed(page, `<snake-game seed="7" ${small}></snake-game>`);
    await game.evaluate(spoil);
    await expect.poll(async () => (await show(page, 0)) ?? causes).toHaveLength(1);
    await expectPlayable(game);
    expect(causes).toEqual([expect.stringMatching(message)]);
  });
}

test('a change of look or language keeps the game, and a change of rules starts another', async ({
  page,
  game,
}) => {
  await embed(page, `<snake-game seed="7" ${small}></snake-game>`);
  await eat(game, 1);
  const set = (name, value) =>
    game.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);
  await set('theme', 'garden');
  await set('lang', 'zh');
  await expect(game.locator('.backdrop')).toBeVisible();
  await expect(game.locator('.score')).toHaveText('得分1');
  await set('preset', 'pocket');
  expect(await stateOf(game)).toMatchObject({ phase: 'ready', width: 10 });
});

test('it works under a strict Content Security Policy', async ({ page, game }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      window.violations.push(event.violatedDirective),
    );
  });
  const policy = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";
  await embed(page, '<snake-game preset="garden" seed="7" storage-key="k" sound></snake-game>', {
    'content-security-policy': policy,
  });
  await expect(game.locator('.score')).toHaveCSS('rotate', '6deg');
  await expectPlayable(game);
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test('it works in a sandboxed iframe, where storage is forbidden', async ({ page }) => {
  await page.goto('/e2e/support/sandbox.html');
  const game = page.frameLocator('iframe').locator('snake-game');
  await game.locator('.go').click();
  await expectPlayable(game);
  await expect(game.locator('.warning')).toBeVisible();
});

test('inside another component it still speaks the language of the page', async ({ page }) => {
  await embed(page, '<div></div>');
  await page.evaluate(() => {
    document.documentElement.lang = 'zh-CN';
    document.querySelector('div').attachShadow({ mode: 'open' }).innerHTML =
      '<snake-game></snake-game>';
  });
  await expect(page.locator('.go')).toHaveText('开始');
});

test('it follows the page when that changes its language', async ({ page }) => {
  await embed(page, '<main lang="en"><snake-game></snake-game></main>');
  await expect(page.locator('.go')).toHaveText('Play');
  await page.locator('main').evaluate((main) => main.setAttribute('lang', 'zh-CN'));
  await expect(page.locator('.go')).toHaveText('开始');
});

test('a bad entry of names or skins costs only itself, and a long name fits', async ({ page }) => {
  const causes = await errorsOf(page);
  await embed(page, '<snake-game style="width:300px;height:400px" rounds="1"></snake-game>');
  const game = page.locator('snake-game');
  await expect(game.locator('.board')).toBeVisible();
  const long = 'W'.repeat(44);
  await game.evaluate((element, name) => {
    const leave = () => ({ next: () => 'up' });
    element.seats = ['hard', leave];
    element.names = [name, 7];
    element.skins = ['tiger', 'nope'];
    element.updateComplete.then(() => element.start());
  }, long);
  const headline = game.locator('.headline');
  await expect(async () => {
    await show(page, 2000);
    expect(`${await headline.allTextContents()}`).toContain(long);
  }).toPass();
  expect((await headline.boundingBox()).width).toBeLessThan(300);
  expect(causes.join()).toMatch(/names\[1\]/);
  expect(causes.join()).toMatch(/nope/);
});

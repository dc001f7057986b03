import { test as base, expect } from '@playwright/test';
import { serveFolder } from '../../scripts/server.js';
import { controlFrames, defineHunter, readEntries, seedRandom } from './in-page.js';

export { expect };

/** Set by `npm run stress`. */
export const isFullLength = Boolean(process.env.FULL_LENGTH);

export const phone = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

/**
 * With no GPU, a third of a test's time goes on pixels that nobody sees. This shrinks the window onto
 * the page, which keeps its size, its layout, its canvases and its screenshots.
 */
export async function drawLess(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setVisibleSize', { width: 1, height: 1 });
}

/** A new size would undo `drawLess`. */
export async function resizeUnseen(page, width, height) {
  await page.setViewportSize({ width, height });
  await drawLess(page);
}

export const test = base.extend({
  server: [
    async ({ browserName: _ }, use) => {
      // Each test starts with an empty cache. Its later visits then reuse the compiled scripts.
      const server = await serveFolder('.', { cacheControl: 'max-age=3600' });
      await use(server);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  /** By default a test drives the frames, so that it is exact and quick on any machine. */
  realTime: [false, { option: true }],
  context: async ({ context, realTime }, use) => {
    const errors = [];
    // A DOMException has no stack.
    context.on('weberror', (event) => errors.push(event.error().stack || `${event.error()}`));
    if (!realTime) await context.addInitScript(controlFrames);
    await context.addInitScript(seedRandom);
    await context.addInitScript(defineHunter);
    await use(context);
    expect(errors).toEqual([]);
  },
  /** Whether a finger scrolls or zooms is decided by what has been drawn under it. A test that only taps can do without. */
  onlyTaps: [false, { option: true }],
  page: async ({ page, hasTouch, onlyTaps }, use) => {
    if (!hasTouch || onlyTaps) await drawLess(page);
    await use(page);
  },
  /** The first `<snake-game>` on the page. */
  game: ({ page }, use) => use(page.locator('snake-game').first()),
});

/** Opens someone else's page, with the element loaded by a script tag. */
export async function embed(page, body, headers = {}) {
  const head =
    '<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">';
  const script = '<script type="module" src="/dist/embed/snake-game.js"></script>';
  await page.route('**/host.html', (route) =>
    route.fulfill({ contentType: 'text/html; charset=utf-8', body: head + script + body, headers }),
  );
  await page.goto('/host.html');
}

export async function visit(page, query = '') {
  // By way of another page, so that a change of the hash alone is a fresh visit too.
  if (query.startsWith('#') && /\/site\/(#|$)/.test(page.url())) await page.goto('about:blank');
  await page.goto(`/dist/site/${query}`);
  await page.locator('snake-game .board').first().waitFor();
}

export const show = (page, ms, hertz) =>
  page.evaluate(([ms, hertz]) => window.show(ms, hertz), [ms, hertz]);

export const setOptions = (game, options) =>
  game.evaluate((element, options) => {
    element.options = options;
    return window.settle?.();
  }, options);

export const eat = (game, foods) =>
  game.evaluate((element, foods) => window.eat(element, foods), foods);

export const stateOf = (game) =>
  game.evaluate(({ phase, game, record }) => {
    const { head, heading, score, length, crash } = game.snakes[0];
    const turns = record.turns.map(({ direction }) => direction);
    return {
      phase,
      moves: game.moves,
      width: game.width,
      head,
      heading,
      score,
      length,
      crash,
      turns,
    };
  });

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** One real touch stroke through these points. `atEach` runs while the finger is still down. */
export async function stroke(page, points, atEach = () => {}) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x: points[0][0], y: points[0][1] }]);
  for (const [index, [x, y]] of points.slice(1).entries()) {
    const [fromX, fromY] = points[index];
    for (const t of [0.25, 0.5, 0.75, 1]) {
      await touch('touchMove', [{ x: fromX + (x - fromX) * t, y: fromY + (y - fromY) * t }]);
    }
    await atEach();
  }
  await touch('touchEnd', []);
}

/** Two real fingers that move apart from this point. */
export async function pinch(page, [x, y]) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, gap) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: gap
        ? [
            { x, y: y - gap, id: 0 },
            { x, y: y + gap, id: 1 },
          ]
        : [],
    });
  await touch('touchStart', 20);
  for (const gap of [40, 60, 80, 100]) await touch('touchMove', gap);
  await touch('touchEnd');
}

/** The data of every stored entry of a kind, in web storage or in the site's database. */
export const storedEntries = (page, kind) => page.evaluate(readEntries, kind);

export const keptLevels = async (page) =>
  (await storedEntries(page, 'level')).map(({ level }) => level);

export async function openMenu(page, name) {
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('dialog').getByText(name, { exact: true }).click();
  await page.locator('dialog [data-page=menu]').waitFor({ state: 'detached' });
}

export const button = (page, name) => page.getByRole('button', { name, exact: true }).last();

export async function openOwnLevels(page) {
  await openMenu(page, 'Levels');
  await button(page, 'Your levels').click();
  await page.locator('dialog [data-page=ownLevels]').waitFor();
}

/** One value of a choice, by the names of both. */
export const option = (page, choice, name) =>
  page
    .getByRole('radiogroup', { name: choice, exact: true })
    .getByRole('radio', { name, exact: true });

export const paint = (page, cell) => page.getByRole('gridcell').nth(cell).click();

/** Presses the button of this name, and picks a file with these bytes. */
export async function chooseFile(page, name, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ]);
  await chooser.setFiles({ name: 'a.json', mimeType: 'application/json', buffer });
}

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { command } from './support/command.js';
import {
  button,
  expect,
  openMenu,
  option,
  phone,
  storedEntries,
  stroke,
  test,
} from './support/fixtures.js';
import {
  botDoing,
  greedyBot,
  intruder,
  keepSecret,
  misbehaviour,
  startListener,
} from './support/programs.js';

test.use({ realTime: true, viewport: { width: 1366, height: 650 } });

const editor = (page) => page.getByRole('textbox', { name: 'Code', exact: true });
const moveShown = async (page) =>
  Number((await page.locator('.move').innerText()).match(/\d+/)?.[0]);
const lastPrinted = (page) => page.locator('.printed li span').last();

async function open(page, id) {
  await page.goto(`/dist/site/#workshop${id ? `=${id}` : ''}`);
  await editor(page).waitFor();
}

async function run(page, code) {
  await editor(page).fill(code);
  await button(page, 'Run').click();
}

async function linkOf(page) {
  await button(page, 'Share').click();
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}

/** The colour at the middle of a cell of a 20×20 board. */
const colorAt = (page, cell) =>
  page.locator('.workshop-board canvas').evaluate((canvas, { x, y }) => {
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    pen.drawImage(canvas, 0, 0);
    const size = Math.floor(canvas.width / 20.5);
    const margin = (canvas.width - 20 * size) / 2;
    return [...pen.getImageData(margin + (x + 0.5) * size, margin + (y + 0.5) * size, 1, 1).data];
  }, cell);

test('nothing of it loads until it is opened, and the guide leads there', async ({ page }) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  const hasLoaded = async () =>
    /cm-content|Hamiltonian|allow-scripts/.test((await Promise.all(scripts)).join());
  await page.goto('/dist/site/#autopilot');
  await page.waitForLoadState('networkidle');
  expect(await hasLoaded()).toBe(false);
  await page.goto('/dist/site/guide/guide.html');
  await page.getByRole('link', { name: /workshop/ }).click();
  await expect(page.getByRole('heading', { name: 'Turn at the edge' })).toBeVisible();
  expect(await hasLoaded()).toBe(true);
});

test('a game can be paused, stepped and wound back, with what was printed and marked at each move', async ({
  page,
}) => {
  await open(page, 'bot');
  const marks = "marks: () => [{ x: game.moves % 20, y: 0, color: 'blue' }], next(): string {";
  await run(page, greedyBot(1, "console.log('<b>at', game.moves);").replace('next() {', marks));
  await expect.poll(() => moveShown(page)).toBeGreaterThan(3);
  await button(page, 'Pause').click();
  await button(page, 'Play').waitFor();
  const paused = await moveShown(page);
  await expect(lastPrinted(page)).toHaveText(`<b>at ${paused}`);

  await button(page, 'One move').click();
  await expect(lastPrinted(page)).toHaveText(`<b>at ${paused + 1}`);
  await page.getByRole('slider').fill('3');
  await button(page, 'One move back').click();
  await expect(lastPrinted(page)).toHaveText('<b>at 2');
  const isBlue = async (x) => colorAt(page, { x, y: 0 }).then(([red, , blue]) => blue > red);
  expect([await isBlue(2), await isBlue(3)]).toEqual([true, false]);

  await button(page, 'Play').click();
  await expect.poll(() => moveShown(page)).toBeGreaterThan(paused + 2);
  await button(page, 'Pause').click();
  const lines = await page.locator('.printed li span').allInnerTexts();
  expect(lines).toEqual(lines.map((_, move) => `<b>at ${move}`));
});

test('the editor completes our names, for a bot and for a mode', async ({ page }) => {
  for (const [id, typed, name] of [
    ['bot', 'game.isS', 'game.isSafe'],
    ['mode', 'game.plac', 'game.placeItem'],
    ['mode', 'snake.hea', 'snake.head'],
  ]) {
    await open(page, id);
    await editor(page).press('Control+End');
    await page.keyboard.type(`\n${typed}`);
    await page
      .getByRole('option', { name: name.split('.')[1] })
      .first()
      .click();
    await expect(page.locator('.cm-line').last()).toHaveText(name);
  }
});

test('a lesson is failed with its game, passed, and remembered', async ({ page }) => {
  await open(page);
  await button(page, 'Check').click();
  await expect(page.locator('.outcome')).toContainText('It crashed on move 14');
  await expect(page.locator('.ending')).toHaveText('It hit the edge');
  expect(await moveShown(page)).toBe(14);

  await editor(page).fill(botDoing('if (game.moves === 2) oops();'));
  await button(page, 'Check').click();
  await expect(page.locator('.outcome')).toContainText('Line 3: Nothing is called oops');
  await expect(page.locator('.cm-line:has(.cm-lintRange-error)')).toContainText('oops');

  await page.getByText('Solution', { exact: true }).click();
  page.once('dialog', (dialog) => dialog.dismiss());
  await button(page, 'Put it in the editor').click();
  await expect(editor(page)).toContainText('oops');
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Put it in the editor').click();
  await button(page, 'Check').click();
  await page.getByRole('link', { name: 'Next lesson' }).click();
  await page.goto('about:blank');
  await open(page);
  await expect(page.getByRole('heading', { name: 'Steer to the food' })).toBeVisible();
  await expect(
    page.getByRole('link', { name: 'Lesson 1: Turn at the edge, passed' }),
  ).toBeVisible();
});

test('code that misbehaves is ended with a message, and the next run works', async ({ page }) => {
  await open(page, 'bot');
  const modeLoop =
    "import { defineMode } from 'snake-arcade';\nexport default defineMode({ name: 'a', version: 1, afterMove(game) {\nwhile (game.moves > 1);\n} });";
  const badPainter = `import { defineMode } from 'snake-arcade'; import { defineLook } from 'snake-arcade/canvas';
    const mode = defineMode({ name: 'a', version: 1, start: (game) => void game.placeItem({ kind: 'b' }) });
    export const look = defineLook({ mode, items: { b: (pen) => pen.paint() } });
    export default mode;`;
  const ofModes = [
    [modeLoop, /Line 3: This ran/],
    [badPainter, /Line 3: pen.paint is not a function/],
  ];
  for (const [code, message] of [...Object.values(misbehaviour), ...ofModes]) {
    await run(page, code);
    await expect(page.locator('.outcome')).toContainText(message, { timeout: 20_000 });
  }
  await run(page, greedyBot(1));
  await expect.poll(() => moveShown(page)).toBeGreaterThan(2);
  // The one that runs, and the spare.
  await expect(page.locator('iframe')).toHaveCount(2);
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.locator('iframe')).toHaveCount(0);
});

test('code reaches neither the site’s storage nor a server', async ({ page }) => {
  const listener = await startListener();
  await open(page, 'bot');
  await page.evaluate(keepSecret);
  await run(page, intruder(listener.url));
  await expect(lastPrinted(page)).toHaveText('origin null, got through: []');
  expect(listener.connections).toBe(0);
  // The page itself can, so the listener does count.
  await page.evaluate((url) => fetch(url), listener.url);
  expect(listener.connections).toBeGreaterThan(0);
  listener.close();
});

test('work is saved as it is typed, follows in another tab, and an import is kept beside it', async ({
  page,
  context,
  browser,
}) => {
  await open(page, 'bot');
  await editor(page).fill('// first');
  const other = await context.newPage();
  await open(other, 'bot');
  await editor(other).press('Control+End');
  await other.keyboard.type(' and second');
  await expect(editor(page)).toHaveText('// first and second');
  await page.reload();
  await expect(editor(page)).toHaveText('// first and second');

  await openMenu(page, 'Settings');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export to a file').click(),
  ]);
  const elsewhere = await browser.newPage({ baseURL: new URL(page.url()).origin });
  await open(elsewhere, 'bot');
  await editor(elsewhere).fill('// theirs');
  for (let times = 0; times < 2; times++) {
    await openMenu(elsewhere, 'Settings');
    const [chooser] = await Promise.all([
      elsewhere.waitForEvent('filechooser'),
      button(elsewhere, 'Import a file').click(),
    ]);
    await chooser.setFiles(await download.path());
    await elsewhere.getByText('Your progress was imported.').waitFor();
  }
  const codes = (await storedEntries(elsewhere, 'program')).map(({ code }) => code);
  expect(codes.sort()).toEqual(['// first and second', '// theirs']);
  await expect(editor(elsewhere)).toHaveText('// theirs');
  await elsewhere.close();
});

test('a saved bot and a saved mode run unchanged in bench, from any folder', async ({ page }) => {
  const saved = async (id, code) => {
    await open(page, id);
    if (code) await editor(page).fill(code);
    await button(page, 'Share').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save as a file').click(),
    ]);
    const path = `${folder}/${download.suggestedFilename()}`;
    await download.saveAs(path);
    await button(page, 'Close').click();
    return path;
  };
  const folder = mkdtempSync(`${tmpdir()}/snake-workshop-`);
  const typed = `import { type Bot, rivals } from 'snake-arcade/bot';\nconst bot: Bot = rivals.normal;\nexport default bot;`;
  const bot = await saved('bot', typed);
  const mode = await saved('mode');
  expect([bot, mode].map((path) => path.slice(folder.length))).toEqual([
    '/My-bot.ts',
    '/My-mode.mjs',
  ]);
  expect(readFileSync(bot, 'utf8')).toBe(typed);
  const { status, stdout, stderr } = command(
    'bench',
    '--bot',
    bot,
    '--mode',
    mode,
    '--games',
    '2',
    '--json',
  );
  rmSync(folder, { recursive: true });
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout).results).toHaveLength(2);
});

test('a friend plays against a bot from its link, which runs only after Run and replaces nothing', async ({
  page,
}) => {
  await open(page, 'bot');
  await page.getByRole('textbox', { name: 'Name' }).fill('<i>Ann</i>');
  await editor(page).fill(`console.log('loaded');\n${greedyBot(1)}`);
  const link = await linkOf(page);
  await button(page, 'Close').click();
  await editor(page).fill('// mine');

  await page.goto(link);
  await expect(page.getByRole('heading', { name: '<i>Ann</i>' })).toBeVisible();
  await option(page, 'Opponent', 'Easy').click();
  await option(page, 'Opponent', 'Me').click();
  await page.waitForTimeout(500);
  await expect(lastPrinted(page)).toHaveCount(0);
  await button(page, 'Run').click();
  await expect(lastPrinted(page)).toHaveText('loaded');
  await button(page, 'Menu').click();
  await page.keyboard.press('Escape');
  await button(page, 'Play').waitFor();
  await page.keyboard.press('ArrowUp');
  await expect(page.locator('.ending')).toContainText('<i>Ann</i> wins', { timeout: 20_000 });
  await page.keyboard.press('Space');
  await expect(page.locator('.ending')).toBeEmpty();

  await editor(page).press('Control+End');
  await page.keyboard.type('//');
  const stored = await storedEntries(page, 'program');
  expect(stored).toHaveLength(2);
  expect(stored.find(({ id }) => id === 'bot').code).toBe('// mine');

  await page.goto(link.slice(0, -9));
  await expect(page.getByText('This link was cut short')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a friend plays a mode from its link, by swipes', async ({ page }) => {
    await open(page, 'mode');
    await editor(page).fill(`import { defineMode } from 'snake-arcade';
      export default defineMode({ name: 'a', version: 1, afterStep(game, snake) { console.log(snake.heading); } });`);
    const link = await linkOf(page);
    await page.goto('about:blank');
    await page.goto(link);
    await button(page, 'Run').tap();
    await expect(lastPrinted(page)).toHaveText('right', { timeout: 20_000 });
    await expect(page.locator('.workshop-board')).toBeInViewport({ ratio: 1 });
    const { x, y } = await page.locator('.workshop-board').boundingBox();
    await stroke(page, [
      [x + 100, y + 200],
      [x + 100, y + 100],
    ]);
    await expect(lastPrinted(page)).toHaveText('up');

    await page.setViewportSize({ width: 844, height: 390 });
    await expect(page.locator('.workshop-board')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('slider')).toBeInViewport({ ratio: 1 });
  });
});

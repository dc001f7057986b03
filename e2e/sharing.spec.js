import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import {
  button,
  eat,
  embed,
  expect,
  keptLevels,
  openMenu,
  openOwnLevels,
  option,
  paint,
  phone,
  press,
  show,
  stateOf,
  storedEntries,
  stroke,
  test,
  visit,
} from './support/fixtures.js';
import { pictureOf } from './support/pixels.js';

const golden = (name) => readFileSync(`src/formats/testing/${name}-1.json`, 'utf8');
const links = JSON.parse(golden('links'));
const codeOf = (text) => `${deflateSync(text).toString('base64url')}e`;
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const sharedLink = async (page) =>
  (await page.getByRole('textbox', { name: 'Link' }).inputValue()).split('\n')[1];
const draftMap = async (page) => (await storedEntries(page, 'draft'))[0].level.map;

test('a level is won with stars, space goes on to the next, and progress is kept', async ({
  page,
  game,
}) => {
  await visit(page);
  await openMenu(page, 'Levels');
  await page.getByRole('link', { name: 'First bites' }).click();
  await expect(game.locator('.score b')).toHaveText('0/5');
  await eat(game, 5);
  await expect(game.locator('.result')).toContainText('★★★');
  await expect(button(page, 'Next level')).toBeFocused();
  await expect(button(page, 'Watch the replay')).toBeVisible();
  await press(page, 'Space');
  await expect(page.getByRole('heading', { name: '2. Pillars' })).toBeVisible();
  await page.reload();
  await openMenu(page, 'Levels');
  await expect(page.getByRole('link', { name: /First bites 3 of 3 stars/ })).toBeVisible();
});

test('a level is drawn by mouse and keys, mended, tried, kept and shared', async ({
  page,
  game,
  browser,
}) => {
  await page.goto('/dist/site/#editor');
  const cell = (x, y) => page.getByRole('gridcell').nth(y * 14 + x);
  await cell(1, 1).dragTo(cell(6, 1));
  await press(page, 'Shift+ArrowDown', 'ArrowDown', 'ArrowDown', '1');
  await expect(page.getByRole('status')).toHaveText(
    'Row 5, column 7: This portal needs a partner.',
  );
  await expect(button(page, 'Try it')).toBeDisabled();
  await button(page, 'Portal').click();
  await cell(10, 10).click();
  await button(page, 'Wall').click();
  await cell(0, 0).dragTo(cell(0, 5));
  await press(page, 'Control+z');
  await page.getByLabel('Name').fill('<img src=x>迷宫');
  await page.getByLabel('Width').fill('12');
  await press(page, 'Tab');
  await page.reload();
  expect((await draftMap(page)).slice(0, 5)).toEqual([
    '............',
    '.######.....',
    '......#.....',
    '............',
    '......1.....',
  ]);

  await button(page, 'Try it').click();
  await expect.poll(async () => (await stateOf(game)).width).toBe(12);
  await page.getByRole('link', { name: 'Back' }).click();
  await button(page, 'Keep').click();
  await button(page, 'Share').click();
  const friend = await browser.newPage();
  await friend.goto(await sharedLink(page));
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('<img src=x>迷宫');
  await expect
    .poll(() => friend.locator('snake-game').evaluate(({ game }) => game.portals.length))
    .toBe(1);
  await friend.close();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as a file').click(),
  ]);
  await press(page, 'Escape');
  await openOwnLevels(page);
  await expect(page.getByRole('listitem')).toContainText('<img src=x>迷宫');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file').click(),
  ]);
  await chooser.setFiles(await download.path());
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<img src=x>迷宫');
});

test.describe(() => {
  test.use(phone);

  test('a finger draws a wall', async ({ page }) => {
    await page.goto('/dist/site/#editor');
    const { x, y, width } = await page.getByRole('grid').boundingBox();
    await stroke(page, [
      [x + 5, y + 5],
      [x + width - 5, y + 5],
    ]);
    expect((await draftMap(page))[0]).toBe('#'.repeat(14));
  });
});

test('keeping a level replaces only the one that it came from, whatever was undone', async ({
  page,
}) => {
  const click = (name) => page.getByRole('button', { name, exact: true }).first().click();
  const keptRows = async () => (await keptLevels(page)).map(({ map }) => map[0].slice(0, 4)).sort();
  page.on('dialog', (question) => question.accept());
  await page.goto('/dist/site/#editor');
  await paint(page, 0);
  await click('Keep');
  await click('New');
  await paint(page, 1);
  await openOwnLevels(page);
  await click('Edit');
  // Back to the second level, which has no name either.
  await click('Undo');
  await click('Keep');
  await expect.poll(keptRows).toEqual(['#...', '.#..']);
  await click('Redo');
  await paint(page, 2);
  await click('Keep');
  await expect.poll(keptRows).toEqual(['#.#.', '.#..']);
});

test('the element takes a level file’s text, and names the fault in a bad one', async ({
  page,
  game,
}) => {
  await embed(page, '<snake-game></snake-game>');
  await game.evaluate(
    (element, text) => element.setAttribute('level', `\uFEFF${text}`),
    golden('level'),
  );
  await expect(game.locator('.score b')).toHaveText('0/4');
  const cause = await game.evaluate(
    (element, level) =>
      new Promise((resolve) => {
        element.addEventListener('snake-error', ({ detail }) => resolve(detail.cause));
        element.level = level;
      }),
    golden('level').replace('.v.', '.x.'),
  );
  expect([cause, (await stateOf(game)).width]).toEqual([
    expect.stringContaining('row 4, column 2'),
    20,
  ]);
});

test('a replay plays, pauses, seeks and speeds up, and is no score of the viewer’s', async ({
  page,
  game,
}) => {
  await visit(page, `#replay=${links.replay}`);
  await expect.poll(async () => (await stateOf(game)).phase).toBe('running');
  await show(page, 1000);
  await press(page, 'ArrowDown', 'Space');
  await show(page, 1000);
  expect(await stateOf(game)).toMatchObject({ phase: 'paused', moves: 8 });
  await page.getByRole('slider').fill('120');
  await expect(game.locator('.best b')).toHaveText('120');
  await page.getByRole('slider').fill('30');
  await option(page, 'Playback speed', '64×').click();
  await game.getByRole('button', { name: 'Resume' }).click();
  await show(page, 400);
  expect(await stateOf(game)).toMatchObject({ phase: 'over', moves: 136, score: 16 });
  expect(await stored(page)).toEqual({});
});

test('the replay of an unfinished game stops where its record does', async ({ page, game }) => {
  await visit(
    page,
    `#replay=${codeOf(JSON.stringify({ ...JSON.parse(golden('replay')), moves: 3, turns: [''] }))}`,
  );
  await expect.poll(async () => (await stateOf(game)).phase).toBe('running');
  await show(page, 2000);
  expect(await stateOf(game)).toMatchObject({ phase: 'paused', moves: 3 });
});

test('the best game of a preset is kept, and can be raced as a ghost', async ({ page, game }) => {
  await visit(page, '?seed=7');
  for (const foods of [1, 3, 2]) {
    await press(page, 'KeyR');
    await eat(game, foods);
    await show(page, 4000, 20);
  }
  await openMenu(page, 'Replays');
  await expect(page.getByRole('listitem')).toHaveText(/^\s*3\s*Standard · Normal/);
  await button(page, 'Race it').click();
  await expect(page.getByText('The ghost scored 3.')).toBeVisible();
  await page.waitForLoadState('networkidle');
  await press(page, 'ArrowDown');
  await show(page, 600);
  await game.evaluate((element) => element.pause() ?? window.show(0));
  const withGhost = await pictureOf(game);
  await game.evaluate((element) => Object.assign(element, { ghost: undefined }) && window.show(0));
  expect(await pictureOf(game)).not.toBe(withGhost);
});

test('the daily goes by the local date, and its link carries the date and the ghost', async ({
  browser,
  page,
  game,
  baseURL,
}) => {
  const dates = [];
  for (const timezoneId of ['Asia/Shanghai', 'America/Los_Angeles']) {
    const elsewhere = await browser.newPage({ timezoneId, baseURL });
    await elsewhere.clock.setFixedTime('2027-03-01T20:00:00Z');
    await visit(elsewhere);
    await openMenu(elsewhere, 'Daily');
    dates.push(new URL(elsewhere.url()).hash);
    await elsewhere.close();
  }
  expect(dates).toEqual(['#daily=2027-03-02', '#daily=2027-03-01']);

  await visit(page, dates[1]);
  await eat(game, 2);
  await show(page, 4000, 20);
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(
    /^Snake Arcade 2027-03-01: 2 🍎 in \d+ moves/,
  );
  const link = await sharedLink(page);
  await page.evaluate(() => localStorage.clear());
  await visit(page, new URL(link).hash);
  await expect(page.getByText('The ghost scored 2.')).toBeVisible();
  await visit(page, new URL(link).hash.replace('03-01', '03-08'));
  await expect(page.getByRole('alert')).toContainText('did not play the challenge of 2027-03-08');
});

for (const [name, hash, message] of [
  ['cut short', () => `#replay=${links.replay.slice(0, 200)}`, 'This link was cut short'],
  ['newer', () => `#level=${codeOf(golden('level').replace('/1', '/2'))}`, 'from a newer version'],
  ['a bomb', () => `#level=${codeOf(Buffer.alloc(70e6, ' '))}`, 'too large'],
  ['no date', () => '#daily=2027-02-30', 'is not a date'],
  ['unknown', () => '#constructor', 'asks for “constructor”'],
]) {
  test(`a link that is ${name} says so, stores nothing and leaves a game`, async ({
    page,
    game,
  }) => {
    await visit(page, hash());
    await expect(page.getByRole('alert')).toContainText(message);
    expect([(await stateOf(game)).phase, await stored(page)]).toEqual(['ready', {}]);
  });
}

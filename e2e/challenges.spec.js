// Where challenges meet the device, the address and the calendar. The rules themselves are tested in `src/challenges`.
import { readFileSync } from 'node:fs';
import {
  button,
  chooseFile,
  eat,
  expect,
  openMenu,
  openOwnLevels,
  option,
  paint,
  phone,
  press,
  show,
  stateOf,
  storedEntries,
  test,
  visit,
} from './support/fixtures.js';
import { setNow } from './support/in-page.js';

test.use({ onlyTaps: true });

const sizeOf = (game) => game.evaluate(({ game }) => `${game.width}×${game.height}`);
const playOut = (page) => show(page, 8000, 10);
const tile = (page, name) => page.locator(`nav [data-name=${name}]`);
const sharedText = (page) => page.getByRole('textbox', { name: 'Link' }).inputValue();

async function exported(page) {
  await openMenu(page, 'Settings');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export to a file').click(),
  ]);
  await press(page, 'Escape');
  return readFileSync(await download.path());
}

async function importInto(page, backup) {
  await openMenu(page, 'Settings');
  await chooseFile(page, 'Import a file', backup);
  await expect(page.getByRole('alert')).toContainText('imported');
}

async function deleteStored(page, group) {
  await openMenu(page, 'Settings');
  await button(page, 'Storage').click();
  page.once('dialog', (question) => question.accept());
  await button(page, `Delete: ${group}`).click();
  await expect(button(page, `Delete: ${group}`)).toHaveCount(0);
  await press(page, 'Escape');
}

test('a level with an exit is judged by its moves on the card, in a link, by a ghost and in the lists', async ({
  page,
  game,
}) => {
  await page.goto('/dist/site/#editor');
  await button(page, 'Exit').click();
  await paint(page, 7 * 14 + 8);
  await expect(page.locator('.goal')).toHaveText(
    'Goal: eat 10 to open the door, then reach the flag.',
  );
  await page.getByLabel('Foods to win').fill('');
  await page.getByLabel('Name').fill('Way out');
  await button(page, 'Keep').click();
  await openOwnLevels(page);
  await button(page, 'Play').click();
  await expect(page.locator('footer')).toContainText('Goal: reach the flag.');
  const playWith = async (...keys) => {
    await press(page, 'KeyR', ...keys);
    await playOut(page);
  };
  await game.focus();
  await playWith('ArrowUp', 'ArrowRight', 'ArrowDown');
  await expect(game.locator('.headline')).toHaveText('You hit the edge');
  await playWith('ArrowRight');
  await expect(game.locator('.result')).toHaveText('Moves5');
  await button(page, 'Share').click();
  const [words, link] = (await sharedText(page)).split('\n');
  expect(words).toContain('Way out: a win in 5 moves');
  await press(page, 'Escape');
  await openMenu(page, 'Replays');
  await expect(page.getByRole('listitem')).toHaveText([/5 movesWay out/]);

  await visit(page, new URL(link).hash);
  await button(page, 'Race it').click();
  await expect(page.getByRole('heading', { name: 'Way out' })).toBeVisible();
  await game.focus();
  await playWith('ArrowUp');
  await expect(page.getByText('The ghost wins: it reached the goal.')).toBeVisible();
});

test('a rival level comes back after a reload, and is open on the map while it is unfinished', async ({
  page,
  game,
}) => {
  await visit(page, '#campaign=lastStand&difficulty=easy');
  await expect(game.locator('.team small')).toHaveText(['You', 'Bot 2', 'Moves']);
  await game.evaluate((element) => element.start());
  await expect
    .poll(async () => (await show(page, 500)) ?? (await stateOf(game)).moves)
    .toBeGreaterThan(1);
  await press(page, 'Space');
  const left = await stateOf(game);
  await visit(page);
  await expect(tile(page, 'levels')).toContainText(/The last stand.*Continue/s);
  await tile(page, 'levels').click();
  await page.getByRole('link', { name: /48\. The last stand/ }).click();
  await expect.poll(() => stateOf(game)).toEqual(left);
  await expect(option(page, 'Speed', 'Easy')).toBeChecked();
});

test('a game that was left at another speed or under a link is offered, and leaves the setup alone', async ({
  page,
  game,
}) => {
  await visit(page, '?seed=7&preset=garden');
  await eat(game, 1);
  await visit(page);
  await eat(game, 2);
  await option(page, 'Speed', 'Hard').click();
  await page.locator('footer').getByRole('button', { name: 'Continue a game (2)' }).click();
  await expect(page.getByRole('listitem')).toHaveText([
    /2Standard · Normal/,
    /1Garden · Normal · Seed 7/,
  ]);
  await page.getByRole('listitem').first().getByRole('button', { name: 'Continue' }).click();
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: 'paused', score: 2 });
  await page.reload();
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: 'paused', score: 2 });
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(option(page, 'Speed', 'Hard')).toBeChecked();
});

test('a steady speed of one’s own marks no other, has one score, and gives way to another', async ({
  page,
  game,
}) => {
  await visit(page, '?speed=77');
  await expect(page.locator('header :checked')).toHaveCount(0);
  await eat(game, 1);
  await openMenu(page, 'Scores');
  await expect(page.getByRole('row', { name: 'Standard · 77 ms' }).getByRole('cell')).toHaveText([
    '1',
  ]);
  await press(page, 'Escape');
  await option(page, 'Speed', 'Easy').click();
  expect(await game.evaluate(({ game }) => game.tickMs)).toBe(224);
});

test.describe('on a phone', () => {
  test.use(phone);

  test('the board and its best stay through a turn and an import, and a desktop shows that best', async ({
    page,
    game,
    browser,
    baseURL,
  }) => {
    await visit(page);
    await page.setViewportSize({ width: 844, height: 390 });
    await eat(game, 2);
    await page.reload();
    await expect.poll(() => stateOf(game)).toMatchObject({ phase: 'paused', score: 2, width: 12 });
    await page.setViewportSize(phone.viewport);

    const desktop = await browser.newPage({
      baseURL,
      hasTouch: false,
      isMobile: false,
      viewport: { width: 1000, height: 700 },
    });
    await visit(desktop, '?seed=7');
    await importInto(desktop, await exported(page));
    await openMenu(desktop, 'Scores');
    await expect(desktop.getByRole('row', { name: 'Standard · 12×20' })).toHaveText(/–\s*2\s*–/);
    await visit(desktop);
    expect(await sizeOf(desktop.locator('snake-game'))).toBe('20×20');
    const old = {
      format: 'snake-entry/1',
      kind: 'setting',
      data: { name: 'shape', value: 'square' },
    };
    await desktop.close();
    await importInto(
      page,
      Buffer.from(JSON.stringify({ format: 'snake-backup/2', entries: [old] })),
    );
    await visit(page);
    expect(await sizeOf(game)).toBe('12×20');
  });

  test('a link keeps its board and its seed at any speed, and stores no setting', async ({
    page,
    game,
  }) => {
    await visit(page, '?modes=gaps&seed=7');
    await option(page, 'Speed', 'Hard').tap();
    await page.reload();
    await expect(option(page, 'Speed', 'Hard')).toBeChecked();
    expect(await game.evaluate(({ record }) => [record.seed, record.rules.gaps])).toEqual([
      7,
      true,
    ]);
    expect([await sizeOf(game), await storedEntries(page, 'setting')]).toEqual(['20×20', []]);
    await tile(page, 'modes').tap();
    await button(page, 'Share').tap();
    expect(await sharedText(page)).toMatch(/difficulty=hard&modes=gaps&seed=7$/);
    await press(page, 'Escape');
    await button(page, 'Back to your own').tap();
    expect([await sizeOf(game), new URL(page.url()).search]).toEqual(['12×20', '']);
  });
});

test('a link and a shared level take nothing from the player’s own setup', async ({
  page,
  game,
}) => {
  const { level } = JSON.parse(readFileSync('src/formats/testing/links-1.json', 'utf8'));
  const difficulty = () => game.evaluate(({ record }) => record.rules.difficulty);
  await visit(page);
  await option(page, 'Game', 'Garden').click();
  await option(page, 'Speed', 'Hard').click();
  await visit(page, '?seed=7');
  expect([await sizeOf(game), await difficulty()]).toEqual(['20×20', 'normal']);
  await visit(page, `#level=${level}`);
  await expect(option(page, 'Speed', 'Normal')).toBeChecked();
  await option(page, 'Speed', 'Easy').click();
  await page.reload();
  await expect.poll(difficulty).toBe('easy');
  await visit(page);
  expect([await sizeOf(game), await difficulty()]).toEqual(['14×18', 'hard']);
});

test('what a restarted game earned is told, and a card keeps its news and splits', async ({
  page,
  game,
}) => {
  await visit(page, '?seed=7');
  await eat(game, 10);
  await press(page, 'Space', 'KeyR');
  await expect(page.getByRole('alert')).toContainText('A snack');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('A snack');
  await eat(game, 25);
  await page.reload();
  await expect.poll(async () => (await stateOf(game)).phase).toBe('paused');
  await game.evaluate((element) => element.start());
  await playOut(page);
  await button(page, 'Watch the replay').click();
  await page.getByRole('slider').waitFor();
  await page.goBack();
  await expect(page.locator('.news')).toContainText('Achievement: A snack');
  await expect(page.locator('.splits')).toContainText('25 foods');
});

test('achievements that are deleted in a first visit stay deleted', async ({ page, game }) => {
  await visit(page, '?seed=7');
  await eat(game, 10);
  await playOut(page);
  await expect(page.locator('.news')).toBeVisible();
  await deleteStored(page, 'Achievements, medals and figures');
  await page.reload();
  // Longer than the site waits before it looks at what is stored.
  await page.waitForTimeout(600);
  expect([await storedEntries(page, 'award'), await storedEntries(page, 'activity')]).toEqual([
    [],
    [],
  ]);
});

test('a database that is cut off is opened again, and one that is erased costs no level', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      window.cutOff ??= () => this.close();
      return transaction.apply(this, given);
    };
  });
  await page.goto('/dist/site/#editor');
  await page.getByLabel('Name').fill('Mine');
  await page.evaluate(() => window.cutOff());
  await button(page, 'Keep').click();
  await page.getByRole('link', { name: 'Back' }).click();
  await eat(game, 1);
  await press(page, 'KeyR');
  const isInWebStorage = () =>
    page.evaluate(() => Object.keys(localStorage).some((key) => key.includes(':replay/')));
  await expect.poll(isInWebStorage).toBe(false);
  expect(await storedEntries(page, 'replay')).toHaveLength(1);

  await page.goto('/dist/site/icon.svg');
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.deleteDatabase('snake-arcade').onsuccess = resolve)),
  );
  await visit(page);
  await expect(page.getByRole('alert')).toContainText('has erased');
  await openOwnLevels(page);
  await expect(page.getByRole('listitem')).toContainText('Mine');
});

test('over midnight the daily is the new one, and a missed day is offered before the streak is lost', async ({
  page,
  game,
}) => {
  await page.addInitScript(setNow, '2027-03-03T23:59');
  await visit(page, '#daily');
  await eat(game, 1);
  await page.getByRole('link', { name: 'Back' }).click();
  await page.evaluate(setNow, '2027-03-05T00:01');
  await tile(page, 'daily').click();
  await expect(page.getByRole('heading', { name: 'Daily 2027-03-05' })).toBeVisible();
  await expect(tile(page, 'daily')).toContainText('Save it!');
  await eat(game, 1);
  await game.evaluate((element) => element.pause());
  await page.getByRole('link', { name: /You missed yesterday.*3 days/ }).click();
  await expect(page.locator('footer')).toContainText('This is yesterday’s challenge');
  for (const date of ['2027-03-01', '2027-03-09']) {
    await page.evaluate((date) => location.assign(`#daily=${date}`), date);
    await expect(page.locator('footer')).toContainText('does not count for your streak');
    await expect(page.getByRole('heading', { name: `Daily ${date}` })).toBeVisible();
    await eat(game, 1);
  }
  await page.evaluate(() => location.assign('#daily=2027-03-04'));
  await expect(page.getByRole('heading', { name: 'Daily 2027-03-04' })).toBeVisible();
  await eat(game, 1);
  await button(page, 'Calendar').click();
  await expect(page.locator('.streak')).toHaveText('Days in a row: 3');
  await expect(page.locator('.calendar .onTime')).toHaveCount(3);
  await expect(page.locator('.calendar .late')).toHaveCount(2);
});

test.describe('on a phone on its side', () => {
  test.use({ ...phone, viewport: { width: 844, height: 390 } });

  test('the goal leaves the arrows free, and its link can be tapped', async ({ page, game }) => {
    for (const address of ['#campaign=lighthouse', '#campaign=cactusPatch', '#daily=2020-01-06']) {
      await visit(page, address);
      const goal = await page.locator('footer').boundingBox();
      const up = await game.locator('.pad .up').boundingBox();
      expect(goal.y + goal.height).toBeLessThanOrEqual(up.y);
    }
    await page.getByRole('link', { name: 'Play today’s' }).tap();
    await expect(page.locator('footer')).not.toContainText('does not count');
  });

  test('the offer to continue a daily shows its whole date', async ({ page, game }) => {
    await visit(page, '#daily=2026-12-20');
    await eat(game, 1);
    await game.evaluate((element) => element.pause());
    await visit(page, '?preset=pocket');
    const offer = page.locator('footer .continue-button span');
    await expect(offer).toContainText('2026-12-20');
    await expect(offer).toBeInViewport({ ratio: 1 });
    expect(await offer.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  });
});

test('all that 0.2.0 stored can be seen and continued', async ({ page, game }) => {
  await visit(page);
  await importInto(page, readFileSync('src/releases/testing/backup-0.2.0.json'));
  await openMenu(page, 'Scores');
  await expect(page.getByRole('row', { name: 'Standard · 12×20' })).toContainText('12');
  const rows = page.getByRole('listitem');
  await expect(rows.filter({ hasText: 'Daily 2027-01-07' })).toContainText('91 moves');
  await expect(rows.filter({ hasText: '2. Pillars' })).toContainText('★★★ 59 moves');
  await expect(rows.filter({ hasText: 'no longer known' })).toContainText('13');
  await expect(rows.filter({ hasText: 'The shoal' })).toContainText('another version');
  await page.goBack();
  await page.locator('dialog [data-name=unfinished]').click();
  await rows.filter({ hasText: '钥匙和地雷' }).getByRole('button', { name: 'Continue' }).click();
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: 'paused', moves: 25 });
});

test('a retired level opens by its link, and keeps its stop on the map while it is unfinished', async ({
  page,
  game,
}) => {
  await visit(page, '#campaign=gulls');
  await expect(page.getByRole('heading', { name: '6. Gulls' })).toBeVisible();
  await expect(page.locator('footer')).toContainText('eat 28');
  await importInto(page, readFileSync('src/releases/testing/backup-0.2.0.json'));
  await openMenu(page, 'Levels');
  await expect(page.getByRole('link', { name: /7\. The big fish/ })).toContainText('★★☆');
  await page.locator('.stop').last().scrollIntoViewIfNeeded();
  for (const name of ['Your levels', 'Open a file'])
    await expect(button(page, name)).toBeInViewport();
  await page.getByRole('link', { name: /4\. Tide pools/ }).click();
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: 'paused', moves: 60 });
});

import { readFileSync } from 'node:fs';
import {
  button,
  chooseFile,
  eat,
  embed,
  expect,
  keptLevels,
  openMenu,
  option,
  press,
  show,
  stateOf,
  storedEntries,
  test,
  visit,
} from './support/fixtures.js';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const bestOf = (page) => page.locator('snake-game .best b');

async function playAndCrash(page, foods) {
  await eat(page.locator('snake-game'), foods);
  await show(page, 5000, 20);
  await expect(page.locator('snake-game .result')).toBeVisible();
  return (await stateOf(page.locator('snake-game'))).score;
}

test.describe('storage', () => {
  test('empty: the best is 0, and then it is kept for each preset and difficulty', async ({
    page,
  }) => {
    await visit(page, '?seed=7');
    await expect(bestOf(page)).toHaveText('0');
    await playAndCrash(page, 3);
    for (const [query, best] of [
      ['', '3'],
      ['?difficulty=hard', '0'],
      ['?preset=garden', '0'],
    ]) {
      await visit(page, query);
      await expect(bestOf(page)).toHaveText(best);
    }
    await visit(page);
    await openMenu(page, 'Scores');
    await expect(page.getByRole('row', { name: 'Standard' })).toHaveText(/–\s*3\s*–/);
    await expect(page.locator('ol li')).toHaveText(/3\s*You hit the edge/);
  });

  for (const [name, text] of [
    ['garbled', '{"format":"snake-sco'],
    ['from a newer release', '{"format":"snake-scores/2","data":{}}'],
  ]) {
    test(`${name}: it is left as it is, the player is told, and new scores are saved`, async ({
      page,
    }) => {
      await visit(page);
      const junk = Object.fromEntries(
        ['scores', 'games', 'settings'].map((key) => [`snake-arcade:${key}`, text]),
      );
      await page.evaluate((junk) => Object.assign(localStorage, junk) && 0, junk);
      await visit(page, '?seed=7');
      await expect(page.getByRole('alert')).toContainText('could not be read');
      await playAndCrash(page, 2);
      await page.getByRole('button', { name: 'Mute' }).click();
      await visit(page);
      await expect(bestOf(page)).toHaveText('2');
      expect(await stored(page)).toMatchObject(junk);
    });
  }

  test('full: the game says so, keeps the best in memory, and saves it once there is room', async ({
    page,
  }) => {
    await visit(page, '?seed=7');
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.ballast = (localStorage.ballast ?? '') + 'x'.repeat(size);
        } catch {}
      }
    });
    await playAndCrash(page, 3);
    await expect(page.getByRole('alert')).toContainText('will not save');
    await page.evaluate(() => localStorage.removeItem('ballast'));
    await press(page, 'KeyR');
    await playAndCrash(page, 1);
    await visit(page);
    await expect(bestOf(page)).toHaveText('3');
  });

  test('forbidden: the game plays and says so', async ({ page, game }) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    });
    await visit(page, '?seed=7');
    await playAndCrash(page, 2);
    await expect(game.locator('.warning')).toHaveText('This browser will not save your scores.');
    await press(page, 'KeyR');
    await expect(bestOf(page)).toHaveText('2');
  });

  test('a second tab: the better score wins, whichever is written last', async ({
    page,
    context,
  }) => {
    const other = await context.newPage();
    await visit(page, '?seed=7');
    await visit(other, '?seed=7');
    await playAndCrash(other, 4);
    await expect(bestOf(page)).toHaveText('4');
    await playAndCrash(page, 1);
    await expect(page.locator('snake-game .result')).toHaveText('Score1');
    await expect(bestOf(page)).toHaveText('4');
    expect(await storedEntries(page, 'result')).toHaveLength(2);
  });

  test('a game that another tab has finished is not played twice', async ({
    page,
    context,
    game,
  }) => {
    await visit(page);
    await eat(game, 1);
    await press(page, 'Space');
    const other = await context.newPage();
    await visit(other);
    // On its way to the edge the snake may eat more.
    const score = await playAndCrash(other, 1);
    expect(score).toBeGreaterThanOrEqual(2);
    await expect.poll(() => stateOf(game)).toMatchObject({ phase: 'ready', moves: 0 });
    expect(await storedEntries(page, 'result')).toMatchObject([{ score }]);
  });
});

test('what version 1 stored moves over whole, and the player can see it and delete it', async ({
  page,
}) => {
  const old = JSON.parse(readFileSync('src/storage/testing/version-1.json', 'utf8'));
  await visit(page);
  await page.evaluate((old) => {
    for (const [key, data] of Object.entries(old)) localStorage[key] = JSON.stringify(data);
  }, old);
  await visit(page, '?preset=standard');
  await expect(bestOf(page)).toHaveText('3');
  const bulkyOrOld = async () =>
    Object.keys(await stored(page)).filter(
      (key) => !/:(best|result|game|setting|win|draft|activity|award|note|level)\//.test(key),
    );
  await expect.poll(bulkyOrOld).toEqual([]);
  await visit(page);
  expect(await keptLevels(page)).toMatchObject([{ name: '小花园' }]);
  await openMenu(page, 'Settings');
  await button(page, 'Storage').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Replays' })).toContainText(/\d kB/);
  page.once('dialog', (question) => question.accept());
  await button(page, 'Delete: Replays').click();
  await expect.poll(() => storedEntries(page, 'replay')).toEqual([]);
  expect(await keptLevels(page)).toHaveLength(1);
});

test('a game that is restarted keeps its result and its replay, even if the page is left at once', async ({
  page,
  game,
}) => {
  await visit(page);
  await eat(game, 2);
  await game.evaluate((element) => element.restart() ?? location.assign('about:blank'));
  await page.waitForURL('about:blank');
  await visit(page);
  expect(await storedEntries(page, 'result')).toMatchObject([{ score: 2, ending: 'abandoned' }]);
  expect(await storedEntries(page, 'replay')).toMatchObject([{ score: 2 }]);
});

test('progress moves as text too', async ({ page, browser, baseURL }) => {
  const asText = async (tab) => {
    await openMenu(tab, 'Settings');
    await button(tab, 'As text').click();
  };
  await visit(page, '?seed=7');
  await playAndCrash(page, 2);
  await asText(page);
  const text = await page.getByLabel('Your progress as text').inputValue();
  const friend = await browser.newPage({ baseURL });
  await visit(friend, '?preset=arcade');
  await asText(friend);
  await friend.getByLabel('Paste exported progress here').fill(text);
  await button(friend, 'Import this text').click();
  await expect(friend.getByRole('alert')).toContainText('imported');
  await expect(option(friend, 'Game', 'Arcade')).toBeChecked();
  await visit(friend);
  await expect(bestOf(friend)).toHaveText('2');
  await friend.close();
});

test('a game comes back paused after a reload, and goes on as it would have', async ({
  page,
  game,
}) => {
  await visit(page);
  await option(page, 'Game', 'Arcade').click();
  await eat(game, 3);
  await show(page, 300);
  const before = await stateOf(game);
  const food = () => game.evaluate((element) => element.game.food);
  const foodBefore = await food();
  await page.reload();
  await expect.poll(() => stateOf(game)).toEqual({ ...before, phase: 'paused' });
  expect(await food()).toEqual(foodBefore);
  await eat(game, 1);
  expect((await stateOf(game)).score).toBe(before.score + 10);
});

test('a game survives a browser that dies without warning', async ({ page, context, game }) => {
  await visit(page, '?seed=7');
  await eat(game, 1);
  await show(page, 300);
  const before = await stateOf(game);
  await expect
    .poll(() => storedEntries(page, 'game'))
    .toMatchObject([{ record: { moves: before.moves } }]);
  const devtools = await context.newCDPSession(page);
  devtools.send('Page.crash').catch(() => {});
  await page.waitForEvent('crash');
  const next = await context.newPage();
  await visit(next, '?seed=7');
  await expect
    .poll(() => stateOf(next.locator('snake-game')))
    .toEqual({ ...before, phase: 'paused' });
});

test('each preset keeps its unfinished game, until it is restarted', async ({ page, game }) => {
  await visit(page);
  await eat(game, 1);
  await option(page, 'Game', 'Garden').click();
  expect((await stateOf(game)).phase).toBe('ready');
  await option(page, 'Game', 'Standard').click();
  expect(await stateOf(game)).toMatchObject({ phase: 'paused', score: 1 });
  await game.getByRole('button', { name: 'Restart' }).click();
  await button(page, 'Start over').click();
  await visit(page);
  await expect(bestOf(page)).toHaveText('1');
  expect((await stateOf(game)).phase).toBe('ready');
});

test('the element stores nothing without a storage-key, and only under it with one', async ({
  page,
}) => {
  await embed(page, '<snake-game seed="7"></snake-game>');
  await playAndCrash(page, 1);
  expect(await stored(page)).toEqual({});
  await embed(page, '<snake-game seed="7" storage-key="mine"></snake-game>');
  await page.waitForLoadState('networkidle');
  await playAndCrash(page, 1);
  const starts = Object.keys(await stored(page)).map((key) => key.split('/')[0]);
  expect(starts.sort()).toEqual(['mine:best', 'mine:result']);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test('progress moves to another browser in a file, and an import never lowers a best', async ({
  page,
}) => {
  await visit(page, '?seed=7');
  await playAndCrash(page, 1);
  await visit(page, '?seed=7&preset=garden');
  const gardenBest = await playAndCrash(page, 2);
  await openMenu(page, 'Settings');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Export to a file').click(),
  ]);
  const buffer = readFileSync(await download.path());

  await page.evaluate(() => localStorage.clear());
  await visit(page, '?seed=7');
  await playAndCrash(page, 3);
  await openMenu(page, 'Settings');
  const importFile = (buffer) => chooseFile(page, 'Import a file', buffer);
  const before = await stored(page);
  await importFile(buffer.subarray(0, -9));
  await expect(page.getByRole('alert')).toContainText('not valid JSON');
  expect(await stored(page)).toEqual(before);
  await importFile(buffer);
  await expect(page.getByRole('alert')).toContainText('imported');
  await expect(bestOf(page)).toHaveText('3');
  await visit(page, '?preset=garden');
  await expect(bestOf(page)).toHaveText(`${gardenBest}`);
});

test('only Apple’s browsers are told that a Home Screen app starts empty', async ({ page }) => {
  const hint = page.getByText('A Home Screen app keeps its own progress');
  await visit(page);
  await openMenu(page, 'Settings');
  await expect(hint).toHaveCount(0);
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await visit(page, '?seed=1');
  await openMenu(page, 'Settings');
  await expect(hint).toBeVisible();
});

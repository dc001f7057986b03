// Going from one part of the site to another, or from tab to tab, loses nothing on the way.
import { readFileSync } from 'node:fs';
import {
  button,
  chooseFile,
  eat,
  expect,
  openMenu,
  option,
  paint,
  phone,
  press,
  show,
  stateOf,
  test,
  visit,
} from './support/fixtures.js';

test.use({ onlyTaps: true });

const walls = (page) => page.locator('[role=gridcell][data-kind=wall]');

async function finishWith(page, foods) {
  await eat(page.locator('snake-game'), foods);
  await show(page, 6000, 10);
}

async function watchReplay(page) {
  await button(page, 'Watch the replay').click();
  await page.getByRole('slider').waitFor();
}

async function loseARound(page) {
  await page.getByText('Bot 2', { exact: true }).waitFor();
  await page.waitForLoadState('networkidle');
  await press(page, 'KeyR', 'ArrowUp');
  await show(page, 5000, 10);
}

test('a match goes on after a look at the replay, by either way back', async ({ page, game }) => {
  await visit(page, '#versus');
  for (const [goBack, tally] of [
    [() => page.goBack(), '★☆☆'],
    [() => page.getByRole('link', { name: 'Back' }).click(), '★★☆'],
  ]) {
    await loseARound(page);
    await watchReplay(page);
    await goBack();
    await expect(game.locator('.go')).toHaveText('Next round');
    await expect(game.locator('.team span')).toHaveText(['☆☆☆', tally]);
  }
  // Space counts only once the result has stood for a moment.
  await page.waitForTimeout(400);
  await press(page, 'Space');
  expect((await stateOf(game)).phase).toBe('running');
});

test('two ways back at once take one step, and never leave the site', async ({ page }) => {
  const clickAtOnce = (...selectors) =>
    page.evaluate((selectors) => {
      for (const one of selectors.map((selector) => document.querySelector(selector))) one.click();
    }, selectors);
  const back = 'header [aria-label=Back]';
  await visit(page);
  await page.evaluate(() => location.assign('#versus'));
  await loseARound(page);
  await watchReplay(page);
  await clickAtOnce(back, back);
  await expect(button(page, 'Next round')).toBeVisible();

  await openMenu(page, 'Scores');
  await clickAtOnce('dialog [aria-label=Back]', 'dialog [aria-label=Close]');
  await page.waitForFunction(() => !history.state.menuDepth);
  await expect(page).toHaveURL(/#versus$/);

  await clickAtOnce(back, back);
  await expect(page.locator('h1 img')).toBeVisible();
  await openMenu(page, 'Scores');
  await expect(page).toHaveURL(/\/site\/$/);
});

test('other players begin a new match', async ({ page, game }) => {
  await visit(page, '#versus');
  await loseARound(page);
  await openMenu(page, 'Versus');
  await option(page, 'Snake 2', 'Easy bot').click();
  await page.getByRole('link', { name: 'Play' }).click();
  await expect(game.locator('.team span')).toHaveText(['☆☆☆', '☆☆☆']);
  expect((await stateOf(game)).phase).toBe('ready');
});

test('a won level waits while its replay is watched, and a race of it earns stars', async ({
  page,
  game,
}) => {
  await visit(page, '#campaign=firstBites');
  await expect(game.locator('.score b')).toHaveText('0/5');
  await eat(game, 5);
  await watchReplay(page);
  await page.goBack();
  await expect(button(page, 'Next level')).toBeVisible();
  await watchReplay(page);
  await button(page, 'Race it').click();
  await expect(page.getByRole('heading', { name: '1. First bites' })).toBeVisible();
  await expect(game.locator('.score b')).toHaveText('0/5');
  await option(page, 'Speed', 'Hard').click();
  await page.reload();
  await expect(game.locator('.score b')).toHaveText('0/5');
  await page.waitForLoadState('networkidle');
  await eat(game, 5);
  await expect(game.locator('.result')).toContainText('★★★');
  await openMenu(page, 'Replays');
  await expect(page.getByRole('listitem')).toHaveText([/\d+ moves1\. First bites/]);
});

test('a race against the daily replay counts for that date', async ({ page }) => {
  await visit(page, '#daily=2027-03-01');
  await finishWith(page, 1);
  await openMenu(page, 'Replays');
  await button(page, 'Race it').click();
  await page.getByText('The ghost scored 1.').waitFor();
  await finishWith(page, 3);
  await openMenu(page, 'Replays');
  await expect(page.getByRole('listitem')).toHaveText([/3Daily 2027-03-01/]);
});

test('a race comes back from a reload, and so does the replay before it', async ({
  page,
  game,
}) => {
  await visit(page, '?seed=7');
  await finishWith(page, 2);
  await watchReplay(page);
  await button(page, 'Race it').click();
  await page.getByText('The ghost scored 2.').waitFor();
  await page.waitForLoadState('networkidle');
  await eat(game, 1);
  const before = await stateOf(game);
  await page.reload();
  await expect(page.getByText('The ghost scored 2.')).toBeVisible();
  await expect.poll(() => stateOf(game)).toEqual({ ...before, phase: 'paused' });
  await page.goBack();
  await page.getByRole('slider').press('Space');
  await expect.poll(async () => (await stateOf(game)).phase).toBe('paused');
});

test('an imported game and draft show at once', async ({ page, game }) => {
  await page.goto('/dist/site/#editor');
  await paint(page, 0);
  await page.getByRole('link', { name: 'Back' }).click();
  await eat(game, 2);
  await openMenu(page, 'Settings');
  const left = await stateOf(game);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export to a file').click(),
  ]);
  for (const [hash, seen, wanted] of [
    ['', () => stateOf(game), left],
    ['#editor', () => walls(page).count(), 1],
  ]) {
    await page.goto('/examples/404.html');
    await page.evaluate(() => localStorage.clear());
    await page.goto(`/dist/site/${hash}`);
    await openMenu(page, 'Settings');
    await chooseFile(page, 'Import a file', readFileSync(await download.path()));
    await expect.poll(seen).toEqual(wanted);
  }
});

test('a tab that stood idle takes up the game that was left in another', async ({
  page,
  game,
  context,
}) => {
  await visit(page);
  const other = await context.newPage();
  await visit(other);
  // First a game that has not begun here, then one that is paused here and further on there.
  for (const best of ['2', '4']) {
    await eat(other.locator('snake-game'), 2);
    await press(other, 'Space');
    const left = await stateOf(other.locator('snake-game'));
    await expect(game.locator('.best b')).toHaveText(best);
    // Under test every tab has the focus all the time.
    const comeBack = () => page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect.poll(() => comeBack().then(() => stateOf(game))).toEqual(left);
  }
});

test('two tabs paint on one draft', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto('/dist/site/#editor');
  await paint(other, 0);
  await expect(walls(page)).toHaveCount(1);
  await paint(page, 1);
  await expect(walls(other)).toHaveCount(2);
});

test('the editor asks before it replaces work that is not kept, and only then', async ({
  page,
}) => {
  const questions = [];
  page.on('dialog', (question) => questions.push(question.message()) && question.dismiss());
  await page.goto('/dist/site/#editor');
  await paint(page, 0);
  await button(page, 'New').click();
  await expect(walls(page)).toHaveCount(1);
  await button(page, 'Keep').click();
  await button(page, 'New').click();
  await expect(walls(page)).toHaveCount(0);
  expect(questions).toEqual([expect.stringContaining('changes that you did not keep')]);
});

test('an error goes away with the next thing that opens', async ({ page }) => {
  await visit(page);
  await openMenu(page, 'Levels');
  await chooseFile(page, 'Open a file', Buffer.from('{}'));
  await expect(page.getByRole('alert')).toBeVisible();
  await chooseFile(page, 'Open a file', readFileSync('src/formats/testing/level-1.json'));
  await expect(button(page, 'Keep')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('on a phone on its side', () => {
  test.use({ ...phone, viewport: { width: 844, height: 390 } });

  test('a level shows its name and its limits', async ({ page }) => {
    await visit(page, '#campaign=firstBites');
    await expect(page.getByRole('heading')).toHaveCSS('clip-path', 'none');
    await expect(page.getByText('within 45 moves')).toBeInViewport();
  });

  test('the scores say which modes are on', async ({ page }) => {
    await visit(page);
    await openMenu(page, 'Modes');
    await page.getByRole('checkbox', { name: /Peaceful/ }).click();
    await page.getByRole('link', { name: 'Play' }).click();
    await openMenu(page, 'Scores');
    await expect(page.getByText('Last games: Standard · Normal · Peaceful')).toBeVisible();
  });
});

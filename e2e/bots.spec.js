import {
  eat,
  embed,
  expect,
  openMenu,
  option,
  press,
  show,
  stateOf,
  storedEntries,
  test,
  visit,
} from './support/fixtures.js';
import { pictureOf } from './support/pixels.js';

const isRunning = (game) => expect.poll(async () => (await stateOf(game)).phase).toBe('running');

test('the site shows the autopilot move by move, with its path, and to a full board; none of it is kept', async ({
  page,
  game,
}) => {
  await visit(page, '?seed=7');
  await openMenu(page, 'Autopilot');
  await isRunning(game);
  for (const _ of [1, 2]) await page.getByRole('button', { name: 'One move' }).click();
  await show(page, 1000);
  expect(await stateOf(game)).toMatchObject({ phase: 'paused', moves: 2 });
  const plain = await pictureOf(game);
  await page.getByRole('switch', { name: 'Show its path' }).click();
  await show(page, 0, 1e6);
  expect(await pictureOf(game)).not.toBe(plain);
  await option(page, 'Playback speed', '256×').click();
  await press(page, 'Space');
  await show(page, 5000);
  expect(await stateOf(game)).toMatchObject({ phase: 'over', length: 400 });
  await expect(game.locator('.result')).toHaveText('Score397');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('the autopilot attribute plays by itself, and a game that it took over sets no best', async ({
  page,
  game,
}) => {
  await embed(
    page,
    '<snake-game seed="7" storage-key="k" map="..>..... ........ ........ ........"></snake-game>',
  );
  await page.waitForLoadState('networkidle');
  await eat(game, 2);
  await game.evaluate((element) => Object.assign(element, { autopilot: true, pace: 50 }) && 0);
  await expect
    .poll(async () => (await show(page, 300)) ?? stateOf(game))
    .toMatchObject({ phase: 'over', length: 32 });
  expect(await storedEntries(page, 'best')).toMatchObject([{ score: 2 }]);
  await embed(page, '<snake-game autopilot></snake-game>');
  await isRunning(game);
});

test('a host’s own bot steers, and when it fails the game is handed back', async ({
  page,
  game,
}) => {
  await embed(page, '<snake-game></snake-game>');
  await game.evaluate((element) => {
    element.addEventListener('snake-error', ({ detail }) => Object.assign(window, detail));
    element.autopilot = (view) => ({ next: () => (view.moves < 3 ? 'up' : 'north') });
  });
  await isRunning(game);
  await show(page, 1000);
  expect(await stateOf(game)).toMatchObject({ phase: 'paused', moves: 3, heading: 'up' });
  expect(await page.evaluate(() => window.cause)).toMatch(/bot of player 1 failed: .*not "north"/);
  expect(await game.evaluate((element) => element.start() ?? element.turn('left'))).toBe(true);
});

test('the game waits for a bot whose answer is a promise, also one from another frame', async ({
  page,
  game,
}) => {
  await embed(page, '<snake-game></snake-game><iframe></iframe>');
  await game.evaluate((element) => {
    element.autopilot = () => ({
      next: () => new frames[0].Promise((answer) => (window.answer = answer)),
    });
  });
  await isRunning(game);
  await show(page, 1000);
  expect(await stateOf(game)).toMatchObject({ phase: 'running', moves: 0 });
  await page.evaluate(() => window.answer('up'));
  await show(page, 1000);
  expect(await stateOf(game)).toMatchObject({ phase: 'running', moves: 1, heading: 'up' });
});

test('the site says whether the autopilot is sure to win', async ({ page }) => {
  for (const [query, words] of [
    ['?size=17x15', 'It cannot lose'],
    ['?size=17x15&preset=classic', 'No guarantee'],
    ['?modes=mines', 'No guarantee'],
  ]) {
    await visit(page, `${query}#autopilot`);
    await expect(page.locator('footer')).toContainText(words);
  }
});

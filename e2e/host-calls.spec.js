// What a page's own script and buttons do to the element, at awkward moments.
import { readFileSync } from 'node:fs';
import { eat, embed, expect, press, show, stateOf, test } from './support/fixtures.js';

const level = readFileSync('src/formats/testing/level-1.json', 'utf8');
const expectState = (game, state) => expect.poll(() => stateOf(game)).toMatchObject(state);

/** Leaves a paused game with a score of 2 under the key `a`. */
async function leaveGame(page, game) {
  await embed(page, '<snake-game storage-key="a"></snake-game><div></div>');
  await page.waitForLoadState('networkidle');
  await eat(game, 2);
  await game.evaluate((element) => element.pause());
  return stateOf(game);
}

test('a button of the page, in a slot, starts a game that takes the keys', async ({
  page,
  game,
}) => {
  await embed(
    page,
    `<snake-game seed="7">
      <button slot="ready" onclick="this.parentNode.start()">Go</button>
      <button slot="over" onclick="this.parentNode.restart(); this.parentNode.start()">More</button>
    </snake-game>`,
  );
  for (const name of ['Go', 'More']) {
    await page.getByRole('button', { name, exact: true }).click();
    // A real frame, in which the browser takes the focus from what is hidden.
    await page.screenshot();
    await press(page, 'ArrowUp');
    await show(page, 300);
    expect(await stateOf(game)).toMatchObject({ phase: 'running', heading: 'up' });
    await show(page, 5000, 10);
  }
});

test('calls act on a level that was set a moment before', async ({ page, game }) => {
  const width = JSON.parse(level).map[0].length;
  await embed(page, '<snake-game></snake-game>');
  await game.evaluate((element, level) => Object.assign(element, { level }).start(), level);
  await expectState(game, { phase: 'running', width });
  await show(page, 200);
  const record = await game.evaluate(({ record }) => record);
  await page.reload();
  await game.evaluate(
    (element, [level, record]) => Object.assign(element, { level }).load(record),
    [level, record],
  );
  await page.waitForLoadState('networkidle');
  await expectState(game, { phase: 'paused', width, moves: record.moves });
});

test('an early start resumes the saved game, and a bot leaves it alone', async ({ page, game }) => {
  const left = await leaveGame(page, game);
  const replaceWith = (props) =>
    game.evaluate((old, props) => {
      const element = Object.assign(document.createElement('snake-game'), props);
      old.replaceWith(element);
      if (!props.seats) element.start();
    }, props);
  await replaceWith({ storageKey: 'a', seats: 'hard' });
  await expectState(game, { phase: 'running', moves: 0 });
  await replaceWith({ storageKey: 'a' });
  await expectState(game, { ...left, phase: 'running' });
});

test('another storage key has its own game and best score', async ({ page, game }) => {
  const left = await leaveGame(page, game);
  const setKey = (key) =>
    game.evaluate((element, key) => element.setAttribute('storage-key', key), key);
  await setKey('b');
  await expect(game.locator('.best')).toHaveText('Best0');
  await expectState(game, { phase: 'ready' });
  await eat(game, 1);
  await setKey('a');
  await expectState(game, left);
  await expect(game.locator('.best')).toHaveText('Best2');
  await setKey('b');
  await expectState(game, { phase: 'paused', score: 1 });
});

test('bots play on when the element is moved', async ({ page, game }) => {
  await embed(page, '<snake-game autopilot></snake-game><div></div>');
  await expectState(game, { phase: 'running' });
  await game.evaluate((element) => element.nextElementSibling.append(element));
  await show(page, 1000);
  expect((await stateOf(game)).moves).toBeGreaterThan(5);
});

test('a game is announced as ready once, before it starts', async ({ page, game }) => {
  await embed(page, '<snake-game></snake-game>');
  const heard = await game.evaluate(async (element) => {
    const heard = [];
    for (const type of ['ready', 'start'])
      element.addEventListener(`snake-${type}`, () => heard.push(type));
    element.restart();
    element.start();
    await scheduler.yield();
    return heard;
  });
  expect(heard).toEqual(['ready', 'start']);
});

import {
  eat,
  embed,
  expect,
  option,
  press,
  setOptions,
  show,
  stateOf,
  test,
  visit,
} from './support/fixtures.js';
import { colorAt } from './support/pixels.js';

const listen = `<script>
  window.heard = [];
  for (const type of ['start', 'eat', 'crash', 'pause', 'over', 'error'])
    document.addEventListener('snake-' + type, ({ detail }) => heard.push({ type, ...detail }));
</script>`;
const heard = (page) => page.evaluate(() => window.heard);

test('events tell the story of a game', async ({ page, game }) => {
  await embed(page, `${listen}<snake-game preset="classic" autofocus></snake-game>`);
  await setOptions(game, { map: ['>*.', '..*'] });
  await press(page, 'Space', 'Space', 'Space');
  await show(page, 1500);
  expect(await heard(page)).toMatchObject([
    { type: 'start', score: 0 },
    { type: 'pause', score: 0 },
    { type: 'start', score: 0 },
    { type: 'eat', score: 10, player: 0 },
    { type: 'crash', player: 0 },
    { type: 'over', score: 10, status: 'lost', cause: 'edge', isNewBest: true },
  ]);
  await game.locator('.overlay').click({ position: { x: 9, y: 9 } });
  await expect(game.locator('.hud')).toHaveText('Score0Best10');
});

test('different options make a new game at once, and equal ones change nothing', async ({
  page,
  game,
}) => {
  await embed(page, '<snake-game preset="garden" difficulty="hard"></snake-game>');
  const seen = await game.evaluate((element) => {
    element.options = { width: 12, edges: 'wrap' };
    const first = element.game;
    element.options = { edges: 'wrap', width: 12, tail: undefined };
    const kept = element.game === first;
    element.options = { difficulty: 'easy' };
    return [first.width, first.tickMs, kept, element.game.width, element.game.tickMs];
  });
  expect(seen).toEqual([12, 70, true, 14, 160]);
});

test('a page can read and set the best score, and read the match', async ({ page, game }) => {
  await embed(page, '<snake-game best="2" seed="7"></snake-game>');
  await expect(game.locator('.best')).toHaveText('Best2');
  await eat(game, 3);
  expect(await game.evaluate(({ best }) => best)).toBe(3);
  await game.evaluate((element) => Object.assign(element, { best: 40 }) && 0);
  await expect(game.locator('.best')).toHaveText('Best40');
  const match = await game.evaluate(
    (element) => Object.assign(element, { seats: 'person person' }).match,
  );
  expect(match).toEqual({ wins: [0, 0], winner: undefined });
});

test('the garden can begin in a hidden container, and be played once it is shown', async ({
  page,
  game,
}) => {
  await embed(page, '<div hidden><snake-game preset="garden" seed="7"></snake-game></div>');
  await page.waitForLoadState('networkidle');
  await page
    .locator('div[hidden]')
    .first()
    .evaluate((box) => box.removeAttribute('hidden'));
  await expect(game.locator('.backdrop')).toHaveJSProperty('width', 1264);
  await eat(game, 1);
  expect((await stateOf(game)).score).toBe(1);
});

test('a theme with another painter is painted, though its source is the same', async ({
  page,
  game,
}) => {
  await embed(page, '<snake-game map="..>.. *.... ....."></snake-game>');
  for (const color of [
    [255, 0, 0],
    [0, 0, 255],
  ]) {
    await game.evaluate((element, color) => {
      const food = (pen) =>
        Object.assign(pen, { fillStyle: `rgb(${color})` }).fillRect(-0.5, -0.5, 1, 1);
      element.theme = { food };
    }, color);
    await expect.poll(() => colorAt(game, 0, 1)).toEqual([...color, 255]);
  }
});

test('properties set before the element has loaded count', async ({ page, game }) => {
  await embed(
    page,
    '<snake-game id="early"></snake-game><script>early.options = { width: 9 }</script>',
  );
  expect((await stateOf(game)).width).toBe(9);
  await setOptions(game, { width: 11 });
  expect((await stateOf(game)).width).toBe(11);
});

test('each bad value is named, and the good ones still make a game', async ({ page, game }) => {
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  await embed(
    page,
    `${listen}<snake-game preset="garden" difficulty="mad" seed="1.5" autofocus></snake-game>`,
  );
  await setOptions(game, { width: 1 });
  await press(page, 'Space');
  const causes = (await heard(page))
    .filter(({ type }) => type === 'error')
    .map(({ cause }) => cause);
  expect(causes).toEqual([
    'difficulty must be one of easy, normal, hard, not "mad"',
    'seed must be a whole number from -9007199254740991 to 9007199254740991, not "1.5"',
    'width must be a whole number from 2 to 1000, not 1',
  ]);
  expect(logged).toEqual(expect.arrayContaining(causes.map((cause) => `<snake-game>: ${cause}`)));
  expect(await stateOf(game)).toMatchObject({ phase: 'running', width: 14 });
});

test('a bad ?preset= is named as text, and the page still offers a game', async ({
  page,
  game,
}) => {
  await visit(page, '?preset=<b>nokia</b>');
  await expect(page.getByRole('alert')).toContainText('preset “<b>nokia</b>”');
  await press(page, 'ArrowUp');
  expect((await stateOf(game)).phase).toBe('running');
});

test('after choosing a game with the mouse, the arrows steer it', async ({ page, game }) => {
  await visit(page);
  await option(page, 'Game', 'Garden').click();
  await press(page, 'ArrowDown');
  expect(await stateOf(game)).toMatchObject({ phase: 'running', width: 14 });
});

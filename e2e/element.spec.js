import {
  embed,
  expect,
  press,
  setOptions,
  show,
  stateOf,
  test,
  visit,
} from './support/fixtures.js';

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
  await expect(game.locator('.hud')).toHaveText(/Score0Best10/);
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

test('restart takes a new seed unless one was given', async ({ page }) => {
  await embed(page, '<snake-game></snake-game><snake-game seed="7"></snake-game>');
  const seeds = await page
    .locator('snake-game')
    .evaluateAll((games) =>
      games.map((game) => new Set([1, 2, 3].map(() => game.restart() ?? game.record.seed)).size),
    );
  expect(seeds).toEqual([3, 1]);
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
  const chooser = page.getByRole('combobox', { name: 'Game' });
  await chooser.dispatchEvent('pointerdown');
  await chooser.focus();
  await chooser.selectOption('garden');
  await press(page, 'ArrowDown');
  expect(await stateOf(game)).toMatchObject({ phase: 'running', width: 14 });
});

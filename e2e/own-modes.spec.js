import { eat, embed, expect, press, show, stateOf, test } from './support/fixtures.js';
import { colorAt } from './support/pixels.js';

/** A pit two cells ahead of the start, in a page with no bundler. `more` changes the rule or the look. */
const hostPage = (attributes = '', more = {}) => `<snake-game autofocus ${attributes}></snake-game>
<script type="module">
  import { defineLook, defineMode } from '/dist/embed/snake-game.js';
  const pits = defineMode({
    name: 'pits', version: 1, causes: ['pit'], pieces: [{ sign: 'O', kind: 'pit', isSolid: true }],
    points: (game, snake, points) => points * 7,
    ${more.rule ?? ''}
  });
  const look = defineLook({
    mode: pits,
    text: { en: { name: 'Pits', causes: { pit: 'You fell in' } }, 'zh-CN': { name: '陷坑', causes: { pit: '掉进了坑里' } } },
    items: { pit(pen) { pen.fillStyle = '#123456'; pen.fillRect(-0.5, -0.5, 1, 1); ${more.paint ?? ''} } },
  });
  const game = document.querySelector('snake-game');
  window.errors = [];
  game.addEventListener('snake-error', ({ detail }) => errors.push(detail.cause));
  Object.assign(game, { modes: [pits], looks: [look], map: ['..>*......O.', '............', '............'] });
</script>`;

for (const [language, name, words] of [
  ['en', 'Pits', 'You fell in'],
  ['zh-CN', '陷坑', '掉进了坑里'],
]) {
  test(`a mode from outside has its own art, name and crash words: ${language}`, async ({
    page,
    game,
  }) => {
    await embed(page, hostPage(`lang="${language}"`));
    await expect(game.locator('.modes')).toContainText(name);
    expect(await colorAt(game, 10, 0, 1)).toEqual([0x12, 0x34, 0x56, 255]);
    await press(page, 'Space');
    await show(page, 3000);
    await expect(game.locator('.headline')).toHaveText(words);
  });
}

test('its game comes back after a reload, with its best', async ({ page, game }) => {
  await embed(page, hostPage('storage-key="pits"'));
  await eat(game, 1);
  await game.evaluate((element) => element.pause());
  const before = await stateOf(game);
  await page.reload();
  await expect.poll(() => stateOf(game)).toEqual(before);
  expect([before.score, await game.evaluate(({ best }) => best)]).toEqual([7, 7]);
});

for (const [hook, more] of [
  ['afterStep', { rule: 'afterStep(game) { if (game.moves === 3) throw new Error("oops"); }' }],
  ["its look's items.pit", { paint: 'if (game.game.moves > 2) throw new Error("oops");' }],
]) {
  test(`an error in ${hook} pauses the game, and is told once by the mode's name`, async ({
    page,
    game,
  }) => {
    await embed(page, hostPage('', more));
    await press(page, 'Space');
    await show(page, 3000);
    expect((await stateOf(game)).phase).toBe('paused');
    expect(await page.evaluate(() => window.errors)).toEqual([
      `the mode "pits" failed in ${hook}: oops`,
    ]);
    await game.evaluate((element) => element.restart());
    await eat(game, 1);
    expect((await stateOf(game)).score).toBe(7);
  });
}

const failingAt = (move) =>
  hostPage('storage-key="pits"', {
    rule: `afterMove(game) { if (game.moves === ${move}) throw new Error("oops"); }`,
  });

test('after an error the card offers a new game, and a reload keeps the mode on', async ({
  page,
  game,
}) => {
  await embed(page, failingAt(3));
  await press(page, 'Space');
  await show(page, 1000);
  await expect(game.locator('.headline')).toHaveText(/cannot go on/);
  await page.reload();
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: 'paused', moves: 2 });
  await press(page, 'Space');
  await show(page, 1500);
  await game.locator('.go', { hasText: 'Play again' }).click();
  expect(await stateOf(game)).toMatchObject({ phase: 'running', moves: 0 });
  await expect(game.locator('.modes')).toContainText('Pits');
});

test('a saved game that its mode can no longer play is reported, and is kept', async ({
  page,
  game,
}) => {
  await embed(page, failingAt(-1));
  await eat(game, 1);
  await game.evaluate((element) => element.pause());
  await embed(page, failingAt(1));
  await expect.poll(() => page.evaluate(() => window.errors.length)).toBe(1);
  expect(await stateOf(game)).toMatchObject({ phase: 'ready', moves: 0 });
  await expect(game.locator('.modes')).toContainText('Pits');
  await embed(page, failingAt(-1));
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: 'paused', score: 7 });
});

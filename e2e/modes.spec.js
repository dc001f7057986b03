import { modeNames } from '../dist/package/engine.js';
import { readReplay, writeReplay } from '../dist/package/replay.js';
import {
  button,
  eat,
  embed,
  expect,
  keptLevels,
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
import { colorAt, leftovers, pictureOf } from './support/pixels.js';

test.use({ onlyTaps: true });

const panel = '<snake-game style="width:700px;height:560px"></snake-game>';
const tile = (page, name) => page.getByRole('checkbox', { name, exact: true });
const openModes = (page) => page.locator('nav [data-name=modes]').click();
const rulesOf = (game) => game.evaluate(({ record }) => record.rules);
const assign = (game, properties) =>
  game.evaluate(
    (element, properties) => Object.assign(element, properties) && undefined,
    properties,
  );

test('the wall has 24 tiles whose previews move, and they stop when it closes', async ({
  page,
}) => {
  await visit(page);
  await openModes(page);
  await expect(page.getByRole('checkbox')).toHaveCount(24);
  const preview = page.locator('.mode canvas').nth(1);
  const picture = async () => {
    await show(page, 200, 10);
    return preview.evaluate((canvas) => canvas.toDataURL());
  };
  const seen = new Set();
  await expect.poll(async () => seen.add(await picture()).size).toBeGreaterThan(2);
  await press(page, 'Escape');
  await expect(page.locator('.mode')).toHaveCount(0);
  await show(page, 2000, 10);
  expect(await page.evaluate(() => window.waitingFrames())).toBe(0);
});

test('tiles blend, a clash is greyed out, the game names its modes, and each keeps its best', async ({
  page,
  game,
}) => {
  await visit(page);
  await openModes(page);
  await tile(page, 'Maze').click();
  await expect(tile(page, 'Crates')).toBeDisabled();
  await tile(page, 'Darkness').click();
  await page.getByRole('link', { name: 'Play' }).click();
  await expect(game.locator('.modes')).toHaveText('Maze Darkness');
  await expect(game.locator('.mode-hint')).toHaveCount(2);
  await openModes(page);
  await tile(page, 'Maze').click();
  await page.getByRole('link', { name: 'Play' }).click();
  await eat(game, 2);
  await expect(game.locator('.modes')).toHaveText('Darkness');
  await openModes(page);
  await expect(
    page.locator('.mode', { hasText: 'Darkness' }).getByRole('img'),
  ).toHaveAccessibleName('Best 2');
  await tile(page, 'Plain').click();
  await expect(game.locator('.modes')).toHaveCount(0);
});

test('a random blend on a board of one’s own is a link to the same rules', async ({
  page,
  game,
  browser,
}) => {
  await visit(page);
  await openModes(page);
  await page.locator('[data-name=boardAndFood]').click();
  await option(page, 'Board', 'Your own').click();
  await page.getByLabel('Width').fill('31');
  await page.getByLabel('Height').fill('13');
  await option(page, 'Foods at once', '10').click();
  await page.getByRole('switch').click();
  await page.getByLabel('Milliseconds a move').fill('77');
  await button(page, 'Back').click();
  await button(page, 'Surprise me').click();
  expect(await page.getByRole('checkbox', { checked: true }).count()).toBeGreaterThan(1);
  await button(page, 'Share').click();
  const link = (await page.getByRole('textbox').inputValue()).split('\n')[1];
  const friend = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
  await friend.goto(link);
  await friend.locator('snake-game .board').waitFor();
  const rules = await rulesOf(game);
  expect([rules.map[0].length, rules.map.length, rules.foodCount, rules.speed[0].ms]).toEqual([
    31, 13, 10, 77,
  ]);
  expect(await rulesOf(friend.locator('snake-game'))).toEqual(rules);
  await friend.close();
});

test('a link with a bad part says so, and plays the rest', async ({ page, game }) => {
  await visit(page, '?modes=Mines,maze,crates&size=17x15');
  await expect(page.getByRole('alert')).toContainText('Crates cannot be played with Maze');
  await expect(game.locator('.modes')).toHaveText('Maze Mines');
  expect((await stateOf(game)).width).toBe(17);
});

test('the picker tells the truth of Arcade’s edges, and of what a match leaves out', async ({
  page,
  game,
}) => {
  await visit(page, '?preset=arcade&modes=mirror');
  await openModes(page);
  await expect(tile(page, 'No edges')).toBeChecked();
  await tile(page, 'No edges').uncheck();
  expect((await rulesOf(game)).edges).toBe('solid');
  await tile(page, 'No edges').check();
  expect((await rulesOf(game)).edges).toBe('wrap');
  await press(page, 'Escape');

  const leftOut = 'left out of this match: Mirror.';
  await openMenu(page, 'Versus');
  await expect(page.getByRole('dialog')).toContainText(leftOut);
  await page.getByRole('link', { name: 'Play' }).click();
  await expect(page.locator('footer')).toContainText(leftOut);
  await openMenu(page, 'Modes');
  await expect(tile(page, 'Closing in')).toBeChecked();
  await expect(tile(page, 'Time attack')).toBeDisabled();
  await expect(tile(page, 'Mirror')).toHaveAccessibleDescription(/not in a match/);
  await tile(page, 'Mirror').uncheck();
  await expect(page.locator('footer')).not.toContainText(leftOut);
});

const manyModes = { mines: true, warp: true, shields: true, hunger: true, flip: true };

test('in a small element, keys open and scroll the rules of many modes, and start nothing', async ({
  page,
  game,
}) => {
  await embed(page, '<snake-game style="width:320px;height:180px"></snake-game>');
  await assign(game, { options: manyModes });
  const sheet = game.getByRole('dialog', { name: 'Rules' });
  await button(page, 'Rules').focus();
  await press(page, 'Space', 'ArrowDown', 'End');
  await expect(sheet.getByRole('definition')).toHaveCount(5);
  await expect(sheet.getByText('your tail becomes your head')).toBeInViewport({ ratio: 0.9 });
  await press(page, 'Escape');
  await expect(sheet).toBeHidden();
  expect((await stateOf(game)).phase).toBe('ready');
  await press(page, 'Space');
  expect((await stateOf(game)).phase).toBe('running');
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a tap on a chip, a hint or the rules reads them, and starts nothing', async ({
    page,
    game,
  }) => {
    await visit(page, '?modes=mines,timeAttack');
    const sheet = game.getByRole('dialog');
    await game.locator('.modes').tap();
    await expect(sheet.getByRole('term')).toHaveText(['Mines', 'Time attack']);
    await button(page, 'Close the rules').tap();
    await game.locator('.mode-hint').first().tap();
    await sheet.getByRole('definition').first().tap();
    await expect(sheet).toBeVisible();
    await sheet.tap({ position: { x: 2, y: 2 } });
    await expect(sheet).toBeHidden();
    expect((await stateOf(game)).phase).toBe('ready');
  });
});

test('spikes and a crate’s mark are pale on a dark board', async ({ page, game }) => {
  await embed(page, `<html style="color-scheme:dark">${panel}`);
  const foodScript = [{ x: 6, y: 1 }];
  await assign(game, { options: { width: 9, height: 9, foodScript, shields: true, seed: 1 } });
  const redAt = async (x, y, layer) => (await colorAt(game, x, y, layer))[0];
  await expect.poll(() => redAt(3, 0, 0)).toBeLessThan(60);
  const [side] = await game.evaluate(({ game }) => game.food[0].shields);
  const [x, y] = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[side];
  expect(await redAt(6 + x * 0.7, 1 + y * 0.7)).toBeGreaterThan(220);
  await assign(game, {
    options: { map: ['...>.....', '.........', '.........', '..C..T...', '.........'] },
  });
  await expect.poll(() => redAt(5, 3)).toBeGreaterThan(220);
});

const looks = ['standard', 'garden', 'arcade', 'classic', 'pocket', 'dash'];
for (const [part, theme] of looks.entries()) {
  test(`in ${theme}, modes leave nothing behind on the canvas`, async ({ page, game }) => {
    await embed(page, panel);
    for (const name of modeNames.filter((_, index) => index % looks.length === part)) {
      const options = { width: 11, height: 9, seed: 3, foodCount: 2, speed: 100, [name]: true };
      await assign(game, { theme, options, seats: 'hard' });
      await expect.poll(async () => (await stateOf(game)).phase).toBe('running');
      for (let round = 0; round < 4; round++) {
        await show(page, 1130, 30);
        expect(await leftovers(game), name).toBe(0);
      }
    }
  });
}

test('darkness hides what is far from the head and the food, and lifts at the end', async ({
  page,
  game,
}) => {
  await embed(page, panel);
  await assign(game, { options: { darkness: true, foodScript: [{ x: 18, y: 2 }] } });
  const darkAt = async (x, y) => (await colorAt(game, x, y))[3] > 200;
  expect([await darkAt(18, 18), await darkAt(7, 11), await darkAt(18, 2.7)]).toEqual([
    true,
    false,
    false,
  ]);
  await game.evaluate((element) => element.start());
  await show(page, 3000, 20);
  expect(await darkAt(2, 18)).toBe(false);
});

test('a golden food of a page’s own has its painter, and a server works out the same score', async ({
  page,
  game,
}) => {
  await embed(page, panel);
  const foodKinds = [{ name: 'gold', points: 5, growth: -2 }];
  await assign(game, { options: { map: ['.....>.*.', '*........'], startLength: 6, foodKinds } });
  const plain = await pictureOf(game);
  await game.evaluate((element) => {
    const gold = (pen) => Object.assign(pen, { fillStyle: 'gold' }).fillRect(-0.4, -0.4, 0.8, 0.8);
    element.theme = { foods: { gold } };
  });
  await expect.poll(() => pictureOf(game)).not.toBe(plain);
  expect(await colorAt(game, 7, 0)).toEqual([255, 215, 0, 255]);
  await game.evaluate((element) => element.start());
  await show(page, 2000, 20);
  expect(await stateOf(game)).toMatchObject({ phase: 'over', score: 5, length: 4 });
  const replay = readReplay(writeReplay(await game.evaluate(({ record }) => record)));
  expect(replay.game.snakes[0].score).toBe(5);
});

test('the editor places pieces and offers the modes, and the level plays with both', async ({
  page,
  game,
}) => {
  await page.goto('/dist/site/#editor');
  const place = async (tool, ...cells) => {
    await button(page, tool).click();
    for (const cell of cells) await paint(page, cell);
  };
  await place('Crate', 30);
  await expect(page.getByText('Row 3, column 3: This crate needs a mark')).toBeVisible();
  await place('Mark', 33);
  await place('Key', 0);
  await place('Lock', 5);
  await place('Mine', 8);
  await place('Arrow', 7 * 14 + 4, 7 * 14 + 4);
  await button(page, 'Hunger').click();
  await button(page, 'Keep').click();
  await expect
    .poll(async () => (await keptLevels(page))[0])
    .toMatchObject({
      hunger: true,
      map: expect.arrayContaining(['K....L..M.....', '..C..T........']),
    });
  await button(page, 'Try it').click();
  await expect(game.locator('.modes')).toHaveText('Locks Crates Mines Arrows Hunger');
  await press(page, 'Space');
  await show(page, 400);
  expect((await stateOf(game)).heading).toBe('down');
});

test('a refused number changes nothing, and says why in place of playing', async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await visit(page);
  await openModes(page);
  await page.locator('[data-name=boardAndFood]').click();
  await option(page, 'Board', 'Your own').click();
  await page.getByRole('switch').click();
  const before = await rulesOf(game);
  for (const [name, typed] of [
    ['Width', '250'],
    ['Milliseconds a move', '3000'],
  ]) {
    await page.getByLabel(name).click({ clickCount: 3 });
    await page.keyboard.type(typed);
    await expect(page.getByLabel(name)).toHaveValue(typed);
    expect(await rulesOf(game)).toEqual(before);
  }
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('button', { name: 'Play' })).toBeDisabled();
  // A click fails on what is covered.
  await dialog.getByText('must be a whole number from 20 to 2000').click();
  await page.getByRole('switch').click();
  await dialog.getByText('Width must be a whole number from 8 to 200.').click();
  await page.reload();
  expect((await rulesOf(game)).map).toEqual(before.map);
});

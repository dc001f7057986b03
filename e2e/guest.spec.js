// The element as a guest: it stays in its box, and takes only the input that is meant for it.
import { embed, expect, phone, press, show, stateOf, stroke, test } from './support/fixtures.js';

const card = '<h4>A</h4><snake-game></snake-game><p>Score</p>';
const two = (style) => `<div class="box" style="${style}">${card}</div>`.repeat(2);
const layouts = {
  block: `<div class="box">${card}</div>`,
  grid: `<div style="display:grid;grid-template-columns:1fr 1fr">${two('')}</div>`,
  'a flex row': `<div style="display:flex">${two('flex:1')}</div>`,
  'a flex column with a height': `<div class="box" style="display:flex;flex-direction:column;height:400px">${card}</div>`,
  'a centred wrapper': `<div style="display:grid;place-items:center"><div class="box">${card}</div></div>`,
  'an inline block': `<div class="box" style="display:inline-block">${card}</div>`,
  'a table': `<table><tr><td class="box">${card}<td>Notes</table>`,
  'a dialog': `<dialog open class="box" style="position:static">${card}</dialog>`,
  'a scrolling box': `<div style="height:300px;overflow:auto"><div class="box">${card}</div></div>`,
  'a box with a height': '<div class="box" style="height:300px"><snake-game></snake-game></div>',
};

for (const [name, body] of Object.entries(layouts)) {
  test(`in ${name} the game has a size to play at, and covers nothing`, async ({ page, game }) => {
    await embed(page, `${body}<input>`);
    await game.locator('.board').waitFor();
    const [box, own, board] = await Promise.all(
      [page.locator('.box').first(), game, game.locator('.board')].map((one) => one.boundingBox()),
    );
    const overhang = (inner, outer) =>
      Math.max(
        outer.x - inner.x,
        outer.y - inner.y,
        inner.x + inner.width - outer.x - outer.width,
        inner.y + inner.height - outer.y - outer.height,
      );
    expect(Math.min(board.width, board.height)).toBeGreaterThan(110);
    expect(own.height).toBeLessThanOrEqual(page.viewportSize().height);
    expect(Math.max(overhang(own, box), overhang(board, own))).toBeLessThan(1);
    for (const neighbour of await page.locator('.box > p, body > input').all()) {
      await neighbour.click({ timeout: 2000 });
    }
  });
}

test('scrolled away, the game pauses and the keys scroll again', async ({ page, game }) => {
  await embed(
    page,
    '<div style="height:400px"><snake-game></snake-game></div><p style="height:900vh">',
  );
  await game.locator('.go').click();
  await page.mouse.wheel(0, 900);
  await expect.poll(async () => (await stateOf(game)).phase).toBe('paused');
  await press(page, 'Space', 'ArrowDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(1000);
  expect((await stateOf(game)).phase).toBe('paused');
});

for (const [name, html] of [
  ['covers', '<div style="position:fixed;inset:0"></div>'],
  ['fades out', '<style>body { opacity: 0 }</style>'],
])
  test(`a game that the page ${name} pauses`, async ({ page, game }) => {
    await embed(page, '<snake-game preset="arcade"></snake-game>');
    await game.locator('.go').click();
    await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), html);
    await expect(async () => {
      await show(page, 200);
      expect((await stateOf(game)).phase).toBe('paused');
    }).toPass();
  });

test('a game can be focused, started and read in the task that adds it', async ({ page }) => {
  await embed(page, '');
  const state = await page.evaluate(async () => {
    await customElements.whenDefined('snake-game');
    const element = document.body.appendChild(document.createElement('snake-game'));
    element.focus();
    element.start();
    return [document.activeElement === element, element.phase];
  });
  expect(state).toEqual([true, 'running']);
});

test('a page that restarts on the last move still hears of the end', async ({ page, game }) => {
  await embed(page, '<snake-game map="..>. *..."></snake-game>');
  const heard = await game.evaluate(async (element) => {
    const types = [];
    element.addEventListener('snake-move', () => element.phase === 'over' && element.restart());
    element.addEventListener('snake-over', ({ type }) => types.push(type));
    element.start();
    await window.show(2000);
    return types;
  });
  expect(heard).toEqual(['snake-over']);
});

test.describe(() => {
  test.use(phone);

  test('a finger scrolls past a game that a bot plays', async ({ page, game }) => {
    await embed(page, '<snake-game autopilot></snake-game><p style="height:300vh">');
    await expect.poll(async () => (await stateOf(game)).phase).toBe('running');
    await page.screenshot();
    await stroke(page, [
      [200, 330],
      [200, 200],
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(40);
  });
});

test('the hint to press a key shows only while a key would do something', async ({
  page,
  game,
}) => {
  await embed(page, '<snake-game></snake-game>');
  await expect(game.locator('.go')).toBeVisible();
  await expect(game.locator('.by-key')).toBeHidden();
  await press(page, 'Tab');
  await expect(game.locator('.by-key')).toBeVisible();
});

test('a wide picture as food keeps its shape', async ({ page, game }) => {
  await embed(page, '<snake-game map="..>.. ..*.. ....."></snake-game>');
  await game.evaluate((element) => {
    const food = Object.assign(document.createElement('canvas'), { width: 200, height: 100 });
    Object.assign(food.getContext('2d'), { fillStyle: '#00f' }).fillRect(0, 0, 200, 100);
    element.theme = { images: { food } };
  });
  const shapeOfBlue = (canvas) => {
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const [columns, rows] = [new Set(), new Set()];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (data[pixel * 4] > 0 || data[pixel * 4 + 2] < 255) continue;
      columns.add(pixel % width);
      rows.add(Math.floor(pixel / width));
    }
    return columns.size / rows.size;
  };
  await expect
    .poll(() => game.locator('.board canvas').last().evaluate(shapeOfBlue))
    .toBeCloseTo(2, 1);
});

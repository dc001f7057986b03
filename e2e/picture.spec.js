import {
  eat,
  embed,
  expect,
  phone,
  press,
  setOptions,
  show,
  stateOf,
  test,
  visit,
} from './support/fixtures.js';
import { colorAt, leftovers, pictureOf, piecesOf } from './support/pixels.js';

const panel = '<snake-game autofocus style="width:700px;height:560px"></snake-game>';
const isPainted = async (game, x, y) => (await colorAt(game, x, y))[3] > 200;

test('the snake glides: every frame of a move is a new picture', async ({ page, game }) => {
  await embed(page, panel);
  await setOptions(game, { speed: 500, foodScript: [{ x: 0, y: 0 }] });
  await press(page, 'Space');
  await show(page, 100);
  expect(await isPainted(game, 6.2, 10)).toBe(false);
  await show(page, 350);
  expect([await isPainted(game, 6.2, 10), (await stateOf(game)).moves]).toEqual([true, 1]);
});

test('the head turns towards a key in the very next frame', async ({ page, game }) => {
  const beside = [];
  for (const keys of [[], ['ArrowDown']]) {
    await embed(page, panel);
    await setOptions(game, { speed: 5000, foodScript: [{ x: 19, y: 10 }] });
    await press(page, 'Space');
    await show(page, 100);
    await press(page, ...keys);
    await show(page, 0);
    beside.push(await isPainted(game, 5, 10.62));
  }
  expect(beside).toEqual([false, true]);
});

for (const [name, options, leaving, arriving] of [
  ['a wrapping edge', { map: ['......', '.....>', '...*..'], edges: 'wrap' }, [5.3, 1], [-0.3, 1]],
  ['a portal', { map: ['..>1..', '*.....', '...1..'] }, [2.2, 0], [3.85, 2]],
]) {
  test(`the head is on both sides of ${name} while it crosses`, async ({ page, game }) => {
    await embed(page, panel);
    await setOptions(game, { ...options, startLength: 1, speed: 600 });
    await press(page, 'Space');
    await show(page, 330);
    expect([await isPainted(game, ...leaving), await isPainted(game, ...arriving)]).toEqual([
      true,
      true,
    ]);
  });
}

for (const theme of ['standard', 'classic', 'arcade', 'garden', 'pocket', 'dash']) {
  test(`${theme}: repainting only what moved gives the whole picture`, async ({ page, game }) => {
    await embed(page, panel.replace('autofocus', `theme="${theme}"`));
    const map = [
      '...>.......',
      '...........',
      '..1...##...',
      '...........',
      '.......1...',
      '...........',
      '...........',
      '...........',
      '...........',
    ];
    await setOptions(game, { map, edges: 'wrap', foodCount: 3, seed: 3 });
    await page.waitForLoadState('networkidle');
    for (let round = 0; round < 12; round++) {
      await eat(game, 2);
      await show(page, (round % 4) * 17);
      expect(await leftovers(game)).toBe(0);
    }
  });
}

test('a pause marks the head and keeps the card off it, and resuming waits', async ({
  page,
  game,
}) => {
  await embed(page, panel);
  await setOptions(game, { speed: 100, foodScript: [{ x: 0, y: 19 }] });
  await press(page, 'ArrowUp');
  await show(page, 495);
  expect(await isPainted(game, 6.1, 5.15)).toBe(false);
  await press(page, 'Space');
  await show(page, 0);
  expect(await isPainted(game, 6.1, 5.15)).toBe(true);
  const [card, board] = await Promise.all(
    ['.card', '.board'].map((part) => game.locator(part).boundingBox()),
  );
  expect(card.y).toBeGreaterThan(board.y + board.height / 2);
  await press(page, 'Space');
  await show(page, 600);
  expect(await stateOf(game)).toMatchObject({ phase: 'running', moves: 5 });
});

for (const [map, keys, message, star] of [
  [['..>', '*..', '...'], ['Space'], 'You hit the edge', [2.5, 0]],
  [['..>#', '*...', '....'], ['Space'], 'You hit a wall', [2.5, 0]],
  [
    ['....>', '*....', '.....'],
    ['ArrowDown', 'ArrowLeft', 'ArrowUp'],
    'You ran into yourself',
    [3, 0.5],
  ],
]) {
  test(`a crash shows where and why: ${message}`, async ({ page, game }) => {
    await embed(page, panel);
    await setOptions(game, { map, startLength: map[0].indexOf('>') + 1 });
    await press(page, ...keys);
    await show(page, 1200);
    await expect(game.locator('.headline')).toHaveText(message);
    expect(await colorAt(game, ...star)).toEqual([255, 224, 102, 255]);
  });
}

test('filling the board is a win', async ({ page, game }) => {
  await embed(page, panel);
  await setOptions(game, { map: ['..>.', '####'] });
  await press(page, 'Space');
  await show(page, 2500);
  await expect(game.locator('.headline')).toHaveText('You win!');
  expect(await colorAt(game, 2, 0.25)).toEqual([245, 185, 30, 255]);
});

test('the board fits, is sharp and plays on through resizes and zoom', async ({ page, game }) => {
  await visit(page, '?seed=3');
  await eat(game, 2);
  const { moves } = await stateOf(game);
  const devtools = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor] of [
    [300, 400, 1],
    [390, 844, 3],
    [844, 390, 3],
    [1024, 640, 1.25],
    [320, 568, 2],
  ]) {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    const measure = () =>
      piecesOf(game).evaluate((canvas) => {
        const box = canvas.getBoundingClientRect();
        return {
          fits:
            box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight,
          large: box.width > 0.66 * Math.min(innerWidth, innerHeight),
          sharp: Math.abs(box.width * devicePixelRatio - canvas.width) < 0.1,
        };
      });
    await expect.poll(measure).toEqual({ fits: true, large: true, sharp: true });
  }
  expect(await stateOf(game)).toMatchObject({ phase: 'running', moves, score: 2 });
});

test.describe('on a phone', () => {
  test.use({ ...phone, deviceScaleFactor: 3 });

  test('a board with more cells than pixels still fits and moves', async ({ page, game }) => {
    await embed(page, '<snake-game follow="none" style="width:300px;height:300px"></snake-game>');
    await setOptions(game, { width: 1000, height: 1000 });
    const before = await pictureOf(game);
    await game.evaluate((element) => element.start());
    await show(page, 500);
    expect((await piecesOf(game).boundingBox()).width).toBeLessThan(300);
    expect(await pictureOf(game)).not.toBe(before);
  });
});

test('a canvas that the browser emptied to save memory is painted again', async ({
  page,
  game,
}) => {
  await embed(page, panel);
  const before = await colorAt(game, 1, 1, 0);
  await game
    .locator('.board canvas')
    .first()
    .evaluate((canvas) => {
      canvas.getContext('2d').reset();
      canvas.dispatchEvent(new Event('contextrestored'));
    });
  expect([before[3], await colorAt(game, 1, 1, 0)]).toEqual([255, before]);
});

test('a new game shows nothing of the last: not its snake, its grown walls or its map', async ({
  page,
  game,
}) => {
  const canvases = () =>
    game.locator('canvas').evaluateAll((all) => all.map((one) => one.toDataURL()));
  await embed(page, panel.replace('autofocus', 'theme="garden"'));
  await expect(game.locator('.backdrop')).toBeVisible();
  const boards = new Set();
  for (const options of [{}, { growingWalls: true }, { walled: true }]) {
    await setOptions(game, { ...options, seed: 7 });
    const fresh = await canvases();
    await eat(game, 3);
    await game.evaluate((element) => element.restart());
    await page.evaluate(() => window.settle());
    expect((await canvases()).map((picture, index) => picture === fresh[index])).toEqual([
      true,
      true,
      true,
    ]);
    boards.add(fresh[1]);
  }
  expect(boards.size).toBe(3);
});

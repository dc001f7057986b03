// The arena alone and online, and the camera on any large board.
import { readReplay } from '../dist/package/replay.js';
import { delayingProxy } from '../scripts/online.js';
import {
  button,
  embed,
  expect,
  openMenu,
  phone,
  press,
  setOptions,
  show,
  stateOf,
  storedEntries,
  stroke,
  visit,
} from './support/fixtures.js';
import { eventually, guest, test } from './support/online.js';
import { cramped, violationsOn } from './support/screens.js';

const ranking = (page) => page.getByRole('list', { name: 'Ranking' });
const ownSnake = (game) =>
  game.evaluate(({ game, remote }) => {
    const { distance, length, dashMoves, score } = game.snakes[remote?.people[0] ?? 0];
    return { distance, length, dashMoves, score };
  });

/** Steers towards food, with few pictures and a small window, until the round has ended or lasted so long. */
const play = (game, untilMs = Infinity) =>
  game.evaluate(async (element, untilMs) => {
    while (element.phase === 'running' && element.game.elapsedMs < untilMs) {
      const way = window.hunt(element.game);
      if (way) element.turn(way);
      await window.show(0, 1000 / 140);
    }
  }, untilMs);

/** Lets the countdown run, and the bots load, up to the first move. */
const setOff = (game) =>
  game.evaluate(async ({ game }) => {
    while (game.moves === 0)
      await window.show(0, 10).then(() => new Promise((resolve) => setTimeout(resolve)));
  });

async function enter(page) {
  await visit(page);
  await page.locator('nav [data-name=arena]').click();
  await ranking(page).waitFor();
}

/** The share of the camera's view that has this colour, within so many cells of a place given in shares of its size. */
const colorShare = (game, [red, green, blue], [x, y], reach) =>
  game.locator('canvas.view').evaluate(
    (canvas, [color, x, y, reach]) => {
      const side = Math.round((2 * reach * Math.min(canvas.width, canvas.height)) / 22);
      const { data } = canvas
        .getContext('2d')
        .getImageData(x * canvas.width - side / 2, y * canvas.height - side / 2, side, side);
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        if (color.every((part, index) => Math.abs(part - data[at + index]) < 25)) count++;
      return count / side ** 2;
    },
    [[red, green, blue], x, y, reach],
  );

const GREEN = [0x19, 0xbf, 0x6b];

test('nothing of it loads with the first screen, and one click starts it among bots that say so', async ({
  page,
  game,
}) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url().split('/').at(-1)));
  const ofArena = () => loaded.filter((name) => /^(arena|crowd)/.test(name));
  await visit(page);
  await page.waitForLoadState('networkidle');
  expect(ofArena()).toEqual([]);
  await page.locator('nav [data-name=arena]').click();
  await expect(ranking(page).getByRole('listitem')).toHaveText([/You/, ...Array(9).fill(/Bot /)]);
  await expect.poll(() => ofArena().join()).toMatch(/arena-art/);
  expect((await stateOf(game)).phase).toBe('running');
});

test('Space dashes and P pauses, and after a reload the same round goes on', async ({
  page,
  game,
}) => {
  await enter(page);
  await setOff(game);
  await press(page, 'Space');
  await show(page, 150);
  expect((await ownSnake(game)).dashMoves).toBeGreaterThan(0);
  await press(page, 'p');
  const record = await game.evaluate(({ record }) => record);
  expect(record.actions).toContainEqual({ move: expect.any(Number), player: 0, action: 'boost' });
  await page.reload();
  await button(page, 'Resume').waitFor();
  expect(await game.evaluate(({ record }) => record)).toEqual(record);
});

test('step by step, a dash is made with the next step', async ({ page, game }) => {
  await embed(page, '<snake-game autofocus stepwise></snake-game>');
  await setOptions(game, { arena: true, players: 4, seed: 1 });
  await ranking(page).waitFor();
  await press(page, 'Space', 'Space', 'ArrowRight');
  await expect
    .poll(() => show(page, 200).then(() => ownSnake(game)))
    .toMatchObject({ distance: 2 });
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a swipe steers, the button dashes, and the head stays in the middle', async ({
    page,
    game,
  }) => {
    await enter(page);
    await setOff(game);
    await stroke(page, [
      [200, 600],
      [200, 660],
    ]);
    await button(page, 'Dash').tap();
    await show(page, 150);
    expect(await game.evaluate(({ game }) => game.snakes[0].facing)).toBe('down');
    expect((await ownSnake(game)).dashMoves).toBeGreaterThan(0);
    await show(page, 1500);
    expect(await colorShare(game, [0x26, 0x21, 0x38], [0.5, 0.5], 3.5)).toBeGreaterThan(0.005);
  });

  test('no ranking lies over the card of a pause, above the head or below', async ({
    page,
    game,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await enter(page);
    await setOff(game);
    const places = new Set();
    for (const direction of ['up', 'right', 'down']) {
      await game.evaluate((element, direction) => element.turn(direction), direction);
      await show(page, 450);
      await game.evaluate((element) => element.pause());
      const card = await game.locator('.band .card').boundingBox();
      const list = await game.locator('.ranking').boundingBox();
      places.add(card.y < 568 / 3);
      expect(list ? list.y + list.height : 0).toBeLessThanOrEqual(card.y);
      await game.evaluate((element) => element.start());
      await show(page, 2100);
    }
    expect(places.size).toBe(2);
  });

  test('a large board gets a camera with cells that can be played, and a small one none', async ({
    page,
    game,
  }) => {
    await embed(page, '<snake-game autofocus></snake-game>');
    for (const [side, edges] of [
      [60, 'solid'],
      [1000, 'solid'],
      [60, 'wrap'],
    ]) {
      const starts = [{ x: side - 20, y: 30, heading: 'right' }];
      await setOptions(game, {
        width: side,
        height: side,
        edges,
        starts,
        startLength: 8,
        seed: 1,
        speed: 100,
      });
      await game.evaluate((element) => element.start());
      await show(page, edges === 'wrap' ? 2300 : 1000);
      // At 6 pixels a cell it would fill a seventh of this.
      expect(await colorShare(game, GREEN, [0.4, 0.5], 3), `${side} ${edges}`).toBeGreaterThan(
        0.03,
      );
    }
    await game.evaluate((element) => element.setAttribute('follow', 'none'));
    await expect(game.locator('canvas.view')).toHaveCount(0);
    await game.evaluate((element) => element.removeAttribute('follow'));
    await expect(game.locator('canvas.view')).toHaveCount(1);
    await setOptions(game, { width: 26, height: 26 });
    await expect(game.locator('canvas.view')).toHaveCount(0);
  });
});

test.describe('a whole round', () => {
  test.use({ viewport: { width: 640, height: 300 } });

  test('ends in its story and a best, outlasts a late dash, and leaves a replay that follows any snake', async ({
    page,
    game,
  }) => {
    test.slow();
    await visit(page, '#arena');
    await ranking(page).waitFor();
    await game.evaluate((element) => element.start());
    await setOff(game);
    await play(game, 30_000);
    expect(await storedEntries(page, 'best')).toEqual([]);
    await play(game);
    for (let tap = 0; tap < 6; tap++) await page.keyboard.press('Space', { delay: 250 });
    const { phase, score } = await stateOf(game);
    expect(phase).toBe('over');
    await expect(game.locator('.headline')).toHaveText(/^(Place \d+ of 32|You win!)$/);
    await expect(page.locator('.arena-story')).toContainText(/\d+ knockouts?, \d+ crash/);
    expect(await storedEntries(page, 'best')).toMatchObject([{ score }]);
    await expect(page.locator('[data-name=watch]')).toBeInViewport({ ratio: 1 });
    // Food without end earns nothing of the plain game's.
    await expect.poll(() => storedEntries(page, 'activity')).toHaveLength(1);
    expect((await storedEntries(page, 'award')).map(({ id }) => id)).not.toContain('snack');

    await page.setViewportSize({ width: 900, height: 700 });
    await page.locator('[data-name=share]').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: /file/i }).click(),
    ]);
    const file = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    expect(readReplay(file).game.snakes[0].score).toBe(score);
    await page.goto((await page.locator('textarea').inputValue()).split('\n').at(-1));
    await page.getByLabel('Follow').selectOption('8');
    await expect(ranking(page).locator('.own')).toContainText('Bot Hunter B');
    await expect(page.locator('.tools .hint')).toContainText('Arena · Bot Hunter B: place');
    await expect(game.locator('canvas.view')).toHaveCount(1);
    await page.getByLabel('Follow').selectOption('none');
    await expect(game.locator('canvas.view')).toHaveCount(0);

    await openMenu(page, 'Scores');
    await page.getByTitle('Arena').click();
    await expect(page.getByRole('dialog')).toContainText(/Place \d+ of 32/);
  });
});

test('a party: a screen that takes no seat, and a phone that drops in through a slow link', async ({
  online,
  device,
}) => {
  const screen = await device(`${online.url}#room=party`, {
    viewport: { width: 1024, height: 768 },
  });
  await screen.getByRole('button', { name: 'Show on a big screen' }).click();
  await screen.waitForURL(/#room=[A-Z2-9]{8}&screen$/);
  const code = /=(\w{8})/.exec(screen.url())[1];
  // No phone can reach this address, so there is nothing to scan.
  await expect(screen.locator('aside h2')).toHaveText('Invite friends');
  const first = await guest(online.url, code, { profile: { name: 'Bo', skin: '' } });
  first.send({ type: 'ready', isReady: true });
  await eventually(() => first.all('move').length).toBeGreaterThan(10);

  const link = await delayingProxy(online.url, 150, 30);
  const ann = await device(`${link.url}#room=${code}`, {
    ...phone,
    viewport: { width: 320, height: 568 },
  });
  await ann.getByLabel('Your name').fill('Ann');
  await ann.getByRole('button', { name: 'Play', exact: true }).tap();
  const game = ann.locator('snake-game');
  await expect(ranking(ann)).toContainText('Bo');
  // However far down they are, both are on the screen's ranking.
  await expect(ranking(screen).locator('.person')).toHaveText([/Ann|Bo/, /Ann|Bo/]);
  await expect(ranking(screen)).toContainText('Ann');
  const [{ changes }] = first.all('seats');
  const [[player]] = changes;
  await eventually(() => ownSnake(game).then(({ length }) => length)).toBeGreaterThan(4);
  await button(ann, 'Dash').tap();
  await eventually(() => first.all('move').flatMap(({ actions = [] }) => actions)).toContainEqual([
    player,
    'boost',
  ]);

  await screen.reload();
  await expect(ranking(screen)).toContainText('Ann');
  const cutOff = await ranking(screen)
    .locator('bdi')
    .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length);
  expect([cutOff, await screen.evaluate(cramped), await violationsOn(screen)]).toEqual([0, [], []]);
  expect(first.last('round').seats.filter((seat) => seat.id).length).toBe(1);

  await ann.getByRole('button', { name: 'Leave the round' }).tap();
  await eventually(() => first.last('seats').changes).toEqual([[player, { bot: 'crowd' }]]);
  await expect(ranking(screen)).not.toContainText('Ann');
  await expect(screen.locator('aside')).toContainText('2 people here');
  await ann.close();
  await expect(screen.locator('aside')).toContainText('1 person here');
  link.close();
});

test('with thirty in a party the host’s controls stay in sight, and a locked room’s screen says so', async ({
  online,
  device,
}) => {
  const host = await device(`${online.url}#room=party`, { viewport: { width: 1366, height: 768 } });
  await host.waitForURL(/#room=[A-Z2-9]{8}$/);
  for (let count = 1; count < 30; count++) await guest(online.url, host.url().slice(-8));
  await expect(host.locator('.members li:not(.bots)')).toHaveCount(30);
  const lock = host.getByRole('switch', { name: 'Let nobody new in' });
  expect((await lock.boundingBox()).y).toBeLessThan(
    (await host.locator('.ready-bar').boundingBox()).y,
  );
  await lock.click();
  await host.getByRole('button', { name: 'Show on a big screen' }).click();
  await expect(host.locator('aside h2')).toContainText('locked');
});

test('a quick match drops a stranger into the arena that is on', async ({ online, device }) => {
  const first = await guest(online.url, 'arena');
  await eventually(() => first.all('move').length).toBeGreaterThan(3);
  const page = await device(online.url);
  await page.locator('[data-name=online]').click();
  await page.getByRole('link', { name: 'Arena with people' }).click();
  await expect(ranking(page).locator('.own')).toContainText('You');
  expect(page.url()).toContain(first.code);
  await eventually(() => first.all('seats').length).toBe(1);
});

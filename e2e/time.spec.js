import fc from 'fast-check';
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

test('the screen’s frames drive the game', async ({ page, game }) => {
  await embed(page, '<snake-game autofocus></snake-game>');
  await setOptions(game, { edges: 'wrap', speed: 100 });
  await press(page, 'Space');
  await show(page, 3070, 144);
  expect((await stateOf(game)).moves).toBe(31);
});

const distractions = {
  'a hidden tab': (page) =>
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  'another window': (page) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'a click beside the game': (page) => page.locator('input').click(),
  'scrolling away': (page) => page.evaluate(() => scrollTo(0, 2000)),
  'a long frame': (page) => show(page, 3000, 1 / 3),
};
for (const [name, distract] of Object.entries(distractions)) {
  test(`${name} pauses the game`, async ({ page, game }) => {
    await embed(
      page,
      '<input><snake-game autofocus style="height:400px"></snake-game><p style="height:400vh">',
    );
    await press(page, 'Space');
    await show(page, 50);
    await distract(page);
    await expect.poll(() => stateOf(game)).toMatchObject({ phase: 'paused', moves: 1 });
  });
}

test('a game that is ready, paused or over asks for no frames and sets no timers', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.timers = new Set();
    // A timer of the start may run out, and so may one with no delay: a loop of those would still
    // always have one waiting. Any other waits for ever, and so is counted.
    const later = setTimeout;
    window.setInterval = (callback) => window.timers.add(callback) && callback;
    window.setTimeout = (callback, ms = 0) => {
      // The one exception wakes the page at midnight, for the next daily.
      if (ms > 0 && Math.abs(Date.now() + ms - new Date().setHours(24, 0, 0, 0)) < 1000) return;
      if (!window.hasStarted || ms === 0) later(() => window.timers.delete(callback) && callback());
      return window.timers.add(callback) && callback;
    };
    window.clearTimeout = window.clearInterval = (callback) => window.timers.delete(callback);
  });
  await visit(page);
  const idle = async () => {
    // A module that loads late may ask for one more picture. A loop would never come to rest.
    const waiting = () => page.evaluate(() => [window.waitingFrames(), window.timers.size]);
    await expect.poll(async () => (await show(page, 2500)) ?? waiting()).toEqual([0, 0]);
  };
  await idle();
  await page.evaluate(() => (window.hasStarted = true));
  await press(page, 'ArrowUp');
  await show(page, 300);
  await press(page, 'Space');
  await idle();
  await press(page, 'Space');
  await show(page, 3000);
  await idle();
});

test('any keys, clicks and calls in any phase leave a game that can be played', async ({
  page,
  game,
}) => {
  // Seeded too: food just above the head would set off a listener that restarts the last check's game.
  await embed(page, '<snake-game autofocus seed="7"></snake-game>');
  const keys = ['ArrowUp', 'ArrowLeft', 'KeyS', 'KeyD', 'Space', 'KeyR', 'Shift', 'Enter', 'Tab'];
  const call = (code) => () =>
    game.evaluate((element, code) => Function('element', code)(element), code);
  const calls = [
    'start()',
    'pause()',
    'restart()',
    'turn("up")',
    'preset = "dash"',
    'preset = "pocket"',
    'before(element)',
  ];
  const action = fc.oneof(
    fc.constantFrom(...keys).map((key) => () => press(page, key)),
    fc.constantFrom(...calls).map((code) => call(`element.${code}`)),
    fc
      .constantFrom('eat', 'pause', 'over')
      .map((type) =>
        call(`element.addEventListener('snake-${type}', () => element.restart(), { once: true })`),
      ),
    fc.nat(1500).map((ms) => () => show(page, ms, 20)),
    fc.nat(700).map((y) => () => page.mouse.click(640, y)),
  );
  for (const actions of fc.sample(fc.array(action, { minLength: 25, maxLength: 25 }), {
    seed: 1,
    numRuns: 10,
  })) {
    for (const act of actions) await act();
    await game.evaluate((element) => [element.restart(), element.focus()]);
    await press(page, 'ArrowUp');
    await show(page, 0);
    expect(await stateOf(game)).toMatchObject({ phase: 'running', moves: 1, heading: 'up' });
  }
});

test.describe('in real time', () => {
  test.use({ realTime: true });

  test('four hard bots at the greatest pace leave the page its frames', async ({ page, game }) => {
    await embed(page, '<snake-game seats="hard hard hard hard" pace="5000"></snake-game>');
    await setOptions(game, { width: 100, height: 100, seed: 1 });
    const movesAFrame = await game.evaluate(
      (element) =>
        new Promise((resolve) =>
          element.addEventListener(
            'snake-move',
            ({ detail }) => detail.moves > 1 && resolve(detail.moves),
          ),
        ),
    );
    // The pace alone would ask for about 600 in each frame.
    expect(movesAFrame).toBeLessThan(300);
  });

  test('a game runs by itself to its end', async ({ page, game }) => {
    await visit(page, '?preset=garden');
    await press(page, 'ArrowUp');
    await expect(game.locator('.headline')).toHaveText('You hit the edge');
  });
});

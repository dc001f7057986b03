import { eat, expect, openMenu, press, show, stateOf, test, visit } from './support/fixtures.js';

/** In the page: notes each note, each vibration, and the wake locks held. */
function spyOnDevices() {
  window.spy = { sounds: [], vibrations: 0, locks: 0, contexts: 0 };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.spy.contexts++;
      window.audio = this;
    }
  };
  window.OscillatorNode = class extends OscillatorNode {
    start(when) {
      window.spy.sounds.push(this.type);
      super.start(when);
    }
  };
  navigator.vibrate = () => ++window.spy.vibrations;
  navigator.wakeLock.request = async () =>
    ++window.spy.locks && { release: () => window.spy.locks-- };
}

test('sound, vibration and the wake lock come with play, and mute is remembered', async ({
  page,
  game,
}) => {
  const spy = () => page.evaluate(() => window.spy);
  await page.addInitScript(spyOnDevices);
  await visit(page, '?seed=7');
  await page.waitForLoadState('networkidle');
  expect(await spy()).toMatchObject({ contexts: 0, locks: 0 });
  await press(page, 'Space');
  await show(page, 0);
  await expect.poll(() => page.evaluate(() => window.audio?.state)).toBe('running');
  await eat(game, 1);
  expect((await spy()).locks).toBe(1);
  await show(page, 4000);
  await press(page, 'KeyR', 'Space');
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('running');
  await eat(game, 2);
  // A meal, the crash, a meal, and the three notes of the meal that beats the best.
  expect(await spy()).toMatchObject({
    sounds: ['triangle', 'sawtooth', ...Array(4).fill('triangle')],
    vibrations: 4,
  });
  await press(page, 'Space');
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('suspended');
  await page.getByRole('button', { name: 'Mute' }).click();
  await game.evaluate((element) => element.restart());
  await expect.poll(async () => (await spy()).locks).toBe(0);

  await visit(page, '?seed=7');
  await press(page, 'Space');
  await eat(game, 1);
  await page.waitForLoadState('networkidle');
  expect(await spy()).toMatchObject({ contexts: 0, sounds: [] });
});

const holdOnGamepad = (page, button, axes = [0, 0]) =>
  page.evaluate(
    ([button, axes]) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
      navigator.getGamepads = () => [null, { index: 1, buttons, axes }];
      dispatchEvent(new Event('gamepadconnected'));
      return new Promise((resolve) => setTimeout(resolve, 60));
    },
    [button, axes],
  );

test('a gamepad starts, steers by cross and stick, and pauses', async ({ page, game }) => {
  await visit(page);
  await holdOnGamepad(page, 12);
  await expect.poll(async () => (await stateOf(game)).phase).toBe('running');
  await holdOnGamepad(page, -1, [-0.9, 0.1]);
  await holdOnGamepad(page, -1, [-0.7, 0.75]);
  await show(page, 600);
  await holdOnGamepad(page, 9);
  expect(await stateOf(game)).toMatchObject({ phase: 'paused', turns: ['up', 'left'] });
});

test('full screen is one switch away, and a gamepad still plays there', async ({ page, game }) => {
  await visit(page);
  await openMenu(page, 'Settings');
  await page.getByRole('switch', { name: 'Full screen' }).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
  await expect(page.getByRole('dialog')).toBeHidden();
  await holdOnGamepad(page, 12);
  await expect.poll(async () => (await stateOf(game)).phase).toBe('running');
});

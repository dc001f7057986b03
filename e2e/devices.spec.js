import {
  eat,
  embed,
  expect,
  openMenu,
  option,
  press,
  setOptions,
  show,
  stateOf,
  test,
  visit,
} from './support/fixtures.js';

/** In the page: notes each note, each vibration, and the wake locks held. */
function spyOnDevices() {
  window.spy = { sounds: [], pitches: [], vibrations: 0, locks: 0, contexts: 0 };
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
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (value, when) {
    if (value > 500) window.spy.pitches.push(value);
    return setValueAtTime.call(this, value, when);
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
  const meal = ['sine', 'triangle'];
  const crash = ['sawtooth', ...Array(3).fill('triangle')];
  const passedBest = Array(4).fill('triangle');
  expect(await spy()).toMatchObject({
    sounds: [...meal, ...crash, ...meal, ...passedBest],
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

test('quick meals climb a scale, and a slow one begins it again', async ({ page, game }) => {
  await page.addInitScript(spyOnDevices);
  await embed(page, '<snake-game sound autofocus></snake-game>');
  const map = [`..>***${'.'.repeat(20)}*..`, '.'.repeat(29)];
  await setOptions(game, { map, speed: 100, seed: 1 });
  await press(page, 'Space');
  await expect.poll(() => page.evaluate(() => window.audio?.state)).toBe('running');
  await show(page, 2400);
  const pitches = await page.evaluate(() => window.spy.pitches);
  expect(pitches.map((hertz) => Math.round(12 * Math.log2(hertz / 523)))).toEqual([0, 2, 4, 0]);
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

test('a gamepad alone reaches the games, the menus, the result card and the editor', async ({
  page,
  game,
}) => {
  const [A, B, up, down, left, right] = [0, 1, 12, 13, 14, 15];
  const tap = async (...buttons) => {
    for (const button of buttons) {
      await holdOnGamepad(page, button);
      await holdOnGamepad(page, -1);
    }
  };
  await visit(page);
  await tap(B, down, right, A);
  await expect(option(page, 'Game', 'Garden')).toBeChecked();
  await tap(B, A);
  await show(page, 3000);
  expect(await stateOf(game)).toMatchObject({ phase: 'over', width: 14 });
  await tap(B, right, A);
  await expect(page.getByRole('heading', { name: 'Share' })).toBeVisible();
  await tap(B);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await stateOf(game)).phase).toBe('over');

  await page.locator('nav [data-name=levels]').focus();
  await tap(A);
  // The menu's pages load when the first is opened.
  await expect(page.getByRole('heading', { name: 'Levels' })).toBeFocused();
  await tap(down, down, right, A);
  await expect(page.getByRole('heading', { name: '2. Pillars' })).toBeVisible();
  expect((await stateOf(game)).phase).toBe('ready');

  await page.goto('/dist/site/#editor');
  await page.getByRole('grid').waitFor();
  await tap(B, left, down, down, right, up, A);
  await expect(page.getByRole('gridcell').nth(15)).toHaveAttribute('data-kind', 'wall');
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

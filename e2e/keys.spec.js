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

test('one key goes from opening the site to playing', async ({ page, game }) => {
  await visit(page, '?preset=garden&seed=7');
  expect(await stateOf(game)).toMatchObject({ phase: 'ready', width: 14 });
  await press(page, 'ArrowDown');
  await show(page, 0);
  expect(await stateOf(game)).toMatchObject({ phase: 'running', head: { x: 4, y: 2 } });
});

test('quick keys all count, in order, and never reverse the snake', async ({ page, game }) => {
  await visit(page, '?preset=classic&seed=1');
  await press(page, 'Space', 'ArrowLeft');
  await show(page, 50);
  await page.keyboard.down('ArrowDown');
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('ArrowDown');
  await press(page, 'ArrowUp', 'ArrowLeft', 'KeyW');
  await show(page, 600);
  expect(await stateOf(game)).toMatchObject({
    moves: 4,
    head: { x: 10, y: 10 },
    turns: ['down', 'left', 'up'],
  });
});

for (const [layout, key] of [
  ['AZERTY', 'z'],
  ['Russian', 'ц'],
  ['a Chinese input method', 'Process'],
]) {
  test(`W steers with ${layout}`, async ({ page, game }) => {
    await visit(page);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key });
    await show(page, 0);
    expect((await stateOf(game)).heading).toBe('up');
  });
}

test('game keys never scroll the page, and other keys are left alone', async ({ page, game }) => {
  await embed(
    page,
    '<snake-game autofocus style="width:300px;height:340px"></snake-game><p style="height:300vh">',
  );
  await page.evaluate(() => {
    window.taken = [];
    addEventListener('keydown', (event) => event.defaultPrevented && window.taken.push(event.code));
  });
  await press(
    page,
    'ArrowDown',
    'Space',
    'ArrowDown',
    'Space',
    'Control+KeyS',
    'Alt+ArrowUp',
    'Tab',
  );
  expect(await page.evaluate(() => [scrollY, ...window.taken])).toEqual([
    0,
    'ArrowDown',
    'Space',
    'ArrowDown',
    'Space',
  ]);
  await expect(game.getByRole('button', { name: 'Restart' })).toBeFocused();
});

test('Shift boosts in pocket, and is let go by a pause', async ({ page, game }) => {
  await visit(page, '?preset=pocket');
  await page.keyboard.down('Shift');
  await press(page, 'ArrowDown');
  await show(page, 900);
  expect((await stateOf(game)).moves).toBe(5);
  await press(page, 'Space', 'Space');
  await show(page, 1200);
  expect((await stateOf(game)).moves).toBe(6);
});

test('in dash a press ahead makes an extra move, and key repeat does not', async ({
  page,
  game,
}) => {
  await visit(page, '?preset=dash');
  await press(page, 'ArrowRight');
  await show(page, 0);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('ArrowRight');
  expect((await stateOf(game)).moves).toBe(2);
});

test('the result stays until it is asked away', async ({ page, game }) => {
  await embed(page, '<snake-game autofocus></snake-game>');
  await setOptions(game, { map: ['..>.', '*...'] });
  await page.keyboard.down('Space');
  await show(page, 400);
  await page.keyboard.down('Space');
  await press(page, 'ArrowUp', 'KeyD');
  await page.waitForTimeout(500);
  await page.keyboard.down('Space');
  expect((await stateOf(game)).phase).toBe('over');
  await page.keyboard.up('Space');
  await press(page, 'Space');
  expect(await stateOf(game)).toMatchObject({ phase: 'running', moves: 0 });
});

test('a space meant as a pause, just after the crash, does not restart', async ({ page, game }) => {
  await embed(page, '<snake-game autofocus></snake-game>');
  const phase = await game.evaluate(async (element) => {
    element.options = { map: ['..>', '*..'] };
    element.start();
    await window.show(200);
    element.dispatchEvent(new KeyboardEvent('keydown', { code: 'Space' }));
    return element.phase;
  });
  expect(phase).toBe('over');
});

test('restarting many times leaves one game at one speed', async ({ page, game }) => {
  await visit(page, '?preset=garden');
  for (let times = 0; times < 10; times++) await press(page, 'KeyR', 'ArrowDown');
  await show(page, 1050);
  expect([(await stateOf(game)).moves, await page.evaluate(() => window.waitingFrames())]).toEqual([
    11, 1,
  ]);
});

// No single tap destroys anything, and a key that does nothing says why or is left to the page.
import {
  button,
  eat,
  embed,
  expect,
  option,
  phone,
  press,
  show,
  stateOf,
  test,
  visit,
} from './support/fixtures.js';

const winsOf = (game) => game.evaluate(({ match }) => match.wins);

test.describe('on a phone', () => {
  test.use(phone);

  test('Restart asks in a game with points, however often it is tapped, and R does not', async ({
    page,
    game,
  }) => {
    await embed(page, '<snake-game seed="1"></snake-game>');
    const restart = game.locator('.restart');
    await game.locator('.go').tap();
    await show(page, 300);
    await restart.tap();
    expect(await stateOf(game)).toMatchObject({ phase: 'ready', moves: 0 });
    await eat(game, 1);
    for (let taps = 0; taps < 3; taps++) await restart.tap();
    await expect(game.getByRole('status')).toHaveText('Give up this game?');
    await button(page, 'Keep playing').tap();
    expect(await stateOf(game)).toMatchObject({ phase: 'running', score: 1 });
    await restart.tap();
    await button(page, 'Start over').tap();
    expect(await stateOf(game)).toMatchObject({ phase: 'ready', score: 0 });
    await eat(game, 1);
    await press(page, 'KeyR');
    expect(await stateOf(game)).toMatchObject({ phase: 'ready', score: 0 });
  });

  test('the rounds of a match are wiped only after a question, and its winner outlasts taps on the board', async ({
    page,
    game,
  }) => {
    await embed(page, '<snake-game seats="person person" rounds="2"></snake-game>');
    await game.evaluate(
      (element) =>
        Object.assign(element, {
          map: '>..#.... ........ >....... ........',
          options: { startLength: 1 },
        }) && 0,
    );
    const playRound = async () => {
      await game.locator('.go').tap();
      await show(page, 3000);
    };
    await playRound();
    await game.locator('.restart').tap();
    await button(page, 'Keep playing').tap();
    expect([await winsOf(game), (await stateOf(game)).phase]).toEqual([[0, 1], 'over']);
    await playRound();
    await game.locator('.headline').tap();
    expect([await winsOf(game), (await stateOf(game)).phase]).toEqual([[0, 2], 'over']);
    await playRound();
    await game.locator('.restart').tap();
    await button(page, 'Start over').tap();
    expect(await winsOf(game)).toEqual([0, 0]);
  });

  test('a tap that comes too late to pause leaves the result', async ({ page, game }) => {
    await embed(page, '<snake-game preset="pocket"></snake-game>');
    await game.locator('.go').tap();
    const boxes = await Promise.all(
      ['.toggle', '.restart', '.start'].map((name) => game.locator(name).boundingBox()),
    );
    // However slow the machine, it stays the moment after the crash.
    await game.evaluate(async ({ shadowRoot }) => {
      await window.show(10_000);
      for (const animation of shadowRoot.getAnimations())
        Object.assign(animation, { currentTime: 300 }).pause();
    });
    for (const { x, y, width, height } of boxes)
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    expect((await stateOf(game)).phase).toBe('over');
  });

  test('where taps steer, only the button starts the next game', async ({ page, game }) => {
    await embed(page, '<snake-game steering="relative"></snake-game>');
    await game.locator('.go').tap();
    await show(page, 3000);
    await game.locator('.overlay').tap({ position: { x: 5, y: 5 } });
    expect((await stateOf(game)).phase).toBe('over');
  });
});

test('a key straight back says why it starts nothing', async ({ page, game }) => {
  await embed(page, '<snake-game autofocus></snake-game>');
  await press(page, 'ArrowLeft');
  await expect(game.locator('.steering-hint')).toHaveText('A snake cannot go backwards');
  await press(page, 'ArrowUp');
  await expect(game.locator('.steering-hint')).toBeHidden();
});

test('Enter presses a focused button, whatever it is bound to', async ({ page, game }) => {
  await embed(page, '<snake-game></snake-game>');
  await game.evaluate(
    (element) => Object.assign(element, { keyBindings: { restart: 'Enter' } }) && 0,
  );
  await game.locator('.go').focus();
  await press(page, 'Enter');
  expect((await stateOf(game)).phase).toBe('running');
});

test('once a game is over, the arrows scroll its page again', async ({ page }) => {
  await embed(
    page,
    '<div style="width:400px;height:450px"><snake-game autofocus></snake-game></div><div style="height:300vh"></div>',
  );
  await press(page, 'Space');
  await show(page, 3000);
  await expect
    .poll(() => press(page, 'ArrowDown').then(() => page.evaluate(() => scrollY)))
    .toBeGreaterThan(0);
});

test('after a click on a game in the dock, an arrow starts that game', async ({ page, game }) => {
  await page.setViewportSize({ width: 700, height: 600 });
  await visit(page);
  await option(page, 'Game', 'Garden').click();
  await press(page, 'ArrowDown');
  expect(await stateOf(game)).toMatchObject({ phase: 'running', width: 14 });
});

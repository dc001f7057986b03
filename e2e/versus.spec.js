import {
  eat,
  embed,
  expect,
  openMenu,
  option,
  phone,
  press,
  setOptions,
  show,
  stateOf,
  test,
  visit,
} from './support/fixtures.js';
import { colorAt, leftovers } from './support/pixels.js';

const headings = (game) => game.evaluate(({ game }) => game.snakes.map(({ heading }) => heading));

async function twoPeople(page) {
  await visit(page);
  await openMenu(page, 'Versus');
  await option(page, 'Snake 2', 'Person').click();
  await page.getByRole('link', { name: 'Play' }).click();
  await page.getByText('Player 2', { exact: true }).waitFor();
  await page.waitForLoadState('networkidle');
}

test('after a countdown, two players who press keys in the same instant both turn', async ({
  page,
  game,
}) => {
  await twoPeople(page);
  await press(page, 'Space');
  await show(page, 2000);
  expect(await stateOf(game)).toMatchObject({ phase: 'running', moves: 0 });
  await show(page, 200);
  await Promise.all([page.keyboard.down('KeyS'), page.keyboard.down('ArrowUp')]);
  await show(page, 100);
  expect([(await stateOf(game)).moves, await headings(game)]).toEqual([2, ['down', 'up']]);
});

test.describe(() => {
  test.use(phone);

  test('two fingers at once steer the snake that starts on their half', async ({ page, game }) => {
    await twoPeople(page);
    const devtools = await page.context().newCDPSession(page);
    for (const [type, moved] of [
      ['touchStart', 0],
      ['touchMove', 25],
      ['touchMove', 50],
    ]) {
      const touchPoints = [
        { id: 0, x: 100, y: 250 + moved },
        { id: 1, x: 300, y: 600 - moved },
      ];
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expect
      .poll(async () => (await show(page, 600)) ?? headings(game))
      .toEqual(['down', 'up']);
  });
});

test('on the element, a match runs to three wins and says who crashed into what', async ({
  page,
  game,
}) => {
  await embed(
    page,
    '<snake-game autofocus seats="person person" map="*....... ........ ..>..... ....^... ........ ........"></snake-game>',
  );
  await page.getByText('Player 2', { exact: true }).waitFor();
  for (const verdict of ['round', 'round', 'match!']) {
    await press(page, 'KeyR', 'ArrowUp');
    await show(page, 2600);
    await expect(game.locator('.headline')).toHaveText(`Player 2 wins the ${verdict}`);
    await expect(game.locator('.story')).toHaveText('Player 1 ran into Player 2');
  }
  await expect(game.locator('.team')).toHaveText(['Player 1☆☆☆', 'Player 2★★★']);
  await game.getByText('New match').click();
  await expect(game.locator('.team span')).toHaveText(['☆☆☆', '☆☆☆']);
});

test('a bot takes its seat, has a pattern, and leaves all the keys to the person', async ({
  page,
  game,
}) => {
  await embed(page, '<snake-game autofocus seats="hard person" seed="1"></snake-game>');
  await page.getByText('Bot 1').waitFor();
  const isMarked = async (x, y) =>
    Math.abs((await colorAt(game, x, y))[1] - (await colorAt(game, x, y - 0.25))[1]) > 40;
  expect([await isMarked(4, 5), await isMarked(15, 14)]).toEqual([false, true]);
  await press(page, 'KeyW');
  await show(page, 2200);
  expect((await headings(game))[1]).toBe('up');
});

test('modes combine, have their own best score, and survive a reload and a replay', async ({
  page,
  game,
}) => {
  await visit(page);
  await openMenu(page, 'Modes');
  for (const name of [/Bonus/, /Growing walls/, /Time attack/, /Peaceful/])
    await page.getByRole('checkbox', { name }).click();
  await page.locator('[data-name=boardAndFood]').click();
  await option(page, 'Board', '16×16').click();
  await page.getByRole('link', { name: 'Play' }).click();
  await eat(game, 6);
  const board = () =>
    game.evaluate(({ game }) => [game.moves, game.openCells, game.bonus, game.food]);
  const before = await board();
  expect(before[1]).toBeLessThan(256);
  await page.reload();
  await expect.poll(board).toEqual(before);
  await press(page, 'Space');
  await show(page, 61_000, 20);
  await expect(game.locator('.headline')).toHaveText(/Time is up|No way out/);
  const ending = await stateOf(game);
  await page.getByRole('button', { name: 'Watch the replay' }).click();
  await page.getByRole('slider').fill(`${ending.moves}`);
  expect(await stateOf(game)).toEqual(ending);

  await visit(page, '?preset=standard');
  await expect(game.locator('.best')).toHaveText('Best0');
  await visit(page);
  await openMenu(page, 'Scores');
  await expect(page.getByRole('row', { name: 'Standard · 16×16' })).toContainText(
    `${ending.score}`,
  );
});

for (const theme of ['standard', 'classic', 'arcade', 'garden', 'pocket', 'dash']) {
  test(`${theme} draws four snakes, a bonus and growing walls without leftovers`, async ({
    page,
    game,
  }) => {
    await embed(
      page,
      `<snake-game theme="${theme}" seats="normal easy easy normal" style="width:800px;height:600px"></snake-game>`,
    );
    await setOptions(game, { bonus: true, growingWalls: true, foodCount: 5, seed: 2 });
    await page.waitForLoadState('networkidle');
    for (let round = 0; round < 6; round++) {
      await show(page, 1500, 30);
      expect(await leftovers(game)).toBe(0);
    }
    expect(await game.evaluate(({ game }) => game.openCells)).toBeLessThan(396);
  });
}

test('the replay of a round is one round, and calls no person a bot', async ({ page, game }) => {
  await twoPeople(page);
  await press(page, 'Space', 'KeyW');
  await show(page, 5000, 10);
  await page.getByRole('button', { name: 'Watch the replay' }).click();
  await game.getByText('Player 2').waitFor();
  for (let viewing = 0; viewing < 3; viewing++) {
    await show(page, 5000, 10);
    await expect(game.locator('.headline')).toHaveText('Player 2 wins the round');
    await game.locator('.go').getByText('Watch again').click();
  }
});

test('time attack shows the time, never in gold, until the end, and then the best score', async ({
  page,
  game,
}) => {
  await embed(page, '<snake-game></snake-game>');
  await setOptions(game, { timeLimitMs: 60_000, seed: 7 });
  const gauge = game.locator('.best');
  await expect(gauge).toHaveText('Time60');
  await expect(game.locator('.modes')).toHaveText('Time attack');
  await eat(game, 1);
  await expect(gauge).toHaveText(/^Time5\d$/);
  await expect(gauge).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await show(page, 5000, 10);
  await expect(gauge).toHaveText('Best1');
  await expect(gauge).not.toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

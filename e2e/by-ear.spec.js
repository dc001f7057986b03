// Playing step by step, and with no sight of the board.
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
  test,
  visit,
} from './support/fixtures.js';

test.use({ onlyTaps: true });

const heard = (game) => game.getByRole('status').textContent();

const languages = {
  en: {
    food: {
      ArrowLeft: /\d+ left/,
      ArrowRight: /\d+ right/,
      ArrowUp: /\d+ up/,
      ArrowDown: /\d+ down/,
    },
    clear: {
      ArrowLeft: /Left: \d+ clear/,
      ArrowRight: /Right: \d+ clear/,
      ArrowUp: /Up: \d+ clear/,
      ArrowDown: /Down: \d+ clear/,
    },
    won: /You win!/,
  },
  'zh-CN': {
    food: { ArrowLeft: /往左/, ArrowRight: /往右/, ArrowUp: /往上/, ArrowDown: /往下/ },
    clear: {
      ArrowLeft: /左：能走/,
      ArrowRight: /右：能走/,
      ArrowUp: /上：能走/,
      ArrowDown: /下：能走/,
    },
    won: /你赢了/,
  },
};

for (const [locale, { food, clear, won }] of Object.entries(languages)) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the first level is won from the announcements alone, and its stars count', async ({
      page,
      game,
    }) => {
      await visit(page, '#campaign=firstBites');
      await press(page, 'Tab', 'Enter');
      await expect.poll(() => heard(game)).toMatch(clear.ArrowRight);
      for (let keys = 0; keys < 100 && !won.test(await heard(game)); keys++) {
        const words = await heard(game);
        const open = Object.keys(clear).filter((key) => clear[key].test(words));
        await press(page, open.find((key) => food[key].test(words)) ?? open[0]);
        // However long the player thinks.
        await show(page, keys === 0 ? 3000 : 0);
      }
      expect(await heard(game)).toMatch(won);
      await expect.poll(() => heard(game)).toMatch(/Space goes on|按空格键继续/);
      await page.goto('/dist/site/');
      await expect(page.locator('[data-name=levels] .progress')).toHaveText(/[123]\/144/);
    });
  });
}

const keys = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };

const locked = {
  format: 'snake-level/1',
  name: 'Locked',
  seed: 1,
  escapeAfter: 2,
  map: ['..>...#..', '......L..', '.K....L.E', '......#..'],
};

for (const [name, open, goal, told] of [
  [
    'round a wall, across an edge',
    (page) => visit(page, '#campaign=overTheEdge'),
    /eat 8.*edges wrap/s,
    /the long way/,
  ],
  [
    'to a key, and through its lock to the exit',
    async (page) => {
      await visit(page);
      await page.evaluate((data) => history.pushState({ data }, '', '#here=1'), locked);
      await page.reload();
    },
    /reach the flag/,
    /Key: .*Key\. Your head.*Exit/s,
  ],
]) {
  test(`the announcements lead ${name}`, async ({ page, game }) => {
    await open(page);
    await page.getByRole('button', { name: /Play by ear/ }).press('Enter');
    await expect.poll(() => heard(game)).toMatch(goal);
    const all = await game.evaluate(async ({ shadowRoot }, keys) => {
      const said = [];
      while (said.length < 600 && !said.at(-1)?.includes('plays again')) {
        const words = shadowRoot.querySelector('[role=status]').textContent;
        said.push(words);
        const advice = /(?:Food|Key|Exit)(?:, the long way)?: \d[^.]*/.exec(words)?.[0] ?? '';
        const advised = advice.match(/left|right|up|down/g) ?? [];
        const open = Object.keys(keys).filter((way) =>
          new RegExp(`${way}: \\d+ clear`, 'i').test(words),
        );
        const code = keys[advised.find((way) => open.includes(way)) ?? open[0]];
        document.dispatchEvent(new KeyboardEvent('keydown', { code }));
        await window.show(0);
        await null;
      }
      return said;
    }, keys);
    expect(all.join(' ')).toMatch(told);
    expect(all.at(-1)).toMatch(/^You win! /);
  });
}

test('poison on the way is named, and so is the loss of steering', async ({ page, game }) => {
  await embed(page, '<snake-game autofocus stepwise seed="1"></snake-game>');
  await setOptions(game, { poison: true });
  const said = [];
  for (let moves = 0; moves < 200 && !said.at(-1)?.includes('cannot steer'); moves++) {
    const way = await game.evaluate(({ game }, ways) => {
      // The first one comes with a later food.
      const [toadstool] = [...game.items, ...game.food];
      const stepsAfter = (way) => {
        const { x, y } = game.next(game.snakes[0].head, way);
        return Math.abs(x - toadstool.x) + Math.abs(y - toadstool.y);
      };
      return ways
        .filter((way) => game.isSafe(way))
        .sort((a, b) => stepsAfter(a) - stepsAfter(b))[0];
    }, Object.keys(keys));
    await press(page, keys[way]);
    await show(page, 0);
    said.push(await heard(game));
  }
  expect(said.at(-2)).toMatch(/clear, Poison at 1/);
  expect(said.at(-1)).toMatch(/^Poison\. .*You cannot steer just now/);
});

test('a crate is called one, and its mark is told with it', async ({ page, game }) => {
  await embed(page, '<snake-game stepwise map="........ ...>.C.. ........ .....T.."></snake-game>');
  await expect.poll(() => heard(game)).toContain('Crate: 2 right. Mark: 2 right, 2 down.');
});

test('a lit mine is told of with the way out, and hunger with the moves that are left', async ({
  page,
  game,
}) => {
  const map = '......... ..>...... ....M.... ......... ......... ........*';
  await embed(page, `<snake-game autofocus stepwise map="${map}"></snake-game>`);
  const step = async (key) => {
    await press(page, key);
    await show(page, 0);
    return heard(game);
  };
  expect(await step('ArrowRight')).toMatch(
    /^Danger here in 5 moves\. Way out: 1 up, then 1 left\./,
  );
  expect(await step('ArrowDown')).toMatch(/^Danger here in 4 moves\. Way out: 2 left\./);
  await step('ArrowLeft');
  expect(await step('ArrowLeft')).not.toContain('Danger');

  await embed(page, '<snake-game autofocus stepwise seed="1"></snake-game>');
  await setOptions(game, { hunger: true, edges: 'wrap' });
  expect(await step('h')).toContain('Eat within 100 moves');
  const warnings = [];
  for (let move = 0; move < 73; move++)
    warnings.push(
      ...((await step(Object.values(keys)[[1, 3, 0, 2][move % 4]])).match(/(?<=Eat within )\d+/) ??
        []),
    );
  expect(warnings).toEqual(['30', '29', '28', '27']);
});

test('a match of two people says that it does not go step by step', async ({ page }) => {
  await visit(page, '#versus');
  await page
    .locator('snake-site')
    .evaluate(({ settings }) => settings.choose({ seat2: 'person', stepwise: true }));
  await expect(page.locator('footer')).toContainText('this match runs in time');
});

test('a game by steps has its own best and its own saved game', async ({ page, game }) => {
  await visit(page, '?seed=1');
  await openMenu(page, 'Settings');
  await page.getByRole('switch', { name: 'Step by step' }).check();
  await button(page, 'Close').click();
  const hunt = () => game.evaluate((element) => window.hunt(element.game));
  await game.focus();
  while ((await stateOf(game)).score === 0) {
    const way = await hunt();
    await press(page, `Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    await show(page, 0);
  }
  const played = await stateOf(game);
  await page.reload();
  await expect.poll(() => stateOf(game)).toEqual({ ...played, phase: 'paused' });
  await expect(game.locator('.best b')).toHaveText('1');
  await openMenu(page, 'Settings');
  await page.getByRole('switch', { name: 'Step by step' }).uncheck();
  await button(page, 'Close').click();
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: 'ready', moves: 0 });
  await expect(game.locator('.best b')).toHaveText('0');
  await openMenu(page, 'Scores');
  await expect(page.getByRole('row', { name: /Standard · Step by step/ })).toContainText('1');
});

const map = '........ ..##..K. ..##.... .>..*... .#....L.';

test('H describes the board, and a refused key says why', async ({ page, game }) => {
  await embed(page, `<snake-game autofocus stepwise map="${map}"></snake-game>`);
  await game.evaluate((element) => Object.assign(element, { options: { startLength: 2 } }) && 0);
  await expect
    .poll(() => heard(game))
    .toMatch(/8 wide and 5 high\. Food: 3 right\. Right: 6 clear\. Down: wall\. Up: 3 clear\.$/);
  await press(page, 'ArrowLeft');
  expect(await heard(game)).toMatch(/^A snake cannot go backwards\. Food: 3 right/);
  await press(page, 'KeyH');
  for (const part of [
    'column 2, row 4, heading right',
    '8 wide and 5 high',
    'Key: 5 right, 2 up',
    'Lock: 5 right, 1 down',
    'Wall in column 3 to 4, row 2 to 3',
    'Wall in column 2, row 5',
  ])
    expect(await heard(game)).toContain(part);
  await press(page, 'ArrowRight');
  await show(page, 2000);
  expect([(await stateOf(game)).moves, await page.evaluate(() => window.waitingFrames())]).toEqual([
    1, 0,
  ]);
});

test('the voice says each announcement once, and the tones come from the side of the food', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { spoken: [], pans: [] });
    speechSynthesis.speak = ({ text }) => window.spoken.push(text);
    window.StereoPannerNode = class extends StereoPannerNode {
      constructor(context, options) {
        super(context, options);
        window.pans.push(options.pan);
      }
    };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  await embed(
    page,
    '<snake-game autofocus stepwise speech sound guide-sounds map="......... ......... *......^# ......... ......... ........."></snake-game>',
  );
  await press(page, 'Space');
  await expect.poll(() => page.evaluate(() => window.audio?.state)).toBe('running');
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowUp']) {
    await page.evaluate(() => Object.assign(window, { spoken: [], pans: [] }) && 0);
    await press(page, key);
    await show(page, 300);
  }
  // The food is far to the left, and the edge is on the right.
  expect(await page.evaluate(() => [window.spoken, window.pans])).toEqual([
    [await heard(game)],
    [-1, 1],
  ]);
});

test.describe('on a phone', () => {
  test.use(phone);

  test('each tap on an arrow is one move, also straight ahead', async ({ page, game }) => {
    await embed(page, '<snake-game stepwise></snake-game>');
    for (const way of ['right', 'right', 'up']) {
      await game.locator(`.pad .${way}`).tap();
      await show(page, 500);
    }
    expect(await stateOf(game)).toMatchObject({ moves: 3, turns: ['up'] });
  });
});

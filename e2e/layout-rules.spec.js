// The screen's rules, over every kind of challenge, look, language and size: no control moves or is
// covered, no card hides what matters, a result fits, no tap loses a game, each choice takes
// effect, and the words stay true and legible when they are translated and darkened.
import { colorsOf, enableDarkReader } from './support/dark-reader.js';
import {
  embed,
  expect,
  isFullLength,
  phone,
  resizeUnseen,
  show,
  test,
  visit,
} from './support/fixtures.js';
import { tapEachControl, walkThroughPhases } from './support/layout.js';
import { translatePage } from './support/translator.js';

test.use({ onlyTaps: true });

const sizes = [
  '320x568',
  '568x320',
  '375x553',
  '844x390',
  '390x664',
  '932x430',
  '390x720',
  '667x375',
  '430x932',
];

/** By size: the board's width in play in release 0.2.0. */
const widths = {
  '?preset=classic': { '320x568': 312, '390x664': 374, '844x390': 374, '430x932': 416 },
  '?preset=garden': { '320x568': 304, '390x664': 380, '844x390': 304, '568x320': 242 },
  '?preset=pocket': {
    '320x568': 196,
    '375x553': 174,
    '390x664': 196,
    '390x720': 232,
    '430x932': 324,
  },
  '?preset=standard&shape=upright': {
    '320x568': 304,
    '390x664': 330,
    '390x720': 368,
    '430x932': 418,
  },
  '#daily=2027-01-03': { '320x568': 300, '375x553': 366, '844x390': 434, '568x320': 300 },
};

const level = {
  format: 'snake-level/1',
  name: 'W'.repeat(40),
  goal: 3,
  seed: 1,
  mines: true,
  map: ['..>.......', ...Array(8).fill('..........'), '...##....E'],
};
const stored = (source) => (page) =>
  page
    .evaluate((state) => history.pushState(state, '', '#here=1'), source)
    .then(() => page.reload());

const challenges = {
  ...Object.fromEntries(Object.keys(widths).map((address) => [address, address])),
  arcade: '?preset=arcade',
  dash: '?preset=dash',
  'a link with modes': '?modes=bonus,warp,mines,shields&size=23x13',
  // One of each world, and so of each look.
  ...Object.fromEntries(
    ['lighthouse', 'threeGates', 'finalExam', 'catacombs', 'highScore', 'powderKeg'].map((id) => [
      id,
      `#campaign=${id}`,
    ]),
  ),
  'a match': '?preset=garden&modes=mines#versus',
  'two people': [
    '?modes=mines#versus',
    (page) =>
      page.locator('snake-site').evaluate(({ settings }) => settings.choose({ seat2: 'person' })),
  ],
  'an own level': ['', stored({ data: level })],
  'a race, step by step': [
    '',
    stored({
      source: {
        kind: 'campaign',
        level: 'cove',
        difficulty: 'easy',
        stepwise: true,
        race: { id: 'race' },
      },
    }),
  ],
  'a match in Pocket, from a link with a slip': '?preset=pocket&modes=bonus,warp,mine#versus',
  'the arena': '#arena=magnet',
};

async function checkTaps(game) {
  const { faults, taps } = await game.evaluate(tapEachControl);
  expect.soft(faults).toEqual([]);
  expect.soft(taps).toBeGreaterThanOrEqual(4);
}

/** Each choice above the game changes it, and choosing back brings the paused game back. */
async function checkChoices(page, game) {
  const record = () =>
    game.evaluate(({ record }) => ({ ...record, rules: record.rules.difficulty }));
  const before = await record();
  const speeds = page.locator('header .segments input');
  if ((await speeds.count()) > 0) {
    const other = before.rules === 'hard' ? 'easy' : 'hard';
    await speeds.and(page.locator(`[value=${other}]`)).tap();
    await expect.poll(record).toMatchObject({ rules: other, moves: 0 });
    await speeds.and(page.locator(`[value=${before.rules}]`)).tap();
    await expect.poll(record).toEqual(before);
  }
  const toggle = page.locator('.pad-toggle');
  if (await toggle.isVisible()) {
    for (let taps = 0; taps < 2; taps++) {
      const hadPad = await game.locator('.pad').isVisible();
      await expect(toggle).toHaveAttribute('aria-pressed', `${hadPad}`);
      await toggle.tap();
      await expect(game.locator('.pad')).toBeVisible({ visible: !hadPad });
    }
  }
}

async function checkTranslated(page, game) {
  await page.evaluate(translatePage);
  expect.soft((await game.evaluate(walkThroughPhases)).faults, 'translated').toEqual([]);
}

for (const [turn, locale] of ['en', 'zh-CN'].entries()) {
  test.describe(`on a phone in ${locale}`, () => {
    test.use({ ...phone, locale, reducedMotion: 'reduce' });

    for (const [index, [name, way]] of Object.entries(challenges).entries()) {
      // `npm run stress` has every challenge at every size in both languages.
      if (!isFullLength && index % 2 !== turn) continue;
      test(name, async ({ page, game }) => {
        const [address, prepare] = [way].flat();
        await visit(page, address);
        await prepare?.(page);
        await page.waitForLoadState('networkidle');
        for (const size of sizes.filter(
          (_, at) => isFullLength || Math.floor(at / 2) % 2 === Math.floor(index / 2) % 2,
        )) {
          const [width, height] = size.split('x').map(Number);
          await resizeUnseen(page, width, height);
          const found = await game.evaluate(walkThroughPhases);
          expect.soft(found.faults, size).toEqual([]);
          const least = (widths[name]?.[size] ?? 0) + (name === '?preset=pocket' ? 1 : 0);
          expect.soft(found.width, size).toBeGreaterThanOrEqual(least);
          if (isFullLength) await checkTaps(game);
        }
        await resizeUnseen(page, index % 4 < 2 ? 430 : 700, 932);
        await checkTaps(game);
        await game.evaluate((element) => element.pause());
        await checkChoices(page, game);
        const parts = page.locator('body, footer, .card, .go, .probes i');
        const colors = await colorsOf(parts);
        await enableDarkReader(page);
        await show(page, 50);
        expect(await colorsOf(parts)).toEqual(colors);
        await checkTranslated(page, game);
      });
    }
  });
}

test.describe('in a box of a page', () => {
  test.use({ ...phone, viewport: { width: 700, height: 700 }, reducedMotion: 'reduce' });

  /** With the least width of a plain board in each. */
  const boxes = {
    '300x180': 160,
    '320x180': 160,
    '300x280': 220,
    '360x400': 320,
    '640x360': 330,
    '300x600': 280,
  };
  const games = {
    standard: '',
    pocket: 'preset="pocket" lang="zh-CN"',
    garden: 'preset="garden" buttons="always"',
    classic: 'theme="classic" map="..>..... ...M.... ..K..L.. ........ ........" lang="zh-CN"',
    arcade: 'theme="arcade" seats="person easy"',
    dash: 'preset="dash" stepwise',
  };
  for (const [name, attributes] of Object.entries(games)) {
    test(name, async ({ page, game }) => {
      await embed(page, `<div><snake-game ${attributes}></snake-game></div>`);
      await page.waitForLoadState('networkidle');
      for (const [size, least] of Object.entries(boxes)) {
        const [width, height] = size.split('x').map((pixels) => `${pixels}px`);
        await game.evaluate(
          ({ parentElement }, style) => Object.assign(parentElement.style, style) && 0,
          { width, height },
        );
        const found = await game.evaluate(walkThroughPhases);
        expect.soft(found.faults, size).toEqual([]);
        if (name === 'standard') expect.soft(found.width, size).toBeGreaterThanOrEqual(least);
        if (isFullLength) await checkTaps(game);
      }
      await checkTaps(game);
      await checkTranslated(page, game);
    });
  }
});

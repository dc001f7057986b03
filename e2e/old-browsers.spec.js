// The oldest browsers that we support, imitated by taking away what MDN's data says one of them lacks.
import { readdirSync, readFileSync } from 'node:fs';
import compatibility from '@mdn/browser-compat-data' with { type: 'json' };
import { oldestVersions } from '../config/browsers.js';
import { eat, embed, expect, stateOf, test } from './support/fixtures.js';
import { cramped, screens, smallestPhone } from './support/screens.js';

test.use({ onlyTaps: true });

const { api, javascript, css } = compatibility;

function isTooNew({ __compat }) {
  const isSupported = ([browser, oldest]) =>
    [__compat.support[browser]]
      .flat()
      .some(({ version_added: since, flags, prefix, alternative_name: alias }) => {
        const version = Number.parseFloat(`${since}`.replace('≤', ''));
        return version <= oldest && !flags && !prefix && !alias;
      });
  return __compat !== undefined && !Object.entries(oldestVersions).every(isSupported);
}

const tooNewIn = (features) => Object.keys(features).filter((name) => isTooNew(features[name]));

const interfaces = { ...api, ...javascript.builtins };
const missing = {
  globals: tooNewIn(interfaces),
  members: Object.entries(interfaces).map(([name, members]) => [name, tooNewIn(members)]),
};

/** In the page. */
function takeAway({ globals, members }) {
  window.TypedArray = Object.getPrototypeOf(Int8Array);
  for (const [name, list] of members) {
    for (const member of list) {
      for (const owner of [window[name], window[name]?.prototype, name === 'Window' && window]) {
        if (owner) Reflect.deleteProperty(owner, member.replace(/_static$/, ''));
      }
    }
  }
  for (const name of globals) Reflect.deleteProperty(window, name);
}

test.use(smallestPhone);

test('every screen works, and fits the smallest phone, with the newer features taken away', async ({
  page,
  game,
}) => {
  test.slow();
  await page.addInitScript(takeAway, missing);
  for (const [name, reach] of Object.entries(screens)) {
    await reach(page);
    expect.soft(await page.evaluate(cramped), name).toEqual([]);
  }
  await embed(page, '<snake-game seed="7" storage-key="k" sound></snake-game>');
  await game.click();
  await eat(game, 2);
  expect((await stateOf(game)).score).toBe(2);
  expect(await page.evaluate(() => [[].with, document.body.checkVisibility])).toEqual([
    undefined,
    undefined,
  ]);
});

test('the style sheets use nothing newer', () => {
  const styles = readdirSync('src', { recursive: true })
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFileSync(`src/${name}`, 'utf8'))
    .join('\n')
    .replace(/^@supports[\s\S]*?^}/gm, '')
    .replace(/\/\*[\s\S]*?\*\//g, '');
  const signs = [
    ...tooNewIn(css.properties).map((name) => ` ${name}: `),
    ...tooNewIn(css.selectors).map((name) => `:${name}`),
    ...tooNewIn(css['at-rules']).map((name) => `@${name} `),
    ...tooNewIn({ ...css.types, ...css.types.color }).map((name) => ` ${name}(`),
    // Nesting, and the viewport units that follow a phone's toolbars.
    ...['&', 'dvh', 'svh'],
  ];
  // Each of these has a twin for the other browser, or is for something that the other does not do.
  const harmless = /-webkit-|-moz-(progress-bar|range-thumb)|user-select|forced-color-adjust/;
  expect(signs.filter((sign) => styles.includes(sign) && !harmless.test(sign))).toEqual([]);
});

test('an older browser is told so, in both languages', async ({ page }) => {
  await page.addInitScript(() => delete window.CompressionStream);
  await page.goto('/dist/site/');
  await expect(page.locator('body')).toHaveText(/too old.*太旧/);
});

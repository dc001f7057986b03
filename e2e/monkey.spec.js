import { createHash } from 'node:crypto';
import {
  drawLess,
  expect,
  isFullLength,
  keptLevels,
  pinch,
  press,
  show,
  stateOf,
  storedEntries,
  test,
  visit,
} from './support/fixtures.js';
import { useAControl } from './support/in-page.js';

/** In the page: notes every score that ought to be kept, by its scoreboard, where a reload does not lose it. */
function noteScores() {
  addEventListener('snake-eat', ({ target, detail }) => {
    const { rules } = target.record;
    const isAlone = `${target.seats}` === 'person' && rules.starts.length === 1;
    if (!target.storageKey || !isAlone || target.level || rules.goal) return;
    const key = JSON.stringify(target.scoreboard ? [rules, target.scoreboard] : rules);
    sessionStorage[key] = Math.max(sessionStorage[key] ?? 0, detail.score);
  });
}

/** The noted scores that are higher than the stored best. */
async function lostScores(tab) {
  const hashOf = (data) =>
    createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16);
  const bests = await storedEntries(tab, 'best');
  return Object.entries(await tab.evaluate(() => ({ ...sessionStorage }))).filter(
    ([key, noted]) => {
      // Scores carry over a fix of the rules.
      const [{ fixes: _, ...rules }, name] = [JSON.parse(key)].flat();
      const id = name ? hashOf([hashOf(rules), name]) : hashOf(rules);
      return !bests.some(({ board, score }) => board === id && score >= Number(noted));
    },
  );
}

/** In the page: what gets in the way of a person whose snake is moving. */
function hindrances() {
  const element = document.querySelector('main snake-game');
  if (element?.phase !== 'running' || !element.shadowRoot.querySelector('.steered')) return [];
  const { x, y, width, height } = element.shadowRoot
    .querySelector('.board')
    .getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  const found = {
    covered: onTop !== element,
    zoomed: visualViewport.scale > 1.01,
    'keys go elsewhere': document.activeElement.matches('input,textarea'),
  };
  return Object.keys(found).filter((name) => found[name]);
}

/** Types a number into the editor, with no Enter. If Keep takes it, that very number must be stored. */
async function typeAndKeep(page, goal) {
  await page.evaluate(goHome);
  await page.evaluate(() => location.assign('#editor'));
  // With another objective, that field is for something else.
  await page.locator('.fields [value=foods]').press('Space');
  await page.locator('.fields [type=number]').nth(2).selectText();
  await page.keyboard.type(`${goal}`);
  const keep = page.locator('.kept-state + .actions button');
  if (await keep.first().isDisabled()) return;
  // The third from the end is Keep a copy, if there is that button, and else Keep.
  await keep.nth((await keep.count()) - 3).press('Enter');
  await expect
    .poll(async () => (await keptLevels(page)).map((level) => level.goal))
    .toContain(goal);
}

/** In the page: goes for a food, for ten seconds at most. */
function eatOne() {
  const element = document.querySelector('main snake-game');
  return element && window.eat(element, 1, 300);
}

/** In the page: what the browser tells a page whose tab is left. */
function leaveTheTab() {
  dispatchEvent(new Event('blur'));
  document.dispatchEvent(new Event('visibilitychange'));
}

/** In the page: closes the menu, goes to free play, and waits until the site has heard of both. */
async function goHome() {
  const heard = (target, type) =>
    new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
  await document.querySelector('snake-site').closeMenu();
  if (!location.hash) return;
  location.assign('#');
  await heard(window, 'hashchange');
}

const keys =
  'ArrowUp ArrowDown ArrowLeft ArrowRight KeyW KeyA KeyS KeyD Space Space Enter KeyR KeyP Shift Tab Escape'.split(
    ' ',
  );
const sizes = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 700, height: 600 },
  { width: 320, height: 480 },
];
const places = [
  'campaign=firstBites',
  'daily=2027-03-01',
  'editor',
  'versus',
  'autopilot',
  'arena',
  'workshop',
  'workshop=mode',
  'workshop=league',
];

/** A thousand actions, each as often as it should come. */
function actionsOn(page, otherTab, roll) {
  const anyOf = (list) => list[roll(list.length)];
  const tap = () => {
    const { width, height } = page.viewportSize();
    return page.touchscreen.tap(roll(width), roll(height));
  };
  const resize = async () => {
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await page.setViewportSize(anyOf(sizes));
  };
  // A page that was reloaded with a menu open goes back in the history, and so does a menu that is closing.
  // A reload in between is cancelled by that.
  const menuHasSettled = () =>
    page.waitForFunction(
      () => !history.state?.menuDepth || document.querySelector('dialog[open]'),
      undefined,
      { polling: 20 },
    );
  const reload = async () => {
    await menuHasSettled();
    await expect(() => page.reload()).toPass({ timeout: 10_000 });
    // The arena starts at once, and a short phone has no header in play.
    await page.locator('header').waitFor({ state: 'attached' });
    await menuHasSettled();
  };
  return [
    [700, () => press(page, anyOf(keys))],
    [160, () => page.evaluate(useAControl, [roll(1000), roll(1000)])],
    [60, tap],
    [25, () => page.evaluate(leaveTheTab)],
    [16, () => page.evaluate(eatOne)],
    [9, resize],
    [8, () => pinch(page, [roll(300), 120 + roll(150)])],
    [6, () => otherTab.evaluate(eatOne).then(() => show(otherTab, roll(3000), 10))],
    [2, () => otherTab.evaluate(() => document.querySelector('main snake-game').restart())],
    [4, () => typeAndKeep(page, 1 + roll(30))],
    [6, () => page.evaluate((place) => location.assign(`#${place}`), anyOf(places))],
    [4, reload],
  ].flatMap(([weight, action]) => Array(weight).fill(action));
}

const [monkeys, steps] = isFullLength ? [20, 5000] : [2, 250];

for (let seed = 1; seed <= monkeys; seed++) {
  test.describe(() => {
    test.use({
      hasTouch: true,
      isMobile: true,
      viewport: sizes[2],
      locale: ['en', 'zh'][seed % 2],
    });

    test(`monkey ${seed}, ${steps} steps: nothing thrown, stuck, lost, mistyped or in the way`, async ({
      page,
      context,
      game,
    }) => {
      test.slow();
      let state = seed;
      const roll = (sides) => {
        state = (state * 48271) % 2147483647;
        return state % sides;
      };
      const otherTab = await context.newPage();
      await drawLess(otherTab);
      const actions = actionsOn(page, otherTab, roll);
      const complaints = [];
      page.on(
        'console',
        (message) => message.text().startsWith('<snake-game>') && complaints.push(message.text()),
      );
      page.on('filechooser', () => {});
      // With no content to go to, a link to the guide leaves the monkey in the game.
      await page.route('**/guide/*', (route) => route.fulfill({ status: 204 }));
      await context.addInitScript(noteScores);
      await visit(otherTab);
      await visit(page);
      await page.evaluate(eatOne);
      for (let step = 1; step <= steps; step++) {
        await actions[roll(actions.length)]();
        if (step % 8 === 0) {
          await show(page, roll(400), 20);
          // The monkey also starts games as a script does, and those take a moment to pause.
          await expect
            .poll(() => show(page, 50).then(() => page.evaluate(hindrances)), `step ${step}`)
            .toEqual([]);
        }
        if (step % 250 > 0) continue;
        // Tried again, since a menu that the monkey asked for may still be on its way.
        await expect(async () => {
          await page.evaluate(goHome);
          await page.locator('h1 img').waitFor({ state: 'attached', timeout: 1000 });
          // The monkey may have given these two keys to other actions.
          await page.locator('snake-site').evaluate(({ settings }) => settings.resetKeys());
          await game.focus();
          await press(page, 'KeyR', 'ArrowUp');
          await show(page, 0);
          expect(await stateOf(game), `step ${step}`).toMatchObject({ phase: 'running', moves: 1 });
        }).toPass({ timeout: 10_000 });
        const faults = [
          ...(await lostScores(page)),
          ...(await lostScores(otherTab)),
          ...complaints,
        ];
        expect(faults, `step ${step}`).toEqual([]);
      }
      expect(await page.evaluate(() => sessionStorage.length)).toBeGreaterThan(0);
    });
  });
}

import { expect, isFullLength, press, show, stateOf, test, visit } from './support/fixtures.js';

/** In the page: notes every score that ought to be kept, where a reload does not lose it. */
function noteScores() {
  addEventListener('snake-eat', ({ target, detail }) => {
    const { rules } = target.record;
    if (!target.storageKey || target.seats || rules.goal || rules.starts.length > 1) return;
    const key = JSON.stringify(rules);
    sessionStorage[key] = Math.max(sessionStorage[key] ?? 0, detail.score);
  });
}

/** In the page: the noted scores that are higher than the stored best. */
function lostScores() {
  const boards = JSON.parse(localStorage['snake-arcade:scores'] ?? '{"data":[]}').data;
  const bests = new Map(boards.map(({ rules, best }) => [JSON.stringify(rules), best]));
  return Object.entries(sessionStorage).filter(
    ([key, score]) => (bests.get(key) ?? 0) < Number(score),
  );
}

/** In the page: uses one of the controls that a player could reach now. */
function useAControl([which, choice]) {
  const scope = document.querySelector('dialog:modal') ?? document;
  const controls = [...scope.querySelectorAll('button,a,select,input')].filter((one) =>
    one.checkVisibility(),
  );
  const control = controls[which % controls.length];
  if (control.matches('select')) control.selectedIndex = choice % control.length;
  else if (control.matches('[type=range],[type=number]')) control.value = choice % 50;
  else return control.click();
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** In the page: goes for a food, for ten seconds at most. */
function eatOne() {
  const element = document.querySelector('snake-game');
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
  const dialog = document.querySelector('dialog:modal');
  dialog?.close();
  if (dialog) await heard(dialog, 'close');
  if (!location.hash) return;
  location.assign('#');
  await heard(window, 'hashchange');
}

const keys =
  'ArrowUp ArrowDown ArrowLeft ArrowRight KeyW KeyA KeyS KeyD Space Space Enter KeyR Shift Tab Escape'.split(
    ' ',
  );
const sizes = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 700, height: 600 },
  { width: 320, height: 480 },
];
const places = ['campaign=firstBites', 'daily=2027-03-01', 'editor', 'versus', 'autopilot'];

/** A thousand actions, each as often as it should come. */
function actionsOn(page, roll) {
  const anyOf = (list) => list[roll(list.length)];
  const tap = () => {
    const { width, height } = page.viewportSize();
    return page.touchscreen.tap(roll(width), roll(height));
  };
  const resize = async () => {
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await page.setViewportSize(anyOf(sizes));
  };
  return [
    [720, () => press(page, anyOf(keys))],
    [160, () => page.evaluate(useAControl, [roll(1000), roll(1000)])],
    [60, tap],
    [25, () => page.evaluate(leaveTheTab)],
    [16, () => page.evaluate(eatOne)],
    [9, resize],
    [6, () => page.evaluate((place) => location.assign(`#${place}`), anyOf(places))],
    [4, () => page.reload().then(() => page.locator('header').waitFor())],
  ].flatMap(([weight, action]) => Array(weight).fill(action));
}

const [monkeys, steps] = isFullLength ? [20, 5000] : [2, 500];

for (let seed = 1; seed <= monkeys; seed++) {
  test.describe(() => {
    test.use({ hasTouch: true, viewport: sizes[2], locale: ['en', 'zh'][seed % 2] });

    test(`monkey ${seed}, ${steps} steps: no exception, no stuck screen, no lost score`, async ({
      page,
      game,
    }) => {
      let state = seed;
      const roll = (sides) => {
        state = (state * 48271) % 2147483647;
        return state % sides;
      };
      const actions = actionsOn(page, roll);
      const complaints = [];
      page.on(
        'console',
        (message) => message.text().startsWith('<snake-game>') && complaints.push(message.text()),
      );
      page.on('filechooser', () => {});
      await page.addInitScript(noteScores);
      await visit(page);
      await page.evaluate(eatOne);
      for (let step = 1; step <= steps; step++) {
        await actions[roll(actions.length)]();
        if (step % 8 === 0) await show(page, roll(400), 20);
        if (step % 250 > 0) continue;
        // Tried again, since a menu that the monkey asked for may still be on its way.
        await expect(async () => {
          await page.evaluate(goHome);
          await page.locator('h1 img').waitFor({ state: 'attached', timeout: 1000 });
          await game.focus();
          await press(page, 'KeyR', 'ArrowUp');
          await show(page, 0);
          expect(await stateOf(game), `step ${step}`).toMatchObject({ phase: 'running', moves: 1 });
        }).toPass({ timeout: 10_000 });
        expect([await page.evaluate(lostScores), complaints], `step ${step}`).toEqual([[], []]);
      }
      expect(await page.evaluate(() => sessionStorage.length)).toBeGreaterThan(0);
    });
  });
}

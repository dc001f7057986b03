import { expect, press, show, stateOf, test, visit } from './support/fixtures.js';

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
  const scope = document.querySelector(':modal') ?? document;
  const controls = [...scope.querySelectorAll('button,a,select,input')].filter((one) =>
    one.checkVisibility(),
  );
  const control = controls[which % controls.length];
  if (control.matches('select')) control.selectedIndex = choice % control.length;
  else if (control.matches('[type=range],[type=number]')) control.value = choice % 50;
  else return control.click();
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

const keys =
  'ArrowUp ArrowDown ArrowLeft ArrowRight KeyW KeyA KeyS KeyD Space Space Enter KeyR Shift Tab Escape'.split(
    ' ',
  );
const sizes = [
  [390, 844],
  [844, 390],
  [700, 600],
  [320, 480],
];

for (const seed of [1, 2]) {
  test.describe(() => {
    test.use({
      hasTouch: true,
      viewport: { width: 700, height: 600 },
      locale: ['en', 'zh'][seed % 2],
    });

    test(`monkey ${seed}: no exception, no stuck screen, no lost score`, async ({ page, game }) => {
      const { monkeySteps = 500 } = test.info().config.metadata;
      let state = seed;
      const roll = (sides) => {
        state = (state * 48271) % 2147483647;
        return state % sides;
      };
      const complaints = [];
      page.on(
        'console',
        (message) => message.text().startsWith('<snake-game>') && complaints.push(message.text()),
      );
      page.on('filechooser', () => {});
      const actions = [
        [770, () => press(page, keys[roll(keys.length)])],
        [
          60,
          () =>
            page.touchscreen.tap(roll(page.viewportSize().width), roll(page.viewportSize().height)),
        ],
        [120, () => page.evaluate(useAControl, [roll(1000), roll(1000)])],
        [
          25,
          () =>
            page.evaluate(() => [
              dispatchEvent(new Event('blur')),
              document.dispatchEvent(new Event('visibilitychange')),
            ]),
        ],
        [
          12,
          () =>
            page.evaluate(() => {
              const element = document.querySelector('snake-game');
              return (
                element &&
                !element.seats &&
                !element.game.snakes[1] &&
                !element.record.rules.peaceful &&
                window.eat(element, 1)
              );
            }),
        ],
        [
          9,
          async () => {
            const [width, height] = sizes[roll(sizes.length)];
            await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
            await page.setViewportSize({ width, height });
          },
        ],
        [4, () => page.reload().then(() => page.locator('header').waitFor())],
      ].flatMap(([weight, action]) => Array(weight).fill(action));

      await page.addInitScript(noteScores);
      await visit(page);
      for (let step = 1; step <= monkeySteps; step++) {
        await actions[roll(actions.length)]();
        if (step % 8 === 0) await show(page, roll(400), 20);
        if (step % 250 > 0) continue;
        await press(page, 'Escape');
        await page.evaluate(() => [
          document.querySelector('dialog')?.close(),
          location.assign('#'),
        ]);
        await page.locator('h1 img').waitFor({ state: 'attached' });
        await game.focus();
        await press(page, 'KeyR', 'ArrowUp');
        await show(page, 0);
        expect(await stateOf(game), `step ${step}`).toMatchObject({ phase: 'running', moves: 1 });
        expect([await page.evaluate(lostScores), complaints], `step ${step}`).toEqual([[], []]);
      }
      expect(await page.evaluate(() => sessionStorage.length)).toBeGreaterThan(0);
    });
  });
}

test('a long evening of play leaves the heap flat', async ({ page, game }) => {
  const { minutes = 6 } = test.info().config.metadata;
  await visit(page);
  const devtools = await page.context().newCDPSession(page);
  async function heapAfter(minutesMore) {
    for (let playedMs = 0; playedMs < minutesMore * 60_000; ) {
      playedMs += await game.evaluate(async (element) => {
        element.restart();
        await window.eat(element, 25);
        await window.show(6000, 20);
        await new Promise((resolve) => setTimeout(resolve));
        return element.game.elapsedMs;
      });
    }
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize;
  }
  // The first games load code and compile it.
  const before = await heapAfter(6);
  const halfway = await heapAfter(minutes / 2);
  const after = await heapAfter(minutes / 2);
  console.log(
    `heap: ${before}, ${halfway} and ${after} bytes, over ${minutes} minutes of game time`,
  );
  expect(after - halfway).toBeLessThan(120_000);
});

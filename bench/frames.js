import { countFrames, mainThread, moveADot, withBrowser } from './browser.js';
import { cycleOf } from './cycle.js';
import { median, table, target } from './report.js';

const themes = ['standard', 'classic', 'arcade', 'garden', 'pocket', 'dash'];

/** A loop of 390 cells on 20×20, which leaves the food a corner of its own. */
const route = cycleOf(20).with(18 * 20 + 14, 'down');

/** In the page: grows a snake to `length` along the route, then lets it go round at 100 ms a move. */
async function goRound({ route, length, theme }) {
  const steps = { right: 1, down: 20, left: -1, up: -20 };
  const foodScript = [];
  for (let cell = 3; foodScript.length < length - 3; cell += steps[route[cell]]) {
    foodScript.push({ x: cell % 20, y: Math.floor(cell / 20) });
  }
  foodScript.push({ x: 19, y: 19 });
  const element = document.querySelector('snake-game');
  element.theme = theme;
  element.options = { starts: [{ x: 2, y: 0, heading: 'right' }], speed: 100, foodScript };
  const [snake] = element.game.snakes;
  const way = () => route[snake.head.y * 20 + snake.head.x];
  while (snake.length < length) {
    element.start();
    element.turn(way());
    element.step();
  }
  await new Promise((resolve) => setTimeout(resolve, 300));
  element.start();
  element.turn(way());
  setInterval(() => element.turn(way()), 45);
}

await withBrowser(async (open) => {
  async function measure(theme, length) {
    const page = await open('bench/page.html', {}, countFrames);
    await page.evaluate(goRound, { route, length, theme });
    await page.waitForTimeout(2000);
    const { msAPicture } = await mainThread(page, () => page.waitForTimeout(3000));
    const state = await page
      .locator('snake-game')
      .evaluate(({ phase, game }) => `${phase} ${game.snakes[0].length}`);
    if (state !== `running ${length}`) throw new Error(`The game did not keep going: ${state}`);
    await page.close();
    return msAPicture;
  }

  async function measureFloor() {
    const page = await open('bench/page.html', {}, countFrames);
    await page.evaluate(moveADot, 500);
    const { msAPicture } = await mainThread(page, () => page.waitForTimeout(3000));
    await page.close();
    return msAPicture;
  }

  const floors = [];
  const runs = Object.fromEntries(themes.map((theme) => [theme, [[], []]]));
  for (let round = 0; round < 5; round++) {
    floors.push(await measureFloor());
    for (const theme of themes) {
      for (const [column, length] of [3, 390].entries())
        runs[theme][column].push(await measure(theme, length));
    }
  }
  const rows = {};
  for (const theme of themes) {
    const [short, long] = runs[theme].map(median);
    rows[theme] = { '3 cells': short, '390 cells': long };
  }
  table('Main-thread ms a picture, median of 5', rows);
  console.log(`One dot on a bare canvas: ${median(floors).toFixed(2)} ms`);
  for (const [theme, { '3 cells': short, '390 cells': long }] of Object.entries(rows)) {
    target(`${theme}, 390 cells ÷ 3 cells`, long / short, '<=', 1.5);
    if (theme !== 'standard')
      target(`${theme} ÷ standard`, short / rows.standard['3 cells'], '<=', 1.5);
  }
});

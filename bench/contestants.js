import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { build } from 'vite';

async function buildPeer(name) {
  const outDir = `bench/peers/dist/${name}`;
  const output = { entryFileNames: 'game.js' };
  const rolldownOptions = { input: `bench/peers/${name}.js`, output };
  await build({ configFile: false, logLevel: 'error', build: { outDir, rolldownOptions } });
  writeFileSync(
    `${outDir}/index.html`,
    '<!doctype html><main></main><script type="module" src="game.js"></script>',
  );
  return `${outDir}/`;
}

/** In the page: counts a peer's moves, each of which is a picture. One of them moves on each key too. */
function countMoves(movesOnKeys) {
  const repeat = setInterval;
  window.pictures = 0;
  window.setInterval = (callback, ms) =>
    repeat(() => {
      window.pictures++;
      callback();
    }, ms);
  if (movesOnKeys) addEventListener('keydown', () => window.pictures++);
}

/** Each has a page, and a way to set its snake going to the right at 100 ms a move. */
export async function contestants(countFrames) {
  execSync('npm install --no-package-lock --ignore-scripts --silent', { cwd: 'bench/peers' });
  const peer = async (name, begin) => ({
    name,
    path: await buildPeer(name),
    count: `(${countMoves})(${name === 'react-snake-lib'})`,
    begin,
  });
  return [
    {
      name: 'snake-arcade',
      path: 'bench/page.html',
      count: countFrames,
      begin: (page) =>
        page.locator('snake-game').evaluate((element) => {
          element.options = { speed: 100, foodScript: [{ x: 17, y: 2 }] };
          window.snakeCells = () => element.game.snakes[0].cells();
          element.focus();
          element.start();
        }),
    },
    await peer('snake-game-react', (page) =>
      page.waitForFunction(() => window.snakeCells?.().length),
    ),
    await peer('react-game-snake', (page) =>
      page.waitForFunction(() => window.snakeCells?.().length),
    ),
    await peer('react-snake-lib', async (page) => {
      await page.getByText('Start Game').click();
      await page.keyboard.press('ArrowRight');
    }),
  ];
}

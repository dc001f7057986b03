// Makes the README's pictures from the real game: a bot plays, and the frames are stepped.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { gardenFence } from 'snake-arcade';
import { controlFrames, defineHunter } from '../e2e/support/in-page.js';
import { chromiumOptions } from './browser.js';
import { serveFolder } from './server.js';

const server = await serveFolder();
const browser = await chromium.launch(chromiumOptions());

/** A page of games, each played until its snake has so many cells. */
async function stage(viewport, games) {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(controlFrames);
  await page.goto(`${server.url}/bench/page.html`);
  await page.evaluate((games) => {
    document.body.style.cssText =
      'display:flex;flex-wrap:wrap;gap:12px;margin:12px;background:#1cb8d0';
    const made = games.map(({ options, width, height }) => {
      const game = Object.assign(document.createElement('snake-game'), {
        options,
        autopilot: true,
      });
      Object.assign(game.style, { width: `${width}px`, height: `${height}px` });
      return game;
    });
    document.body.replaceChildren(...made);
  }, games);
  await page.waitForLoadState('networkidle');
  await page.evaluate(async (games) => {
    for (const [index, element] of document.querySelectorAll('snake-game').entries()) {
      const { game } = element;
      while (game.status === 'playing' && game.snakes[0].length < games[index].length)
        element.step();
      for (const _ of [1, 2, 3, 4]) element.step();
    }
    await window.show(2000);
    for (const element of document.querySelectorAll('snake-game')) element.start();
    await window.show(60);
  }, games);
  return page;
}

const presets = ['standard', 'garden', 'pocket', 'classic', 'arcade', 'dash'];
const sheet = await stage(
  { width: 1248, height: 1076 },
  presets.map((preset, index) => ({
    options: { preset, seed: 11, map: preset === 'garden' ? gardenFence : undefined },
    width: 400,
    height: index < 3 ? 580 : 460,
    length: 17,
  })),
);
await sheet.screenshot({ path: 'docs/themes.png', animations: 'disabled' });

// The site itself in the middle of a game, for a link that is pasted into a chat.
{
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  for (const script of [controlFrames, defineHunter]) await page.addInitScript(script);
  await page.goto(`${server.url}/dist/site/?seed=12`, { waitUntil: 'networkidle' });
  await page.locator('snake-game').evaluate(async (element) => {
    await window.eat(element, 26);
    await window.show(170);
  });
  await page.screenshot({ path: 'src/site/public/preview.png', animations: 'disabled' });
}

const FRAME_MS = 40;
const film = await stage({ width: 584, height: 484 }, [
  { options: { width: 15, height: 11, seed: 5, speed: 120 }, width: 560, height: 460, length: 8 },
]);
const gif = gifenc.GIFEncoder();
let [palette, last] = [];
for (let frame = 0; frame < 175; frame++) {
  await film.evaluate((ms) => window.show(ms, 50), FRAME_MS);
  const { data, width, height } = PNG.sync.read(await film.screenshot({ animations: 'disabled' }));
  const pixels = new Uint8Array(data);
  palette ??= gifenc.quantize(pixels, 255);
  const colors = gifenc.applyPalette(pixels, palette);
  // What has not changed is left transparent, which makes the file a tenth of the size.
  const changes = colors.map((color, at) => (color === last?.[at] ? 255 : color));
  const options = { delay: FRAME_MS, transparent: frame > 0, transparentIndex: 255, dispose: 1 };
  gif.writeFrame(
    changes,
    width,
    height,
    frame
      ? options
      : { ...options, palette: [...palette, ...Array(256 - palette.length).fill([0, 0, 0])] },
  );
  last = colors;
}
gif.finish();
writeFileSync('docs/playing.gif', gif.bytes());

await browser.close();
server.close();

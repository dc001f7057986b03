import { eat, press, show, visit } from './fixtures.js';

const menu = async (page, tile) => {
  await visit(page);
  await page.locator('header .icon').last().click();
  await page.locator('dialog .tiles').waitFor();
  if (tile) await page.locator(`dialog [data-name=${tile}]`).click();
};

const crash = async (page, query) => {
  await visit(page, query);
  await eat(page.locator('snake-game'), 1);
  await press(page, 'ArrowUp', 'ArrowLeft');
  await show(page, 9000, 10);
};

/** Every screen of the site, and a way to reach it in any language. */
export const screens = {
  ready: (page) => visit(page),
  running: async (page) => {
    await visit(page, '?seed=7');
    await eat(page.locator('snake-game'), 1);
  },
  paused: async (page) => {
    await visit(page, '?seed=8');
    await press(page, 'Space', 'Space');
  },
  over: (page) => crash(page, '?seed=7'),
  ...Object.fromEntries(
    ['classic', 'arcade', 'garden', 'pocket', 'dash'].map((theme) => [
      theme,
      (page) => crash(page, `?theme=${theme}&seed=7`),
    ]),
  ),
  notice: (page) => visit(page, '?preset=nokia'),
  menu: (page) => menu(page),
  ...Object.fromEntries(['scores', 'settings'].map((tile) => [tile, (page) => menu(page, tile)])),
};

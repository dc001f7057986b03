import axe from 'axe-core/axe.min.js';
import { eat, phone, press, show, visit } from './fixtures.js';

/** One visit serves all the menu's pages in a row. */
const menu = async (page, tile) => {
  const isOpen = await page.locator('dialog[open]').isVisible();
  if (isOpen) await page.evaluate(() => document.querySelector('snake-site').closeMenu());
  if (!isOpen || !page.url().endsWith('/site/')) await visit(page);
  await page.locator('header .icon').last().click();
  await page.locator('dialog .tiles').waitFor();
  if (!tile) return;
  await page.locator(`dialog [data-name=${tile}]`).click();
  await page.locator('dialog .tiles').waitFor({ state: 'detached' });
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
  level: (page) => crash(page, '#campaign=pillars'),
  daily: (page) => crash(page, '#daily=2027-01-01'),
  calendar: async (page) => {
    await visit(page, '#daily=2027-01-05');
    await page.locator('header .icon').nth(1).click();
    await page.locator('.calendar').waitFor();
  },
  share: async (page) => {
    await crash(page, '#daily=2027-01-04');
    await page.locator('[data-name=share]').click();
    await page.locator('textarea').waitFor();
  },
  replay: async (page) => {
    await crash(page, '?seed=7');
    await page.locator('[data-name=watch]').click();
    await page.locator('[type=range]').waitFor();
  },
  arena: async (page) => {
    await visit(page, '#arena=maze');
    await page.locator('.ranking').waitFor();
  },
  autopilot: (page) => visit(page, '#autopilot'),
  match: async (page) => {
    await visit(page, '#versus');
    await page.getByRole('img').first().waitFor();
    await press(page, 'ArrowUp');
    await show(page, 5000, 10);
  },
  editor: async (page) => {
    await page.goto('/dist/site/#editor');
    await page.locator('.tool-buttons button').nth(2).click();
    await page.getByRole('gridcell').nth(20).click();
  },
  lesson: async (page) => {
    await page.goto('/dist/site/#workshop');
    await page.locator('.run-bar .check').click();
    await page.locator('.outcome .failed').waitFor();
  },
  ownMode: async (page) => {
    await page.goto('/dist/site/#workshop=mode');
    await page.locator('.about input').fill('Stars');
  },
  myWork: async (page) => {
    await page.locator('button.workshop-link').click();
    await page.locator('.my-work').waitFor();
  },
  league: async (page) => {
    await page.goto('/dist/site/#workshop=league');
    for (const index of [1, 2]) {
      await page.locator('.league select').selectOption({ index });
      await page.locator('.league select + button').click();
    }
    await page.locator('.league-bar .main').click();
    await page.locator('.league-bar .check').waitFor();
    await page.locator('.standings th button').first().click();
  },
  blend: (page) => visit(page, '?seed=7&modes=locks,hunger,mines&foods=3'),
  notice: (page) => visit(page, '?preset=nokia'),
  menu: (page) => menu(page),
  ...Object.fromEntries(
    ['keys', 'asText', 'storage'].map((name) => [
      name,
      async (page) => {
        await menu(page, 'settings');
        await page.locator(`dialog [data-name=${name}]`).click();
        await page.locator(`dialog [data-name=${name}]`).waitFor({ state: 'detached' });
      },
    ]),
  ),
  ownLevels: async (page) => {
    await menu(page, 'levels');
    await page.locator('[data-name=ownLevels]').click();
    await page.locator('[data-page=ownLevels]').waitFor();
  },
  boardAndFood: async (page) => {
    await menu(page, 'modes');
    await page.locator('[data-name=boardAndFood]').click();
    await page.locator('[value=own]').click();
  },
  ...Object.fromEntries(
    [
      'unfinished',
      'scores',
      'settings',
      'levels',
      'replays',
      'modes',
      'style',
      'versus',
      'rewards',
    ].map((tile) => [tile, (page) => menu(page, tile)]),
  ),
};

/** In the page: what is cut off, sticks out sideways, or breaks in the middle of a word. */
export function cramped() {
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  const tooNarrowFor = (element, text) => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(element);
    pen.font = font;
    const padding = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
    return pen.measureText(text).width > element.clientWidth - padding + 1;
  };
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.getClientRects().length > 0);
  return [
    ...all('.title').filter((one) =>
      one.textContent.match(/[a-z]+/gi)?.some((word) => tooNarrowFor(one, word)),
    ),
    ...all('header,footer,.page,button,.button,.segments,.choice label').filter(
      // A badge sticks out of its tile on purpose.
      (one) => one.scrollWidth > one.clientWidth && !one.querySelector('.badge'),
    ),
    ...all('footer').filter((one) => one.getBoundingClientRect().right > innerWidth),
    // A row's last button is not left alone on a line.
    ...all('.rows button + button:last-child').filter(
      (one) => one.offsetTop > one.previousElementSibling.offsetTop + 10,
    ),
  ].map((one) => `${one.localName}: ${one.textContent.trim().slice(0, 30)}`);
}

export async function violationsOn(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // Every rule runs. Only the nodes that fail one are described and handed over.
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  });
}

export const smallestPhone = {
  ...phone,
  viewport: { width: 320, height: 568 },
};

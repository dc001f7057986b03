import { html, type TemplateResult } from 'lit';
import { localDate } from '../boards/daily.js';
import type { MenuPage, Site, Texts } from '../context.js';
import { icon } from '../controls.js';
import { levelsMenu } from './levels.js';
import { modesMenu } from './modes.js';
import { replaysMenu } from './replays.js';
import { scoresMenu } from './scores.js';
import { settingsMenu } from './settings.js';
import { versusMenu } from './versus.js';

/** A name, an outline on a 24 by 24 grid, and a page of the menu or an address. */
type Tile = [name: keyof Texts, outline: string, leadsTo: MenuPage['render'] | string];

const tiles = (): Tile[] => [
  ['levels', 'M6 21V4h12l-3 4.5 3 4.5H6', levelsMenu],
  ['daily', 'M4 6h16v14H4zM4 11h16M8 3v5m8-5v5', `#daily=${localDate()}`],
  ['versus', 'M4 4l12 12m-3 3l6-6m-3 3l4 4M20 4L8 16m-3-3l6 6m-3-3l-4 4', versusMenu],
  ['modes', 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm13 0v6m-3-3h6', modesMenu],
  ['autopilot', 'M5 9h14v11H5zm7 0V4M9 13v2m6-2v2M2 13v3m20-3v3', '#autopilot'],
  ['editor', 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4', '#editor'],
  ['replays', 'M3 5h18v14H3zm7 4l5 3-5 3z', replaysMenu],
  ['scores', 'M4 8l4.5 4L12 5l3.5 7L20 8l-2 10H6z', scoresMenu],
  ['settings', 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6', settingsMenu],
];

function tileView(site: Site, [name, outline, leadsTo]: Tile): TemplateResult {
  const face = html`${icon(outline)}${site.text[name]}`;
  if (typeof leadsTo === 'string')
    return html`<a class="button" data-name=${name} href=${leadsTo}>${face}</a>`;
  const show = (): void => site.showMenu({ title: name, parent: homeMenu, render: leadsTo });
  return html`<button data-name=${name} @click=${show}>${face}</button>`;
}

/** To the present game's part of the guide for learners. */
export function guideLink({ text, language, settings }: Site): TemplateResult {
  const page = language === 'en' ? 'guide.html' : `guide.${language}.html`;
  return html`<a class="guide" href="guide/${page}#${settings.values.preset}">${text.guide}</a>`;
}

export const homeMenu: MenuPage = {
  title: 'menu',
  render: (site) =>
    html`<div class="tiles">${tiles().map((tile) => tileView(site, tile))}</div>${guideLink(site)}`,
};

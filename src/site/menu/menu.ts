import { html, type TemplateResult } from 'lit-html';
import type { AllTexts } from '../all-texts.js';
import { localDate } from '../boards/daily.js';
import { icon } from '../widgets.js';
import { type Page, showPage } from './dialog.js';
import { levelsPage } from './levels.js';
import { modesPage } from './modes.js';
import { replaysPage } from './replays.js';
import { scoresPage } from './scores.js';
import { settingsPage } from './settings.js';
import { versusPage } from './versus.js';

/** A name, an outline on a 24 by 24 grid, and a page of the menu or an address. */
type Tile = [name: keyof AllTexts, outline: string, leadsTo: Page['view'] | string];

const tiles = (): Tile[] => [
  ['levels', 'M6 21V4h12l-3 4.5 3 4.5H6', levelsPage],
  ['daily', 'M4 6h16v14H4zM4 11h16M8 3v5m8-5v5', `#daily=${localDate()}`],
  ['versus', 'M4 4l12 12m-3 3l6-6m-3 3l4 4M20 4L8 16m-3-3l6 6m-3-3l-4 4', versusPage],
  ['modes', 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm13 0v6m-3-3h6', modesPage],
  ['autopilot', 'M5 9h14v11H5zm7 0V4M9 13v2m6-2v2M2 13v3m20-3v3', '#autopilot'],
  ['editor', 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4', '#editor'],
  ['replays', 'M3 5h18v14H3zm7 4l5 3-5 3z', replaysPage],
  ['scores', 'M4 8l4.5 4L12 5l3.5 7L20 8l-2 10H6z', scoresPage],
  ['settings', 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6', settingsPage],
];

function tileView([name, outline, leadsTo]: Tile, text: AllTexts): TemplateResult {
  const face = html`${icon(outline)}${text[name]}`;
  return typeof leadsTo === 'string'
    ? html`<a class="button" data-name=${name} href=${leadsTo}>${face}</a>`
    : html`<button data-name=${name} @click=${() => showPage({ title: name, parent: home, view: leadsTo })}>${face}</button>`;
}

const home: Page = {
  title: 'menu',
  view: (text) => html`<div class="tiles">${tiles().map((tile) => tileView(tile, text))}</div>`,
};

export function open(): void {
  showPage(home);
}

import { html, type TemplateResult } from 'lit';
import { drawStars, type Level, starsFor } from '../../formats/level.js';
import { campaignWins, keyOfLevel, levels } from '../../storage/levels.js';
import { fill } from '../../text/index.js';
import { type CampaignId, campaignIds, campaignLevel } from '../boards/campaign.js';
import type { Site } from '../context.js';
import { loadOrNotify } from '../errors.js';
import { openFileButton } from '../files.js';
import { shareLevel } from './share.js';

function thumbnail({ map, edges }: Level): TemplateResult {
  const cells = (signs: RegExp): string =>
    map
      .flatMap((row, y) => [...row.matchAll(signs)].map(({ index }) => `M${index} ${y}h1v1h-1z`))
      .join('');
  const [width, height] = [map[0].length, map.length];
  return html`<svg class="thumbnail" viewBox="-1 -1 ${width + 2} ${height + 2}" aria-hidden="true">
    <path class="ground ${edges ?? ''}" d="M-.2-.2H${width + 0.2}V${height + 0.2}H-.2z"></path>
    <path class="walls" d=${cells(/#/g)}></path>
    <path class="portals" d=${cells(/\d/g)}></path>
  </svg>`;
}

function campaignTile({ text, store }: Site, id: CampaignId, index: number): TemplateResult {
  const level = campaignLevel(id);
  const moves = store.read(campaignWins)[id];
  const stars = moves === undefined ? 0 : starsFor(level, moves);
  return html`<a class="button" href="#campaign=${id}">
    ${thumbnail(level)}<span>${index + 1}. ${text[id]}</span>
    <span class="stars" role="img" aria-label=${fill(text.starsOfThree, { stars })}>${drawStars(stars)}</span>
  </a>`;
}

function ownRow(site: Site, level: Level): TemplateResult {
  const { text, store } = site;
  const name = level.name || text.untitled;
  const remove = (): void => {
    if (!confirm(fill(text.confirmDelete, { name }))) return;
    store.update(levels, (all) => all.filter((other) => keyOfLevel(other) !== keyOfLevel(level)));
  };
  const edit = async (): Promise<void> => {
    (await loadOrNotify(site, import('../editor/editor.js')))?.editLevel(site, level);
  };
  return html`<li>
    <span>${name}</span>
    <button @click=${() => site.open({ data: level })}>${text.start}</button>
    <button @click=${edit}>${text.edit}</button>
    <button @click=${() => shareLevel(site, level)}>${text.share}</button>
    <button @click=${remove}>${text.delete}</button>
  </li>`;
}

export function levelsMenu(site: Site): TemplateResult {
  const { text, store } = site;
  return html`<div class="tiles campaign">${campaignIds.map((id, index) => campaignTile(site, id, index))}</div>
    <h3>${text.ownLevels}</h3>
    <ul class="rows">${store.read(levels).map((level) => ownRow(site, level))}</ul>
    <div class="actions"><a class="button" href="#editor">${text.editor}</a>${openFileButton(site)}</div>`;
}

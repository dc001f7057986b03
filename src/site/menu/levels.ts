import { html, type TemplateResult } from 'lit-html';
import { drawStars, type Level, starsFor } from '../../formats/level.js';
import { campaignWins, keyOfLevel, levels } from '../../storage/levels.js';
import { fill } from '../../text/index.js';
import { playLevel } from '../activities/places.js';
import type { AllTexts } from '../all-texts.js';
import { type CampaignId, campaignIds, campaignLevel } from '../boards/campaign.js';
import { editLevel, shareLevel } from '../editor/editor.js';
import { store } from '../state.js';
import { openFileButton } from './open-file.js';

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

function campaignTile(id: CampaignId, index: number, text: AllTexts): TemplateResult {
  const level = campaignLevel(id);
  const moves = store.read(campaignWins)[id];
  const stars = moves === undefined ? 0 : starsFor(level, moves);
  return html`<a class="button" href="#campaign=${id}">
    ${thumbnail(level)}<span>${index + 1}. ${text[id]}</span>
    <span class="stars" role="img" aria-label=${fill(text.starsOfThree, { stars })}>${drawStars(stars)}</span>
  </a>`;
}

function ownRow(level: Level, text: AllTexts): TemplateResult {
  const name = level.name || text.untitled;
  const remove = (): void => {
    if (!confirm(fill(text.confirmDelete, { name }))) return;
    store.update(levels, (all) => all.filter((other) => keyOfLevel(other) !== keyOfLevel(level)));
  };
  return html`<li>
    <span>${name}</span>
    <button @click=${() => playLevel(level)}>${text.start}</button>
    <button @click=${() => editLevel(level)}>${text.edit}</button>
    <button @click=${() => shareLevel(level)}>${text.share}</button>
    <button @click=${remove}>${text.delete}</button>
  </li>`;
}

export function levelsPage(text: AllTexts): TemplateResult {
  return html`<div class="tiles campaign">${campaignIds.map((id, index) => campaignTile(id, index, text))}</div>
    <h3>${text.ownLevels}</h3>
    <ul class="rows">${store.read(levels).map((level) => ownRow(level, text))}</ul>
    <div class="actions"><a class="button" href="#editor">${text.editor}</a>${openFileButton(text)}</div>`;
}

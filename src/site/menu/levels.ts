import { html, nothing, type TemplateResult } from 'lit';
import { Grid3x3 } from 'lucide';
import { drawStars, type Level, starsFor } from '../../formats/level.js';
import { fewestMoves, keyOfLevel, levels, unfinishedLevels } from '../../storage/levels.js';
import { keyOf } from '../../storage/store.js';
import { fill } from '../../text/index.js';
import { type CampaignId, campaignIds, campaignLevel } from '../boards/campaign.js';
import type { Site } from '../context.js';
import { continueBadge, icon } from '../controls.js';
import { viewOfDrawing } from '../editor/view-of-drawing.js';
import { loadOrNotify } from '../errors.js';
import { openFileButton } from '../files.js';
import { canContinueLevel, levelsStanding } from '../front-door/progress.js';
import { gamePicture } from '../pictures.js';
import { shareLevel } from './share.js';

/** A larger board would be slow to show, and its picture a blur. */
const MOST_CELLS_SHOWN = 10_000;

function thumbnail({ settings }: Site, level: Level): TemplateResult {
  const look = settings.lookOf(level.preset ?? 'standard');
  if (level.map.length * level.map[0].length > MOST_CELLS_SHOWN)
    return html`<i class="thumbnail">${icon(Grid3x3)}</i>`;
  return html`<i class="thumbnail">${gamePicture(viewOfDrawing(level), { look, ...settings.outfit })}</i>`;
}

function campaignTile(site: Site, id: CampaignId, index: number, isNext: boolean): TemplateResult {
  const { text, store } = site;
  const level = campaignLevel(id);
  const moves = fewestMoves(store, id);
  const stars = moves === undefined ? 0 : starsFor(level, moves);
  return html`<a class="button ${isNext ? 'next' : ''}" href="#campaign=${id}">
    ${thumbnail(site, level)}<span>${index + 1}. ${text[id]}</span>
    <span class="stars" role="img" aria-label=${fill(text.starsOfThree, { stars })}>${drawStars(stars)}</span>
    ${canContinueLevel(site, id) ? continueBadge(text) : nothing}
  </a>`;
}

function ownRow(site: Site, level: Level, isUnfinished = false): TemplateResult {
  const { text, store } = site;
  const name = level.name || text.untitled;
  const remove = (): void => {
    if (!confirm(fill(text.confirmDelete, { name }))) return;
    store.remove(isUnfinished ? keyOf(unfinishedLevels, level) : keyOfLevel(level));
  };
  const edit = async (): Promise<void> => {
    (await loadOrNotify(site, import('../editor/editor.js')))?.editLevel(site, level, isUnfinished);
  };
  return html`<li>
    ${thumbnail(site, level)}<span>${isUnfinished ? fill(text.unfinishedLevel, { name }) : name}</span>
    ${isUnfinished ? nothing : html`<button @click=${() => site.open({ data: level })}>${text.start}</button>`}
    <button @click=${edit}>${text.edit}</button>
    ${isUnfinished ? nothing : html`<button @click=${() => shareLevel(site, level)}>${text.share}</button>`}
    <button @click=${remove}>${text.delete}</button>
  </li>`;
}

export function levelsMenu(site: Site): TemplateResult {
  const { text, store } = site;
  const kept = store.list(levels).sort((a, b) => a.at - b.at);
  const { next } = levelsStanding(site);
  return html`<div class="tiles campaign">${campaignIds.map((id, index) => campaignTile(site, id, index, id === next))}</div>
    <h3>${text.ownLevels}</h3>
    <ul class="rows">
      ${kept.map(({ level }) => ownRow(site, level))}
      ${store.list(unfinishedLevels).map((level) => ownRow(site, level, true))}
    </ul>
    <div class="actions"><a class="button" href="#editor">${text.editor}</a>${openFileButton(site)}</div>`;
}

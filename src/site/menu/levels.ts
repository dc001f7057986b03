import { html, nothing, type TemplateResult } from 'lit';
import { drawStars, type Level, starsFor } from '../../formats/level.js';
import { fewestMoves, keyOfLevel, levels, unfinishedLevels } from '../../storage/levels.js';
import { keyOf } from '../../storage/store.js';
import { fill } from '../../text/index.js';
import { type CampaignId, campaignIds, campaignLevel } from '../boards/campaign.js';
import type { Site } from '../context.js';
import { loadOrNotify } from '../errors.js';
import { openFileButton } from '../files.js';
import { shareLevel } from './share.js';

/** The most cells that a thumbnail has on a side. A larger map shows every n-th row and column. */
const THUMBNAIL_CELLS = 48;

function shrunk(map: Level['map']): Level['map'] {
  const step = Math.ceil(Math.max(map.length, map[0].length) / THUMBNAIL_CELLS);
  const isShown = (_: string, index: number): boolean => index % step === 0;
  return map.filter(isShown).map((row) => [...row].filter(isShown).join(''));
}

function thumbnail({ map: wholeMap, edges }: Level): TemplateResult {
  const map = shrunk(wholeMap);
  const cells = (signs: RegExp): string =>
    map
      .flatMap((row, y) =>
        [...row.matchAll(signs)].map(
          ({ 0: run, index }) => `M${index} ${y}h${run.length}v1h-${run.length}z`,
        ),
      )
      .join('');
  const [width, height] = [map[0].length, map.length];
  return html`<svg class="thumbnail" viewBox="-1 -1 ${width + 2} ${height + 2}" aria-hidden="true">
    <path class="ground ${edges ?? ''}" d="M-.2-.2H${width + 0.2}V${height + 0.2}H-.2z"></path>
    <path class="walls" d=${cells(/#+/g)}></path>
    <path class="portals" d=${cells(/\d/g)}></path>
    <path class="heads" d=${cells(/[<>^v]/g)}></path>
    <path class="foods" d=${cells(/\*/g)}></path>
  </svg>`;
}

function campaignTile({ text, store }: Site, id: CampaignId, index: number): TemplateResult {
  const level = campaignLevel(id);
  const moves = fewestMoves(store, id);
  const stars = moves === undefined ? 0 : starsFor(level, moves);
  return html`<a class="button" href="#campaign=${id}">
    ${thumbnail(level)}<span>${index + 1}. ${text[id]}</span>
    <span class="stars" role="img" aria-label=${fill(text.starsOfThree, { stars })}>${drawStars(stars)}</span>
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
    ${thumbnail(level)}<span>${isUnfinished ? fill(text.unfinishedLevel, { name }) : name}</span>
    ${isUnfinished ? nothing : html`<button @click=${() => site.open({ data: level })}>${text.start}</button>`}
    <button @click=${edit}>${text.edit}</button>
    ${isUnfinished ? nothing : html`<button @click=${() => shareLevel(site, level)}>${text.share}</button>`}
    <button @click=${remove}>${text.delete}</button>
  </li>`;
}

export function levelsMenu(site: Site): TemplateResult {
  const { text, store } = site;
  const kept = store.list(levels).sort((a, b) => a.at - b.at);
  return html`<div class="tiles campaign">${campaignIds.map((id, index) => campaignTile(site, id, index))}</div>
    <h3>${text.ownLevels}</h3>
    <ul class="rows">
      ${kept.map(({ level }) => ownRow(site, level))}
      ${store.list(unfinishedLevels).map((level) => ownRow(site, level, true))}
    </ul>
    <div class="actions"><a class="button" href="#editor">${text.editor}</a>${openFileButton(site)}</div>`;
}

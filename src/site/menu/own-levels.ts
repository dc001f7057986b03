// The levels that the player has made or kept.
import { html, nothing, type TemplateResult } from 'lit';
import { Grid3x3 } from 'lucide';
import { challengeOf } from '../../challenges/challenge.js';
import type { Level } from '../../formats/level.js';
import { keyOfLevel, levels, unfinishedLevels } from '../../storage/levels.js';
import { keyOf } from '../../storage/store.js';
import { fill } from '../../text/index.js';
import type { MenuPage, Site } from '../context.js';
import { icon } from '../controls.js';
import { viewOfDrawing } from '../editor/view-of-drawing.js';
import { loadOrNotify } from '../errors.js';
import { openFileButton } from '../files.js';
import { gamePicture } from '../pictures.js';
import { shareLevel } from './share.js';

/** A larger board would be slow to show, and its picture a blur. */
const MAX_CELLS_SHOWN = 10_000;

function thumbnail({ settings }: Site, level: Level): TemplateResult {
  const appearance = settings.appearanceOf(level.preset ?? 'standard');
  if (level.map.length * level.map[0].length > MAX_CELLS_SHOWN)
    return html`<i class="thumbnail">${icon(Grid3x3)}</i>`;
  return html`<i class="thumbnail">${gamePicture(viewOfDrawing(level), appearance)}</i>`;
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
  const play = (): void => {
    const { difficulty } = site.settings.values;
    const challenge = challengeOf({ kind: 'level', level, difficulty });
    const begun = site.progress.unfinished.find(
      (game) => game.challenge.id === challenge.id && !game.challenge.source.race,
    );
    site.play(begun?.challenge ?? challenge);
  };
  return html`<li>
    ${thumbnail(site, level)}<span>${isUnfinished ? fill(text.unfinishedLevel, { name }) : name}</span>
    ${isUnfinished ? nothing : html`<button @click=${play}>${text.start}</button>`}
    <button @click=${edit}>${text.edit}</button>
    ${isUnfinished ? nothing : html`<button @click=${() => shareLevel(site, level)}>${text.share}</button>`}
    <button @click=${remove}>${text.delete}</button>
  </li>`;
}

export const ownLevelsMenu: MenuPage = {
  title: 'ownLevels',
  render(site) {
    const { text, store } = site;
    const kept = store.list(levels).sort((a, b) => a.at - b.at);
    const rows = [
      ...kept.map(({ level }) => ownRow(site, level)),
      ...store.list(unfinishedLevels).map((level) => ownRow(site, level, true)),
    ];
    return html`${rows.length > 0 ? html`<ul class="rows">${rows}</ul>` : html`<p>${text.noOwnLevels}</p>`}
      <div class="actions"><a class="button" href="#editor">${text.editor}</a>${openFileButton(site)}</div>`;
  },
};

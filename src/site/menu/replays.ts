import { html, type TemplateResult } from 'lit';
import { unpackRecord } from '../../formats/record.js';
import { type Replay, replayData } from '../../formats/replay.js';
import { type KeptReplay, replays, scoreOf } from '../../storage/replays.js';
import type { Site } from '../context.js';
import { openFileButton } from '../files.js';
import { describeGame } from './modes.js';
import { shareReplay } from './share.js';

function replayRow(site: Site, kept: KeptReplay): TemplateResult {
  const { text } = site;
  const { date, preset, record } = kept;
  const replay = (): Replay => ({ preset, record: unpackRecord(record) });
  const name = date ? `${text.daily} ${date}` : describeGame(preset, record.rules, text);
  return html`<li>
    <b>${scoreOf(kept)}</b><span>${name}</span>
    <button @click=${() => site.open({ data: replayData(replay()) })}>${text.watch}</button>
    <button @click=${() => site.open({ data: replayData(replay()), isRace: true })}>${text.race}</button>
    <button @click=${() => shareReplay(site, replay())}>${text.share}</button>
  </li>`;
}

export function replaysMenu(site: Site): TemplateResult {
  const newestFirst = site.store.read(replays).toReversed();
  return html`<p>${site.text.replaysHint}</p>
    <ul class="rows">${newestFirst.map((kept) => replayRow(site, kept))}</ul>
    ${openFileButton(site)}`;
}

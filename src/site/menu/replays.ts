import { html, nothing, type TemplateResult } from 'lit';
import { runOf } from '../../challenges/standings.js';
import { unpackRecord } from '../../formats/record.js';
import { type Replay, replayData } from '../../formats/replay.js';
import { latestRounds, type OnlineRound } from '../../storage/online.js';
import { bestReplays, type KeptReplay, removeReplay } from '../../storage/replays.js';
import { fill } from '../../text/index.js';
import { briefResult } from '../../text/results.js';
import type { Site } from '../context.js';
import { formatMoment } from '../controls.js';
import { openFileButton, playReplay } from '../files.js';
import { shareReplay } from './share.js';

function replayRow(site: Site, kept: KeptReplay): TemplateResult {
  const { text } = site;
  const { replay, challenge, result } = runOf(kept);
  // Release 0.1.0 gave later dates a board that is no longer their daily.
  const name = kept.date
    ? fill(text.dailyOn, { date: kept.date.slice(0, 10) })
    : challenge.title(text);
  const remove = (): void => {
    if (confirm(fill(text.confirmDelete, { name }))) removeReplay(site.store, kept);
  };
  return html`<li>
    <b>${briefResult(result, text)}</b><span>${name}</span>
    <button @click=${() => site.open({ data: replayData(replay), isOwn: true, from: location.hash })}>${text.watch}</button>
    ${challenge.source.kind === 'arena' ? nothing : html`<button @click=${() => site.open({ data: replayData(replay), isRace: true })}>${text.race}</button>`}
    <button @click=${async () => shareReplay(site, await playReplay(site, replay))}>${text.share}</button>
    <button @click=${remove}>${text.delete}</button>
  </li>`;
}

function roundRow(site: Site, round: OnlineRound): TemplateResult {
  const { text, language } = site;
  const { record, names, skins, seats, at } = round;
  const who = seats ? [text.arena] : names;
  const replay = (): Replay => ({
    preset: 'standard',
    record: unpackRecord(record),
    names,
    skins,
    seats,
  });
  return html`<li>
    <span>${who.map((name, player) => html`${player > 0 ? ' · ' : ''}<bdi>${name}</bdi>`)} <small>${formatMoment(at, language)}</small></span>
    <button @click=${() => site.open({ data: replayData(replay()), from: location.hash })}>${text.watch}</button>
    <button @click=${async () => shareReplay(site, await playReplay(site, replay()))}>${text.share}</button>
  </li>`;
}

export function replaysMenu(site: Site): TemplateResult {
  const newestFirst = bestReplays(site.store);
  const rounds = latestRounds(site.store).map((round) => roundRow(site, round));
  return html`<p>${site.text.replaysHint}</p>
    <ul class="rows">${newestFirst.map((kept) => replayRow(site, kept))}</ul>
    ${rounds.length > 0 ? html`<h3>${site.text.onlineRounds}</h3><ul class="rows">${rounds}</ul>` : nothing}
    ${openFileButton(site)}`;
}

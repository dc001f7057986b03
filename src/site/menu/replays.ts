import { html, type TemplateResult } from 'lit-html';
import { unpackRecord } from '../../formats/record.js';
import type { Replay } from '../../formats/replay.js';
import { type KeptReplay, replays, scoreOf } from '../../storage/replays.js';
import { race, watch } from '../activities/places.js';
import { shareReplay } from '../activities/replay.js';
import type { AllTexts } from '../all-texts.js';
import { store } from '../state.js';
import { describeGame } from './modes.js';
import { openFileButton } from './open-file.js';

function replayRow(kept: KeptReplay, text: AllTexts): TemplateResult {
  const { date, preset, record } = kept;
  const replay = (): Replay => ({ preset, record: unpackRecord(record) });
  const name = date ? `${text.daily} ${date}` : describeGame(preset, record.rules, text);
  return html`<li>
    <b>${scoreOf(kept)}</b><span>${name}</span>
    <button @click=${() => watch(replay())}>${text.watch}</button>
    <button @click=${() => race(replay())}>${text.race}</button>
    <button @click=${() => shareReplay(replay())}>${text.share}</button>
  </li>`;
}

export function replaysPage(text: AllTexts): TemplateResult {
  return html`<p>${text.replaysHint}</p>
    <ul class="rows">${store
      .read(replays)
      .toReversed()
      .map((kept) => replayRow(kept, text))}</ul>
    ${openFileButton(text)}`;
}

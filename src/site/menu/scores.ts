import { html, nothing, type TemplateResult } from 'lit';
import { difficulties, presetNames, type Rules, resolveRules } from '../../engine/index.js';
import { unpackRecord } from '../../formats/record.js';
import { replayData } from '../../formats/replay.js';
import { type SplitMark, splitMarks } from '../../match/index.js';
import { bestSplitOn } from '../../storage/rewards.js';
import { bestOn, type Result, resultsOn, scoreboardId } from '../../storage/scores.js';
import { fill } from '../../text/index.js';
import type { Site } from '../context.js';

import { describeGame, describeModes, formatMoment } from '../describe.js';
import { noModes } from '../free-play-options.js';
import { formatTime, nameOfMark } from '../rewards/split-clock.js';
import type { Values } from '../settings.js';

function resultRow({ text, language }: Site, { score, ending, at }: Result): TemplateResult {
  const endings: Record<string, string> = text;
  return html`<li><b>${score}</b><span>${Object.hasOwn(endings, ending) ? endings[ending] : ''}</span><small>${formatMoment(at, language)}</small></li>`;
}

function splitRow(site: Site, rules: Rules, mark: SplitMark): TemplateResult {
  const { text, store, settings } = site;
  const best = bestSplitOn(store, scoreboardId(rules), mark);
  const watch = (): void => {
    if (best)
      site.open({
        data: replayData({ record: unpackRecord(best.record), preset: settings.values.preset }),
      });
  };
  return html`<li>
    <b>${nameOfMark(mark, text)}</b><span>${best ? formatTime(best.ms) : '–'}</span>
    ${best ? html`<button @click=${watch}>${text.watch}</button>` : nothing}
  </li>`;
}

export function scoresMenu(site: Site): TemplateResult {
  const { text, store, settings } = site;
  const rulesWith = (change: Partial<Values>): Rules => resolveRules(settings.optionsWith(change));
  const rules = rulesWith({});
  const results = resultsOn(store, scoreboardId(rules)).slice(0, 10);
  const game = describeGame(settings.values.preset, rules, text);
  const modes = describeModes(rulesWith(noModes), rules, text).join(' · ');
  return html`${modes ? html`<p>${fill(text.scoresWithModes, { modes })}</p>` : nothing}
    <table>
      <thead><tr><th scope="col">${text.best}</th>${difficulties.map((name) => html`<th scope="col">${text[name]}</th>`)}</tr></thead>
      <tbody>
        ${presetNames.map(
          (preset) => html`<tr>
            <th scope="row">${text[preset]}</th>
            ${difficulties.map((difficulty) => html`<td>${bestOn(store, scoreboardId(rulesWith({ preset, difficulty }))) || '–'}</td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
    <h3>${fill(text.bestTimes, { game })}</h3>
    <ul class="rows">${splitMarks.map((mark) => splitRow(site, rules, mark))}</ul>
    <h3>${fill(text.lastResults, { game })}</h3>
    ${results.length ? html`<ol class="rows">${results.map((result) => resultRow(site, result))}</ol>` : html`<p>${text.noResults}</p>`}`;
}

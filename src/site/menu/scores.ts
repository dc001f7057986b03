import { html, nothing, type TemplateResult } from 'lit';
import { difficulties, presetNames, type Rules, resolveRules } from '../../engine/index.js';
import { bestOn, type Result, resultsOn, scoreboardId } from '../../storage/scores.js';
import { fill } from '../../text/index.js';
import type { Site } from '../context.js';
import { describeGame, describeModes } from '../describe.js';
import { noModes } from '../free-play-options.js';
import type { Values } from '../settings.js';

function resultRow({ text, language }: Site, { score, ending, at }: Result): TemplateResult {
  const when = new Date(at).toLocaleString(language, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
  });
  const endings: Record<string, string> = text;
  return html`<li><b>${score}</b><span>${Object.hasOwn(endings, ending) ? endings[ending] : ''}</span><small>${when}</small></li>`;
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
    <h3>${fill(text.lastResults, { game })}</h3>
    ${results.length ? html`<ol class="rows">${results.map((result) => resultRow(site, result))}</ol>` : html`<p>${text.noResults}</p>`}`;
}

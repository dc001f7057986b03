// Every score that is stored, whatever is chosen just now.

import { html, nothing, type TemplateResult } from 'lit';
import { campaignIds, currentIdOf, placeOf } from '../../boards/campaign.js';
import { findDaily } from '../../boards/daily.js';
import type { Challenge, Source } from '../../challenges/challenge.js';
import { describeChanges, hasDifficulty } from '../../challenges/describe.js';
import { replayIn } from '../../challenges/identify.js';
import { bestIn, partialResult } from '../../challenges/standings.js';
import type { Scored } from '../../challenges/stored.js';
import { difficulties, presetNames } from '../../engine/index.js';
import { unpackRecord } from '../../formats/record.js';
import { replayData } from '../../formats/replay.js';
import { type SplitMark, splitMarks } from '../../match/index.js';
import { drawStars, isWon, type Objective, starsOf } from '../../objective/index.js';
import { bestResults } from '../../storage/challenges.js';
import { idOfRules } from '../../storage/ids.js';
import { keyOfLevel, levels } from '../../storage/levels.js';
import { bestSplitOn, dayOn } from '../../storage/rewards.js';
import { bestOn, type EndedGame, resultsOn } from '../../storage/scores.js';
import { fill } from '../../text/index.js';
import { endingText } from '../../text/modes.js';
import { briefResult } from '../../text/results.js';
import type { Site, Texts } from '../context.js';
import { formatMoment } from '../controls.js';
import { medalView } from '../rewards/medal.js';
import { formatTime, nameOfMark } from '../rewards/split-clock.js';

const RESULTS_SHOWN = 10;

function resultRow(
  { text, language }: Site,
  ended: EndedGame,
  objective?: Objective,
): TemplateResult {
  const result = objective && partialResult(objective, ended);
  // Earlier releases did not store how far a lost game had got.
  const isKnown = result && (isWon(result) || ended.meals !== undefined);
  const ending = result?.ending ?? ended.ending;
  return html`<li>
    <b>${isKnown ? briefResult(result, text) : ended.score}</b>
    <span>${ended.place ? fill(text.placeAmong, ended.place) : endingText(text, ending)}</span>
    <small>${formatMoment(ended.at, language)}</small>
  </li>`;
}

function resultList(
  site: Site,
  scoreboards: ReadonlyMap<string, Objective | undefined>,
): TemplateResult {
  const ended = [...scoreboards.keys()].flatMap((board) => resultsOn(site.store, board));
  const latest = ended.sort((a, b) => b.at - a.at).slice(0, RESULTS_SHOWN);
  if (latest.length === 0) return html`<p>${site.text.noResults}</p>`;
  return html`<ol class="rows">${latest.map((one) => resultRow(site, one, scoreboards.get(one.board)))}</ol>`;
}

function splitRow(site: Site, challenge: Challenge, mark: SplitMark): unknown {
  const { text, store } = site;
  const best = difficulties
    .filter((difficulty) => challenge.level || difficulty === challenge.rules.difficulty)
    .flatMap(
      (difficulty) => bestSplitOn(store, idOfRules({ ...challenge.rules, difficulty }), mark) ?? [],
    )
    .sort((a, b) => a.ms - b.ms)[0];
  if (!best) return undefined;
  const watch = (): void =>
    site.open({
      data: replayData(replayIn(challenge, unpackRecord(best.record))),
      from: location.hash,
    });
  return html`<li>
    <b>${nameOfMark(mark, text)}</b><span>${formatTime(best.ms)}</span>
    <button @click=${watch}>${text.watch}</button>
  </li>`;
}

/** A challenge's best times and last games. */
function details(site: Site, { challenge, scoreboards }: Scored): TemplateResult {
  const { text } = site;
  const game = challenge.title(text);
  const splits = splitMarks.flatMap((mark) => splitRow(site, challenge, mark) ?? []);
  const times = html`<h3>${fill(text.bestTimes, { game })}</h3><ul class="rows">${splits}</ul>`;
  return html`${splits.length > 0 ? times : nothing}
    <h3>${fill(text.lastResults, { game })}</h3>
    ${resultList(site, scoreboards)}`;
}

/** Release 0.2.0 kept only a score for a level that was not won. It stands beside any later try that scored less. */
function earlierScoreView({ store, text }: Site, { challenge, scoreboards }: Scored): unknown {
  const scores = [...scoreboards.keys()].flatMap((board) => [
    bestOn(store, board),
    ...resultsOn(store, board).flatMap(({ meals, score }) => (meals === undefined ? score : [])),
  ]);
  const highest = Math.max(0, ...scores);
  const isHigher = highest > (bestIn(store, challenge)?.score ?? 0);
  return isHigher ? html`<small>${fill(text.highestScore, { score: highest })}</small>` : nothing;
}

/** Its best, with its stars or its medal. */
function bestView({ text, store }: Site, { challenge }: Scored): unknown[] {
  const { source, targets, medals } = challenge;
  const best = bestIn(store, challenge);
  const stars = targets && (best ? starsOf(best, targets) : 0);
  const figure = best ? briefResult(best, text) : '–';
  if (!medals) return [stars === undefined ? nothing : `${drawStars(stars)} `, figure];
  // A day keeps its score and its medal, even if its results have been deleted, or were on release 0.1.0's board.
  const day = source.kind === 'daily' ? dayOn(store, source.date) : undefined;
  const { score = 0, medal = 0 } = day ?? {};
  return [medalView(Math.max(medal, stars ?? 0), text), best ? figure : score];
}

function showDetails(site: Site, scored: Scored): void {
  const { challenge } = scored;
  const render = ({ text }: Site): TemplateResult =>
    html`<p class="best-line">${challenge.title(text)}: <b>${bestView(site, scored)}</b>
        ${earlierScoreView(site, scored)}</p>
      ${details(site, scored)}
      <div class="actions"><button class="primary" @click=${() => site.play(challenge)}>${text.start}</button></div>`;
  site.showMenu({ title: 'scores', render });
}

const bestButton = (site: Site, scored: Scored): TemplateResult =>
  html`<button title=${scored.challenge.title(site.text)} @click=${() => showDetails(site, scored)}>${bestView(site, scored)}</button>`;

function rowNameOf({ preset, rules, seed }: Challenge, text: Texts): string {
  const { date } = (seed !== undefined && findDaily({ rules, seed })) || {};
  // Release 0.1.0 gave that date another board.
  if (date) return `${fill(text.dailyOn, { date })} · ${text.otherVersion}`;
  const pace = rules.stepwise ? [text.stepwise] : [];
  return [text[preset], ...describeChanges(preset, rules, text), ...pace].join(' · ');
}

/** A row for each of the six games, and one for each other board or blend of it that has been played. */
function freePlayTable(site: Site, all: readonly Scored[]): TemplateResult {
  const { text } = site;
  const rows = new Map<string, Scored[]>();
  for (const preset of presetNames) {
    rows.set(text[preset], []);
    for (const scored of all.filter(({ challenge }) => challenge.preset === preset)) {
      const name = rowNameOf(scored.challenge, text);
      rows.set(name, [...(rows.get(name) ?? []), scored]);
    }
  }
  const cell = (games: Scored[], span = 1): TemplateResult =>
    html`<td colspan=${span}>${games.length > 0 ? games.map((one) => bestButton(site, one)) : '–'}</td>`;
  const cells = (games: Scored[]): unknown =>
    games.every(({ challenge }) => hasDifficulty(challenge.preset, challenge.rules))
      ? difficulties.map((name) =>
          cell(games.filter(({ challenge }) => challenge.rules.difficulty === name)),
        )
      : cell(games, difficulties.length);
  return html`<table class="scores">
    <thead><tr>
      <th scope="col">${text.best}</th>${difficulties.map((name) => html`<th scope="col">${text[name]}</th>`)}
    </tr></thead>
    <tbody>${[...rows].map(([name, games]) => html`<tr><th scope="row">${name}</th>${cells(games)}</tr>`)}</tbody>
  </table>`;
}

function section(title: string, rows: readonly TemplateResult[]): unknown {
  return rows.length > 0 ? html`<h3>${title}</h3><ul class="rows scores">${rows}</ul>` : nothing;
}

/** A level that is changed in the editor keeps its name, and a retired one its number, but each is another challenge. */
function isOtherVersion({ store }: Site, { source }: Challenge): boolean {
  if (source.kind === 'campaign') return currentIdOf(source.level) !== source.level;
  if (source.kind !== 'level' || store.isSaved(keyOfLevel(source.level))) return false;
  return store.list(levels).some(({ level }) => level.name === source.level.name);
}

function scoreRow(site: Site, scored: Scored): TemplateResult {
  const { text } = site;
  const { challenge } = scored;
  return html`<li>
    <span>${challenge.title(text)}${isOtherVersion(site, challenge) ? ` · ${text.otherVersion}` : ''}</span>
    ${earlierScoreView(site, scored)}${bestButton(site, scored)}
  </li>`;
}

/** Its score is there, but nothing says any more what its rules were. */
function unnamedRow(site: Site, id: string): TemplateResult {
  const { text, store } = site;
  const [filed] = store.list(bestResults, `${id}/`);
  const scores = resultsOn(store, id).map(({ score }) => score);
  const best = filed ? briefResult(filed.result, text) : Math.max(bestOn(store, id), ...scores);
  const show = (): void =>
    site.showMenu({ title: 'scores', render: () => resultList(site, new Map([[id, undefined]])) });
  return html`<li><span>${text.unnamedGame}</span><button @click=${show}>${best}</button></li>`;
}

/** The heading under which each kind is listed. Free play has the table. */
const headings: Record<Exclude<Source['kind'], 'free'>, keyof Texts> = {
  arena: 'arena',
  campaign: 'levels',
  level: 'levels',
  daily: 'daily',
  match: 'versus',
};

const placeInCampaign = ({ source }: Challenge): number =>
  source.kind === 'campaign' ? placeOf(source.level) : campaignIds.length;

/** The campaign in its order, and then the highest id first, which is the latest date. */
const inOrder = ({ challenge: one }: Scored, { challenge: other }: Scored): number =>
  placeInCampaign(one) - placeInCampaign(other) ||
  other.id.localeCompare(one.id, 'en', { numeric: true });

export function scoresMenu(site: Site): TemplateResult {
  const { text, settings } = site;
  const { scored, unnamed } = site.progress.scores;
  const under = (heading: keyof Texts | undefined): Scored[] =>
    scored.filter(
      ({ challenge: { source } }) =>
        heading === (source.kind === 'free' ? undefined : headings[source.kind]),
    );
  const sections = [...new Set(Object.values(headings))].map((heading) =>
    section(
      text[heading],
      under(heading)
        .sort(inOrder)
        .map((one) => scoreRow(site, one)),
    ),
  );
  const chosen = settings.freePlay();
  return html`${freePlayTable(site, under(undefined))}
    ${details(site, { challenge: chosen, scoreboards: new Map([[chosen.scoreboard, chosen.objective]]) })}
    ${sections}
    ${section(
      text.otherScores,
      unnamed.map((id) => unnamedRow(site, id)),
    )}`;
}

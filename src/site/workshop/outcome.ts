// What has come of Run or Check, in words.
import { html, nothing, type TemplateResult } from 'lit';
import { ArrowRight } from 'lucide';
import { fill } from '../../text/index.js';
import { lessons } from '../../workshop/lessons/index.js';
import type { Lesson } from '../../workshop/lessons/lesson.js';
import type { Problem } from '../../workshop/problem.js';
import type { Verdict } from '../../workshop/protocol.js';
import type { Site } from '../context.js';
import { icon } from '../controls.js';
import type { Slip } from './slips.js';
import { explain, withCode, workshopTexts } from './words.js';
import { idOfLesson, workshopAddress } from './work.js';

/** In a small window the code is out of sight, so its line is repeated, and leads there. */
export function problemView(
  site: Site,
  problem: Problem,
  source: string,
  goToLine: () => void,
): TemplateResult {
  const text = workshopTexts(site);
  const { plain, original } = explain(problem, text, source);
  return html`<div class="failed">
    <p><b>${withCode(plain)}</b></p>
    ${source.trim() ? html`<button class="source-line" title=${text.goToLine} translate="no" @click=${goToLine}>${source.trim().slice(0, 120)}</button>` : nothing}
    ${original ? html`<p class="original" lang="en" translate="no">${original}</p>` : nothing}
  </div>`;
}

export function slipsView(site: Site, slips: readonly Slip[]): unknown {
  const text = workshopTexts(site);
  const lines = slips.map(({ line, ...slip }) =>
    fill(text.atLine, { line, problem: fill(text.misspelt, slip) }),
  );
  return lines.length > 0
    ? html`<div class="slips">${lines.map((line) => html`<p>${withCode(line)}</p>`)}</div>`
    : nothing;
}

export function verdictView(
  site: Site,
  lesson: Lesson,
  { isPassed, gamesPassed, failure }: Verdict,
): unknown {
  const text = workshopTexts(site);
  const counts = { passed: gamesPassed, games: lesson.games, needed: lesson.gamesToPass };
  if (isPassed) {
    const next = lessons[lessons.indexOf(lesson) + 1];
    return html`<div class="passed">
      <p><b>${text.passed}</b> ${fill(text.gamesPassed, counts)} ${next ? nothing : text.lastPassed}</p>
      <a class="button primary" href=${workshopAddress(next ? idOfLesson(next) : 'league')}>${next ? text.nextLesson : text.league}${icon(ArrowRight)}</a>
    </div>`;
  }
  // With no reason it has thrown, and the game that is opened says where.
  if (!failure?.reason) return nothing;
  return html`<div class="failed">
    <p><b>${text.notYet}</b> ${gamesPassed < lesson.gamesToPass ? fill(text.gamesNeeded, counts) : text.notFair}</p>
    <p>${withCode(fill(text.failedGame, { reason: failure.reason[site.language] }))}</p>
  </div>`;
}

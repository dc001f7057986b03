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
import { explain, withCode, workshopTexts } from './words.js';
import { idOfLesson, workshopAddress } from './work.js';

export function problemView(site: Site, problem: Problem): TemplateResult {
  const { plain, original } = explain(problem, workshopTexts(site));
  return html`<div class="failed">
    <p><b>${withCode(plain)}</b></p>
    ${original ? html`<p class="original" lang="en" translate="no">${original}</p>` : nothing}
  </div>`;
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
    <p>${text.failedGame} ${withCode(failure.reason[site.language])}</p>
  </div>`;
}

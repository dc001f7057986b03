import { html, type TemplateResult } from 'lit';
import { fill } from '../text/index.js';
import type { Site } from './context.js';
import { leftOutOfMatch } from './free-play-options.js';

/** A line for the chosen modes that a match is played without, and one if it cannot go step by step. */
export function leftOutOfThisMatch({ text, settings }: Site): TemplateResult[] {
  const names = leftOutOfMatch(settings.values).map((name) => text[name]);
  const lines = [
    names.length > 0 && fill(text.leftOutOfMatch, { names: names.join(text.listComma) }),
    settings.values.stepwise && !settings.match.rules.stepwise && text.stepsForOne,
  ];
  return lines
    .filter(Boolean)
    .map((words) => html`<p class="essential problem" role="alert">${words}</p>`);
}

import { html, nothing, type TemplateResult } from 'lit';
import { fill } from '../text/index.js';
import type { Site } from './context.js';
import { leftOutOfMatch } from './free-play-options.js';

/** Names the chosen modes that a match is played without, if there are any. */
export function leftOutModes({ text, settings }: Site): TemplateResult | typeof nothing {
  const names = leftOutOfMatch(settings.values).map((name) => text[name]);
  if (names.length === 0) return nothing;
  const words = fill(text.leftOutOfMatch, { names: names.join(text.listComma) });
  return html`<p class="essential problem">${words}</p>`;
}

import { html, type TemplateResult } from 'lit';
import { fill } from '../../text/index.js';
import type { Site } from '../context.js';
import { selectField } from '../controls.js';
import { choices, seatSettings } from '../settings.js';

const seatKinds = ['nobody', 'person', 'easy', 'normal', 'hard'] as const;

export function versusMenu({ text, settings }: Site): TemplateResult {
  const seatField = (name: (typeof seatSettings)[number], index: number): TemplateResult =>
    selectField({
      label: fill(text.snakeNumber, { number: index + 1 }),
      values: seatKinds.filter((kind) => (choices[name] as readonly string[]).includes(kind)),
      chosen: settings.values[name],
      nameOf: (kind) => text[`${kind}Seat`],
      onChange: (kind) => settings.choose({ [name]: kind }),
    });
  return html`${seatSettings.map(seatField)}
    <p>${text.versusHint}</p>
    <div class="actions"><a class="button primary" href="#versus">${text.start}</a></div>`;
}

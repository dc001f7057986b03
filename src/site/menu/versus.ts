import { html, type TemplateResult } from 'lit-html';
import { fill } from '../../text/index.js';
import type { AllTexts } from '../all-texts.js';
import { field } from '../forms.js';
import { choices, choose, settings } from '../state.js';
import { select } from '../widgets.js';

export const seatSettings = ['seat1', 'seat2', 'seat3', 'seat4'] as const;

export function versusPage(text: AllTexts): TemplateResult {
  const seatField = (name: (typeof seatSettings)[number], index: number): TemplateResult => {
    const label = fill(text.snakeNumber, { number: index + 1 });
    const kinds = (['nobody', 'person', 'easy', 'normal', 'hard'] as const).filter((kind) =>
      (choices[name] as readonly string[]).includes(kind),
    );
    return field(
      label,
      select(
        label,
        kinds,
        settings[name],
        (kind) => text[`${kind}Seat`],
        (kind) => choose({ [name]: kind }),
      ),
    );
  };
  return html`${seatSettings.map(seatField)}
    <p>${text.versusHint}</p>
    <div class="actions"><a class="button primary" href="#versus">${text.start}</a></div>`;
}

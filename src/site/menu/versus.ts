import { html, type TemplateResult } from 'lit';
import { seatNames } from '../../challenges/challenge.js';
import { fill } from '../../text/index.js';
import type { Site } from '../context.js';
import { choiceField } from '../controls.js';
import { leftOutModes } from '../left-out-modes.js';
import { startOf } from '../pictures.js';
import { choices, seatSettings } from '../settings.js';
import { preview } from './preview.js';

const seatKinds = ['nobody', ...seatNames] as const;

export function versusMenu(site: Site): TemplateResult {
  const { text, settings } = site;
  const seatField = (name: (typeof seatSettings)[number], index: number): TemplateResult =>
    choiceField('segments', {
      label: fill(text.snakeNumber, { number: index + 1 }),
      values: seatKinds.filter((kind) => (choices[name] as readonly string[]).includes(kind)),
      chosen: settings.values[name],
      nameOf: (kind) => text[`${kind}Seat`],
      onChange: (kind) => settings.choose({ [name]: kind }),
    });
  const look = settings.lookOf(settings.values.preset);
  return html`${preview(site, startOf(settings.match.rules), { look })}
    ${leftOutModes(site)}
    ${seatSettings.map(seatField)}
    <p class="for-keys">${text.versusHint}</p><p class="for-touch">${text.versusTouchHint}</p>
    <div class="actions"><a class="button primary" href="#versus">${text.start}</a></div>`;
}

import { html, svg, type TemplateResult } from 'lit';
import { Minus, User } from 'lucide';
import { seatNames } from '../../challenges/challenge.js';
import { fill } from '../../text/index.js';
import type { Site } from '../context.js';
import { choiceField, icon } from '../controls.js';
import { leftOutOfThisMatch } from '../left-out-modes.js';
import { startOf } from '../pictures.js';
import { choices, seatSettings } from '../settings.js';
import { preview } from './preview.js';
import './versus.css';

const seatKinds = ['nobody', ...seatNames] as const;

/** Weakest first. */
const bots = ['easy', 'normal', 'hard', 'expert'] as const;

/** A bot's is its strength. */
function pictureOfSeat(kind: (typeof seatKinds)[number]): unknown {
  if (kind === 'nobody' || kind === 'person') return icon(kind === 'person' ? User : Minus);
  const bars = bots.map(
    (_, rank) =>
      svg`<rect class=${rank <= bots.indexOf(kind) ? 'lit' : ''} x=${rank * 4} y=${11 - rank * 3} width="3" height=${4 + rank * 3} rx="1"></rect>`,
  );
  return html`<svg class="strength" viewBox="0 0 15 16" aria-hidden="true">${bars}</svg>`;
}

export function versusMenu(site: Site): TemplateResult {
  const { text, settings } = site;
  const seatField = (name: (typeof seatSettings)[number], index: number): TemplateResult =>
    choiceField('segments', {
      label: fill(text.snakeNumber, { number: index + 1 }),
      values: seatKinds.filter((kind) => (choices[name] as readonly string[]).includes(kind)),
      chosen: settings.values[name],
      nameOf: (kind) => text[`${kind}Seat`],
      pictureOf: pictureOfSeat,
      onChange: (kind) => settings.choose({ [name]: kind }),
    });
  const look = settings.lookOf(settings.values.preset);
  return html`${preview(site, startOf(settings.match.rules), { look })}
    ${leftOutOfThisMatch(site)}
    ${seatSettings.map(seatField)}
    <p>${text.versusRule}</p>
    <p class="for-keys">${text.versusHint}</p><p class="for-touch">${text.versusTouchHint}</p>
    <div class="actions"><a class="button primary" href="#versus">${text.start}</a></div>`;
}

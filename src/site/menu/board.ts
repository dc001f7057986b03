// The board, the food and the speed of free play.
import { html, nothing, type TemplateResult } from 'lit';
import { sizeOf } from '../../challenges/describe.js';
import { resolveRules } from '../../engine/index.js';
import { fill } from '../../text/index.js';
import type { Site } from '../context.js';
import { choiceField, field, toggle } from '../controls.js';
import {
  hasRoomForFence,
  modeChoices,
  moveMsLimits,
  shapes,
  sideLimits,
} from '../free-play-options.js';
import { startOf } from '../pictures.js';
import type { Values } from '../settings.js';
import { preview } from './preview.js';

const FIRST_OWN_MOVE_MS = 120;

/** A number counts as it is typed. One that makes no sense stays in its field with the reason, and changes nothing. */
function numberField(
  { text, settings }: Site,
  name: 'ownWidth' | 'ownHeight' | 'moveMs',
  label: string,
  { min, max }: { min: number; max: number },
): TemplateResult {
  const onInput = ({ target }: Event): void => {
    const { valueAsNumber, validity } = target as HTMLInputElement;
    if (validity.valid) settings.chooseGame({ [name]: valueAsNumber });
  };
  const input = html`<input type="number" required min=${min} max=${max} value=${settings.values[name]} @input=${onInput}>`;
  return html`<div class="number">
    ${field(label, input)}<p class="problem" role="status">${fill(text.badNumber, { name: label, min, max })}</p>
  </div>`;
}

/** `standard` has two usual boards. */
function sizeChooser({ text, settings }: Site): TemplateResult {
  const { preset, size, shape } = settings.values;
  const sizes = [
    ...(preset === 'standard' ? shapes : ['usual' as const]),
    ...modeChoices.size.slice(1),
  ];
  const changeFor = (value: (typeof sizes)[number]): Partial<Values> =>
    value === 'square' || value === 'upright' ? { size: 'usual', shape: value } : { size: value };
  return choiceField('segments', {
    label: text.size,
    values: sizes,
    chosen: preset === 'standard' && size === 'usual' ? shape : size,
    nameOf: (value) =>
      value === 'own' ? text.ownSize : sizeOf(resolveRules(settings.optionsWith(changeFor(value)))),
    onChange: (value) => settings.chooseGame(changeFor(value)),
  });
}

export function boardMenu(site: Site): TemplateResult {
  const { text, settings } = site;
  const { values } = settings;
  const chooser = (name: 'edges' | 'foodCount'): TemplateResult =>
    choiceField<Values[typeof name]>('segments', {
      label: text[name],
      values: modeChoices[name],
      chosen: values[name],
      nameOf: (value) => (typeof value === 'number' ? `${value}` : text[value]),
      onChange: (value) => settings.chooseGame({ [name]: value }),
    });
  const ownSize = [
    numberField(site, 'ownWidth', text.width, sideLimits),
    numberField(site, 'ownHeight', text.height, sideLimits),
  ];
  const fence = toggle(text.fence, values.fence, (isOn) => settings.chooseGame({ fence: isOn }));
  const appearance = { look: settings.lookOf(values.preset), ...settings.outfit };
  return html`${preview(site, startOf(settings.optionsWith({})), appearance)}
    ${sizeChooser(site)}
    ${values.size === 'own' ? ownSize : nothing}
    ${hasRoomForFence(values) ? fence : nothing}
    ${chooser('edges')}${chooser('foodCount')}
    ${toggle(text.ownSpeed, values.moveMs > 0, (isOn) => settings.chooseGame({ moveMs: isOn ? FIRST_OWN_MOVE_MS : 0 }))}
    ${values.moveMs > 0 ? numberField(site, 'moveMs', text.moveTime, moveMsLimits) : nothing}
    <div class="actions"><a class="button primary" href=${site.playAddress}>${text.start}</a></div>`;
}

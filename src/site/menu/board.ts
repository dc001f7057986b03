// The board, the food and the speed of free play.
import { html, nothing, type TemplateResult } from 'lit';
import { sizeOf } from '../../challenges/describe.js';
import { resolveRules } from '../../engine/index.js';
import type { MenuPage, Site } from '../context.js';
import { choiceField, toggle } from '../controls.js';
import { hasRoomForFence, modeChoices, shapes } from '../free-play-options.js';
import { startOf } from '../pictures.js';
import type { Values } from '../settings.js';
import { NumberFields, type NumberName } from './number-fields.js';
import { preview } from './preview.js';

const FIRST_OWN_MOVE_MS = 120;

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

/** The reason for a refused number lies with Play, which is always in sight. */
function playOrProblem({ text, playAddress }: Site, problem: string | undefined): TemplateResult {
  const play = problem
    ? html`<button class="primary" disabled>${text.start}</button>`
    : html`<a class="button primary" href=${playAddress}>${text.start}</a>`;
  return html`<div class="actions"><p class="problem" role="status">${problem ?? nothing}</p>${play}</div>`;
}

function boardView(site: Site, numbers: NumberFields): TemplateResult {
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
  const sides: NumberName[] = values.size === 'own' ? ['ownWidth', 'ownHeight'] : [];
  const speed: NumberName[] = values.moveMs > 0 ? ['moveMs'] : [];
  numbers.keepOnly([...sides, ...speed]);
  const fence = toggle(text.fence, values.fence, (isOn) => settings.chooseGame({ fence: isOn }));
  const appearance = settings.appearanceOf(values.preset);
  return html`${preview(site, startOf(settings.optionsWith({})), appearance)}
    ${sizeChooser(site)}
    ${sides.map((name) => numbers.render(site, name))}
    ${hasRoomForFence(values) ? fence : nothing}
    ${chooser('edges')}${chooser('foodCount')}
    ${toggle(text.ownSpeed, values.moveMs > 0, (isOn) => settings.chooseGame({ moveMs: isOn ? FIRST_OWN_MOVE_MS : 0 }))}
    ${speed.map((name) => numbers.render(site, name))}
    ${playOrProblem(site, numbers.problem(text))}`;
}

export function boardMenu(): MenuPage {
  const numbers = new NumberFields();
  return { title: 'boardAndFood', render: (site) => boardView(site, numbers) };
}

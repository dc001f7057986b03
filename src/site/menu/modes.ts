import { html, nothing, type TemplateResult } from 'lit';
import {
  gardenFence,
  modeNames,
  type PresetName,
  type Rules,
  resolveRules,
} from '../../engine/index.js';
import { fill } from '../../text/index.js';
import type { Site, Texts } from '../context.js';
import { choiceField, toggle } from '../controls.js';
import { choices, hasRoomForFence, noModes, type Values } from '../settings.js';
import { livePreview } from './preview.js';

const switches = [...modeNames, 'timeAttack'] as const;

export const hasFence = ({ map }: Rules): boolean =>
  map.length === gardenFence.length && map.join() === gardenFence.join();

/** The names of whatever makes these rules differ from the `usual` ones. */
export function describeModes(usual: Rules, rules: Rules, text: Texts): string[] {
  const sizeOf = ({ map }: Rules): string => `${map[0].length}×${map.length}`;
  return [
    sizeOf(rules) !== sizeOf(usual) && sizeOf(rules),
    hasFence(rules) && text.fence,
    rules.edges !== usual.edges && text[rules.edges],
    rules.foodCount > 1 && fill(text.foodsAtOnce, { count: rules.foodCount }),
    ...modeNames.map((name) => rules[name] && text[name]),
    rules.timeLimitMs !== undefined && text.timeAttack,
  ].filter((name) => typeof name === 'string');
}

/** A game's name: its preset, its difficulty and its modes. */
export function describeGame(preset: PresetName, rules: Rules, text: Texts): string {
  return [
    text[preset],
    text[rules.difficulty],
    ...describeModes(resolveRules({ preset }), rules, text),
  ].join(' · ');
}

export function modesMenu(site: Site): TemplateResult {
  const { text, settings } = site;
  const { preset, size } = settings.values;
  const chooser = (name: 'size' | 'shape' | 'edges' | 'foodCount'): TemplateResult =>
    choiceField<Values[typeof name]>('segments', {
      label: text[name],
      values: choices[name],
      chosen: settings.values[name],
      nameOf: (value) => (typeof value === 'number' ? `${value}` : text[value]),
      onChange: (value) => settings.chooseGame({ [name]: value }),
    });
  const switcher = (name: (typeof switches)[number] | 'fence'): TemplateResult =>
    toggle(
      html`${text[name]}<br><small>${text[`${name}Hint`]}</small>`,
      settings.values[name],
      (isOn) => settings.chooseGame({ [name]: isOn }),
    );
  const appearance = { look: settings.lookOf(preset), ...settings.outfit };
  return html`${livePreview(site, settings.gameOptions, appearance)}
    ${chooser('size')}
    ${preset === 'standard' && size === 'usual' ? chooser('shape') : nothing}
    ${chooser('edges')}${chooser('foodCount')}
    ${hasRoomForFence(settings.values) ? switcher('fence') : nothing}
    ${switches.map(switcher)}
    <div class="actions">
      <button @click=${() => settings.chooseGame(noModes)}>${text.noModes}</button>
      <a class="button primary" href="#">${text.start}</a>
    </div>`;
}

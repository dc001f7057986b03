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
import { selectField, toggle } from '../controls.js';
import { choices, noModes, type Values } from '../settings.js';

const switches = [...modeNames, 'timeAttack'] as const;

export const hasFence = ({ map }: Rules): boolean =>
  map.length === gardenFence.length && map.join() === gardenFence.join();

/** The names of whatever makes these rules differ from their preset. */
export function describeModes(preset: PresetName, rules: Rules, text: Texts): string[] {
  const usual = resolveRules({ preset });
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
  return [text[preset], text[rules.difficulty], ...describeModes(preset, rules, text)].join(' · ');
}

export function modesMenu({ text, settings }: Site): TemplateResult {
  const chooser = (name: 'size' | 'edges' | 'foodCount'): TemplateResult =>
    selectField<Values[typeof name]>({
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
  return html`${(['size', 'edges', 'foodCount'] as const).map(chooser)}
    ${settings.hasRoomForFence ? switcher('fence') : nothing}
    ${switches.map(switcher)}
    <div class="actions">
      <button @click=${() => settings.chooseGame(noModes)}>${text.noModes}</button>
      <a class="button primary" href="#">${text.start}</a>
    </div>`;
}

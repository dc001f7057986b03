import { html, type TemplateResult } from 'lit-html';
import { type PresetName, type Rules, resolveRules } from '../../engine/index.js';
import { fill } from '../../text/index.js';
import type { AllTexts } from '../all-texts.js';
import { field, toggle } from '../forms.js';
import { chooseGame } from '../free-play.js';
import { modeChoices, noModes } from '../modes.js';
import { settings } from '../state.js';
import { select } from '../widgets.js';

const switches = ['bonus', 'growingWalls', 'timeAttack', 'peaceful'] as const;

/** A game's name: its preset, its difficulty, and whatever differs from that preset. */
export function describeGame(preset: PresetName, rules: Rules, text: AllTexts): string {
  const usual = resolveRules({ preset });
  const sizeOf = ({ map }: Rules): string => `${map[0].length}×${map.length}`;
  return [
    text[preset],
    text[rules.difficulty],
    sizeOf(rules) !== sizeOf(usual) && sizeOf(rules),
    rules.edges !== usual.edges && text[rules.edges],
    rules.foodCount > 1 && fill(text.foodsAtOnce, { count: rules.foodCount }),
    rules.bonus && text.bonus,
    rules.growingWalls && text.growingWalls,
    rules.timeLimitMs && text.timeAttack,
    rules.peaceful && text.peaceful,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The names of the modes that are on. */
export function modesOn(text: AllTexts): string[] {
  const { size, edges, foodCount } = settings;
  return [
    ...[size, edges].flatMap((choice) => (choice === 'usual' ? [] : text[choice])),
    ...(foodCount > 1 ? [fill(text.foodsAtOnce, { count: foodCount })] : []),
    ...switches.filter((name) => settings[name]).map((name) => text[name]),
  ];
}

export function modesPage(text: AllTexts): TemplateResult {
  const chooser = (name: 'size' | 'edges' | 'foodCount'): TemplateResult => {
    const nameOf = (value: (typeof settings)[typeof name]): string =>
      typeof value === 'number' ? `${value}` : text[value];
    return field(
      text[name],
      select(text[name], modeChoices[name], settings[name], nameOf, (value) =>
        chooseGame({ [name]: value }),
      ),
    );
  };
  const switcher = (name: (typeof switches)[number]): TemplateResult =>
    toggle(html`${text[name]}<br><small>${text[`${name}Hint`]}</small>`, settings[name], (isOn) =>
      chooseGame({ [name]: isOn }),
    );
  return html`${(['size', 'edges', 'foodCount'] as const).map(chooser)}
    ${switches.map(switcher)}
    <div class="actions">
      <button @click=${() => chooseGame(noModes)}>${text.noModes}</button>
      <a class="button primary" href="#">${text.start}</a>
    </div>`;
}

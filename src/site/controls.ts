// The site's buttons, choices and switches.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { createElement, type IconNode, Lock, Play, Trophy } from 'lucide';
import { fill } from '../text/index.js';
import type { Texts } from './context.js';

export function icon(node: IconNode): unknown {
  return guard([node], () => createElement(node, { 'aria-hidden': 'true' }));
}

export function continueBadge(text: Texts): TemplateResult {
  return html`<span class="badge continue">${icon(Play)}<span>${text.continue}</span></span>`;
}

export function bestBadge(text: Texts, score: number): TemplateResult | typeof nothing {
  if (score === 0) return nothing;
  return html`<span class="badge" role="img" aria-label=${fill(text.bestOf, { score })}>${icon(Trophy)}${score}</span>`;
}

let lastInput = 'keydown';

export function watchLastInput(): void {
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => (lastInput = type), true);
  }
}

/** Whether the player last used a mouse or a finger, and not a key. */
export const isPointing = (): boolean => lastInput === 'pointerdown';

/** After a click, the keys steer again. Someone who tabbed to a control keeps their place. */
export function focusGame(): void {
  if (!isPointing()) return;
  // A control of the dock lies inside the game, which would count as having the focus already.
  (document.querySelector('main snake-game :focus') as HTMLElement | null)?.blur();
  document.querySelector<HTMLElement>('main snake-game')?.focus();
}

export function iconButton(
  label: string,
  node: IconNode,
  onClick: () => unknown,
  { isDisabled } = { isDisabled: false },
): TemplateResult {
  const click = (): void => {
    focusGame();
    onClick();
  };
  return html`<button class="icon" aria-label=${label} title=${label} ?disabled=${isDisabled} @click=${click}>${icon(node)}</button>`;
}

export interface Choice<T> {
  readonly label: string;
  readonly values: readonly T[];
  readonly chosen: T | undefined;
  nameOf(value: T): string;
  /** An icon or a picture, shown with the name. */
  pictureOf?(value: T): unknown;
  /** What it takes to open a value that cannot be chosen yet. */
  lockOf?(value: T): string | undefined;
  onChange(value: T): void;
}

/** Enter has no meaning on a radio button, so it leads from the choice to the game. */
function onChoiceKey({ key }: KeyboardEvent): void {
  if (key === 'Enter') document.querySelector<HTMLElement>('main snake-game')?.focus();
}

const lockView = (price: string | undefined): unknown =>
  price ? html`<small>${icon(Lock)}${price}</small>` : nothing;

/** Radio buttons that show as `segments` in one bar, or as a grid of `pictures`. */
export function choice<T>(kind: 'segments' | 'pictures', options: Choice<T>): TemplateResult {
  const { label, values, chosen, nameOf, pictureOf, lockOf, onChange } = options;
  // A form of its own makes one group of them, whatever their name.
  return html`<form class="choice ${kind}" @keydown=${onChoiceKey} @submit=${(event: Event) => event.preventDefault()}>
    <div role="radiogroup" aria-label=${label}>
      ${values.map(
        (value) => html`<label title=${nameOf(value)}>
          <input
            type="radio" name="choice" value=${`${value}`} aria-label=${nameOf(value)} .checked=${live(value === chosen)}
            ?disabled=${lockOf?.(value) !== undefined} aria-description=${lockOf?.(value) ?? nothing}
            @change=${() => onChange(value)} @click=${focusGame}
          >
          ${pictureOf?.(value) ?? nothing}<span class="name">${nameOf(value)}${lockView(lockOf?.(value))}</span>
        </label>`,
      )}
    </div>
  </form>`;
}

/** A choice under its heading. */
export function choiceField<T>(kind: 'segments' | 'pictures', options: Choice<T>): TemplateResult {
  return html`<div class="choice-field"><span aria-hidden="true">${options.label}</span>${choice(kind, options)}</div>`;
}

export function field(label: string | TemplateResult, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

export function toggle(
  label: string | TemplateResult,
  isOn: boolean,
  onChange: (isOn: boolean) => void,
): TemplateResult {
  const change = ({ target }: Event): void => onChange((target as HTMLInputElement).checked);
  return field(
    label,
    html`<input type="checkbox" role="switch" .checked=${live(isOn)} @change=${change}>`,
  );
}

export const formatMoment = (at: number, language: string): string =>
  new Date(at).toLocaleString(language, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
  });

// The site's buttons, lists and switches.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** Outlines on a 24 by 24 grid. */
export const icons = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  sound: 'M3 9v6h4l5 4V5L7 9zm13 0a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12',
  mute: 'M3 9v6h4l5 4V5L7 9zm13 .5l5 5m0-5l-5 5',
  back: 'M15 5l-7 7 7 7',
  close: 'M6 6l12 12M18 6L6 18',
};

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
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
  if (isPointing()) document.querySelector('snake-game')?.focus();
}

export function iconButton(label: string, path: string, onClick: () => void): TemplateResult {
  const click = (): void => {
    focusGame();
    onClick();
  };
  return html`<button class="icon" aria-label=${label} title=${label} @click=${click}>${icon(path)}</button>`;
}

interface Choice<T> {
  readonly label: string;
  readonly values: readonly T[];
  readonly chosen: T;
  nameOf(value: T): string;
  onChange(value: T): void;
}

/** The lists that were last opened by a mouse or a finger. */
const clickedLists = new WeakSet<EventTarget>();

/**
 * A list that is closed with no new choice keeps the focus, and the next arrow would change it. So
 * a key that reaches a list that was clicked, and is closed again, is passed on to the game.
 */
function passKeyToGame(event: KeyboardEvent): void {
  const list = event.currentTarget as HTMLSelectElement;
  const game = document.querySelector('snake-game');
  const isOpen = CSS.supports('selector(:open)') && list.matches(':open');
  if (!game || !clickedLists.has(list) || isOpen || list.closest('dialog') || event.key === 'Tab')
    return;
  game.focus();
  if (!game.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}

export function select<T>({ label, values, chosen, nameOf, onChange }: Choice<T>): TemplateResult {
  const change = ({ target }: Event): void => {
    onChange(values[(target as HTMLSelectElement).selectedIndex]);
    focusGame();
  };
  const option = (value: T): TemplateResult =>
    html`<option value=${`${value}`} .selected=${live(value === chosen)}>${nameOf(value)}</option>`;
  return html`<select
    aria-label=${label} @change=${change} @keydown=${passKeyToGame}
    @pointerdown=${({ currentTarget }: Event) => clickedLists.add(currentTarget as EventTarget)}
    @blur=${({ target }: Event) => clickedLists.delete(target as EventTarget)}
  >${values.map(option)}</select>`;
}

export function field(label: string | TemplateResult, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

/** A `select` with its label beside it. */
export function selectField<T>(choice: Choice<T>): TemplateResult {
  return field(choice.label, select(choice));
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

import { html, type TemplateResult } from 'lit';
import { codeOf, type KeyAction, keyActions, keyNamesFor } from '../../input/keyboard.js';
import type { MenuPage, Site } from '../context.js';
import { choiceField, field } from '../controls.js';
import { choices } from '../settings.js';

/** These move the focus or belong to the browser's shortcuts. */
const RESERVED = /^(Tab|Control|Alt|Meta|Unidentified|$)/;

/** The player's own keys, and steering with only left and right. */
export function keysMenu(): MenuPage {
  /** The action that waits for its new key. */
  let waiting: KeyAction | undefined;

  function keyField(site: Site, action: KeyAction): TemplateResult {
    const { text, settings } = site;
    const wait = (next: KeyAction | undefined): void => {
      waiting = next;
      site.requestUpdate();
    };
    const onClick = ({ currentTarget }: Event): void => {
      // Safari does not focus a button that is clicked.
      (currentTarget as HTMLElement).focus();
      wait(action);
    };
    const onKey = (event: KeyboardEvent): void => {
      const code = codeOf(event);
      if (waiting !== action || event.repeat || RESERVED.test(code)) return;
      event.preventDefault();
      if (code !== 'Escape') settings.bindKey(action, code);
      wait(undefined);
    };
    const names = keyNamesFor(action, settings.keyBindings).join(' / ') || '–';
    const face = waiting === action ? text.pressAKey : names;
    return field(
      text[action],
      html`<button
        class="key" aria-label="${text[action]}: ${face}"
        @click=${onClick} @keydown=${onKey} @blur=${() => wait(undefined)}
      >${face}</button>`,
    );
  }

  const render = (site: Site): TemplateResult => {
    const { text, settings } = site;
    const steering = choiceField('segments', {
      label: text.steering,
      values: choices.steering,
      chosen: settings.values.steering,
      nameOf: (value) => text[value],
      onChange: (value) => settings.choose({ steering: value }),
    });
    const isRelative = settings.values.steering === 'relative';
    const actions = keyActions.filter(
      (action) => !isRelative || (action !== 'up' && action !== 'down'),
    );
    const hasOwnKeys = Object.values(settings.keyBindings).some(Boolean);
    const reset = (): void => {
      if (confirm(text.confirmResetKeys)) settings.resetKeys();
    };
    return html`${steering}
      <p>${isRelative ? text.relativeHint : text.keysHint}</p>
      ${actions.map((action) => keyField(site, action))}
      <button ?disabled=${!hasOwnKeys} @click=${reset}>${text.resetKeys}</button>`;
  };
  return { title: 'keys', render };
}

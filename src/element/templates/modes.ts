// The modes that are on: their chips, their lines on the start card, and the sheet with all their rules.
import { html, nothing, type TemplateResult } from 'lit';
import { type ModeRule, modeRules } from '../../text/messages.js';
import { button, icon, type View } from './view.js';

/** With more rules than this, or more letters, the start card may have to cut them short. */
const MAX_HINTS = 3;
const MAX_HINT_LETTERS = 135;
/** With more modes, the last chip counts the rest. */
const MAX_CHIPS = 6;

export const rulesOf = ({ session, result, text }: View): ModeRule[] =>
  modeRules(session, result.objective, text);

const frameOf = ({ currentTarget }: Event): HTMLElement =>
  (currentTarget as Element).closest('.frame') as HTMLElement;

const sheetOf = (event: Event): HTMLDialogElement =>
  frameOf(event).querySelector('dialog') as HTMLDialogElement;

/** It is not modal, since the rest of the page is not ours to block. */
function openSheet(event: Event): void {
  sheetOf(event).show();
}

/** Afterwards the keys go to the board, so that the space bar starts the game. */
function closeSheet(event: Event): void {
  sheetOf(event).close();
  frameOf(event).focus({ preventScroll: true });
}

/** The chips are one button, which opens the sheet. */
export function modeChips({ session, text }: View, rules: readonly ModeRule[]): unknown {
  if (rules.length === 0) return nothing;
  const names = rules.map(({ name }) => name);
  const named = names.slice(0, names.length > MAX_CHIPS ? MAX_CHIPS - 1 : MAX_CHIPS);
  const chips = named.length < names.length ? [...named, `+${names.length - named.length}`] : names;
  return html`<button
    class="modes" part="modes" aria-haspopup="dialog" aria-label="${text.modeRules}: ${names.join(', ')}"
    ?disabled=${session.phase === 'running'} @click=${openSheet}
  ><span class="chips">${chips.map((chip) => html`<span>${chip}</span> `)}</span>${icon('help')}</button>`;
}

/** For the start card, after its `first` lines. Where they may not all fit, a button leads to the sheet. */
export function modeHints(
  { text }: View,
  rules: readonly ModeRule[],
  first: unknown[],
): TemplateResult {
  const hints = rules.flatMap(({ hint }) => hint ?? []);
  const lines = hints.map(
    (hint) => html`<p class="mode-hint" part="mode-hint" @click=${openSheet}>${hint}</p>`,
  );
  const allFit = hints.length <= MAX_HINTS && hints.join('').length <= MAX_HINT_LETTERS;
  const more = button(allFit ? 'rules spare' : 'rules', text.modeRules, 'help', openSheet);
  return html`<div class="hints">${first}${lines}</div>${rules.length > 0 ? more : nothing}`;
}

/** The game leaves alone the keys and swipes that come from a `dialog`, so they scroll it. */
export function rulesSheet({ session, text }: View, rules: readonly ModeRule[]): unknown {
  if (rules.length === 0 || session.phase === 'running') return nothing;
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    // A dialog of the page's own may lie around the element.
    event.preventDefault();
    closeSheet(event);
  };
  const onClick = (event: Event): void => {
    if (event.target === event.currentTarget) closeSheet(event);
  };
  return html`<dialog tabindex="-1" aria-label=${text.modeRules} @keydown=${onKey} @click=${onClick}>
    <div class="sheet" part="rules-sheet">
      <dl tabindex="0">${rules.map(({ name, hint }) => html`<dt>${name}</dt><dd>${hint ?? text.noHint}</dd>`)}</dl>
      ${button('close', text.closeRules, 'close', closeSheet)}
    </div>
  </dialog>`;
}

// The modes that are on: their chips, their lines on the start card, and the sheet with all their rules.
import { html, nothing, type TemplateResult } from 'lit';
import { type ModeRule, modeRules } from '../../text/messages.js';
import { button, icon, type View } from './view.js';

/** More than this on the start card would hide the board. */
const MAX_HINTS = 3;
const MAX_HINT_LETTERS = 200;
/** With more modes, the last chip counts the rest. */
const MAX_CHIPS = 6;

export const rulesOf = ({ session, result, text }: View): ModeRule[] =>
  modeRules(session, result.objective, text);

/** The lines for the start card: all that the modes have, or none if they are too much. */
export function hintsOf(rules: readonly ModeRule[]): string[] {
  const hints = rules.flatMap(({ hint }) => hint ?? []);
  return hints.length <= MAX_HINTS && hints.join('').length <= MAX_HINT_LETTERS ? hints : [];
}

const frameOf = ({ currentTarget }: Event): HTMLElement =>
  (currentTarget as Element).closest('.frame') as HTMLElement;

const sheetOf = (event: Event): HTMLDialogElement =>
  frameOf(event).querySelector('dialog') as HTMLDialogElement;

/** It is not modal, since the rest of the page is not ours to block. */
function openSheet(event: Event): void {
  // The overlay would take the click as one to start the game.
  event.stopPropagation();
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

/** For the start card. Where it has no lines or no room for them, a button stands in their place. */
export function modeHints({ text }: View, hints: readonly string[]): TemplateResult {
  const lines = hints.map((hint) => html`<p class="mode-hint" part="mode-hint">${hint}</p>`);
  return html`${hints.length > 0 ? html`<div class="hints" @click=${openSheet}>${lines}</div>` : nothing}
    ${button('rules', text.modeRules, 'help', openSheet, html`<span>${text.modeRules}</span>`)}`;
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

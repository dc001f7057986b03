import { html, nothing, type TemplateResult } from 'lit-html';
import type { Problem } from '../storage/store.js';
import { redraw, store, type Texts } from './state.js';

/** Kept as a function, so that it follows a change of language. */
type Message = (text: Texts) => string;

let message: Message | undefined;
const told = new Set<Problem>();

export function notify(next: Message | undefined): void {
  message = next;
  redraw();
}

/** The one place for news and errors. It stays until it is closed, or the player moves on. */
export function noticeView(text: Texts): TemplateResult | typeof nothing {
  const { problem } = store;
  if (problem && !message && !told.has(problem)) {
    told.add(problem);
    message = (later) => later[problem];
  }
  if (!message) return nothing;
  return html`<div class="notice">
    <p role="alert">${message(text)}</p>
    <button @click=${() => notify(undefined)}>${text.close}</button>
  </div>`;
}

/** For code that loads when it is first used. A failure is told to the player, and gives nothing. */
export function orTell<T>(loading: Promise<T>): Promise<T | undefined> {
  return loading.catch(() => {
    notify((text) => text.cannotLoad);
    return undefined;
  });
}

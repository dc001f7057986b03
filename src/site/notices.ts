import { html, nothing } from 'lit';
import type { Message, Texts } from './context.js';

/** The one place for news and errors. */
export class Notices {
  #message: Message | undefined;
  /** Takes a new release. The offer stays until it is closed, whatever the player opens meanwhile. */
  #update: (() => void) | undefined;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  show(message: Message | undefined): void {
    this.#message = message;
    this.#onChange();
  }

  offerUpdate(update: (() => void) | undefined): void {
    this.#update = update;
    this.#onChange();
  }

  /** An update reloads the page, so it is not offered unless everything `isSaved`. */
  render(text: Texts, isSaved: boolean): unknown {
    const update = this.#message || !isSaved ? undefined : this.#update;
    if (!this.#message && !update) return nothing;
    const close = (): void => (update ? this.offerUpdate(undefined) : this.show(undefined));
    return html`<div class="notice">
      <p role="alert">${this.#message?.(text) ?? text.updateReady}</p>
      ${update ? html`<button @click=${update}>${text.update}</button>` : nothing}
      <button @click=${close}>${text.close}</button>
    </div>`;
  }
}

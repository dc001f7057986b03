import { html, nothing } from 'lit';
import type { Message, Texts } from './context.js';

export interface News {
  readonly message: Message;
  dismiss(): void;
}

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

  /** An update reloads the page, so it is not offered unless everything `isSaved`. `news` waits behind all else. */
  render(text: Texts, isSaved: boolean, news: News | undefined): unknown {
    const close = (dismiss: () => void): unknown =>
      html`<button @click=${dismiss}>${text.close}</button>`;
    const notice = (words: string, buttons: unknown): unknown =>
      html`<div class="notice"><p role="alert">${words}</p>${buttons}</div>`;
    if (this.#message)
      return notice(
        this.#message(text),
        close(() => this.show(undefined)),
      );
    if (this.#update && isSaved) {
      const update = html`<button @click=${this.#update}>${text.update}</button>`;
      return notice(text.updateReady, [update, close(() => this.offerUpdate(undefined))]);
    }
    return news ? notice(news.message(text), close(news.dismiss)) : nothing;
  }
}

import { html, nothing } from 'lit';
import type { Message, Texts } from './context.js';

export interface News {
  readonly message: Message;
  dismiss(): void;
}

/** News that has been on the screen for so long has been told. */
const NEWS_MS = 8000;

/** The one place for news and errors. */
export class Notices {
  #message: Message | undefined;
  /** Takes a new release. The offer stays until it is closed, whatever the player opens meanwhile. */
  #update: (() => void) | undefined;
  #newsTimer: ReturnType<typeof setTimeout> | undefined;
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

  /** Call in place of `render`, while nothing may cover the board. */
  hide(): typeof nothing {
    this.#timeNews(undefined);
    return nothing;
  }

  /** An update reloads the page, so it is not offered unless everything `isSaved`. `news` waits behind all else. */
  render(text: Texts, isSaved: boolean, news: News | undefined): unknown {
    const close = (dismiss: () => void): unknown =>
      html`<button @click=${dismiss}>${text.close}</button>`;
    const notice = (words: string, buttons: unknown): unknown =>
      html`<div class="notice"><p role="alert">${words}</p>${buttons}</div>`;
    const offersUpdate = this.#update !== undefined && isSaved;
    this.#timeNews(this.#message || offersUpdate ? undefined : news);
    if (this.#message)
      return notice(
        this.#message(text),
        close(() => this.show(undefined)),
      );
    if (offersUpdate) {
      const update = html`<button @click=${this.#update}>${text.update}</button>`;
      return notice(text.updateReady, [update, close(() => this.offerUpdate(undefined))]);
    }
    return news ? notice(news.message(text), close(news.dismiss)) : nothing;
  }

  #timeNews(shown: News | undefined): void {
    if (shown) {
      this.#newsTimer ??= setTimeout(shown.dismiss, NEWS_MS);
      return;
    }
    clearTimeout(this.#newsTimer);
    this.#newsTimer = undefined;
  }
}

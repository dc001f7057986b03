import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { SnakeGameElement } from '../../element/index.js';
import type { MenuPage, Site } from '../context.js';
import { icon, icons, isPointing } from '../controls.js';
import { resetZoom } from '../screen.js';
import './menu.css';

type Host = Site & { readonly isWatching: boolean; readonly updateComplete: Promise<unknown> };

/** The dialog that shows one page of the menu at a time. */
export class MenuDialog {
  readonly #site: Host;
  readonly #dialog = createRef<HTMLDialogElement>();
  #page: MenuPage | undefined;
  /** A game that nobody steers goes on when the menu closes. */
  #pausedGame: SnakeGameElement | undefined;
  #wasOpenedByPointer = false;

  constructor(site: Host) {
    this.#site = site;
  }

  get isOpen(): boolean {
    return this.#dialog.value?.open === true;
  }

  async show(page: MenuPage): Promise<void> {
    this.#page = page;
    if (!this.isOpen) {
      const { game } = this.#site;
      this.#pausedGame = game?.phase === 'running' && this.#site.isWatching ? game : undefined;
      this.#wasOpenedByPointer = isPointing();
      game?.pause();
      this.#dialog.value?.showModal();
    }
    this.#site.requestUpdate();
    await this.#site.updateComplete;
    this.#dialog.value?.querySelector('h2')?.focus();
  }

  close(): void {
    this.#dialog.value?.close();
  }

  /** The page behind the dialog cannot be used, so the notice shows in here too. */
  render(notice: unknown): TemplateResult {
    const onClick = ({ target, currentTarget }: Event): void => {
      // A link to the place that is already shown changes no address, but must close the menu too.
      if (target === currentTarget || (target as Element).closest('a')) this.close();
    };
    const onClose = (): void => {
      if (this.isOpen) return;
      // Someone who came by the keyboard keeps their place in the page.
      if (this.#wasOpenedByPointer) this.#site.game?.focus();
      if (this.#pausedGame?.isConnected) this.#pausedGame.start();
      this.#pausedGame = undefined;
      resetZoom();
      this.#site.requestUpdate();
    };
    return html`<dialog ${ref(this.#dialog)} aria-labelledby="menu-title" @click=${onClick} @close=${onClose}>
      ${this.isOpen && this.#page ? [this.#renderPage(this.#page), notice] : nothing}
    </dialog>`;
  }

  #renderPage(page: MenuPage): TemplateResult {
    const { title, parent, render } = page;
    const { text } = this.#site;
    const barButton = (label: string, path: string, onClick: () => void): TemplateResult =>
      html`<button class="icon" aria-label=${label} @click=${onClick}>${icon(path)}</button>`;
    return html`<div class="bar">
        ${parent ? barButton(text.back, icons.back, () => this.show(parent)) : nothing}
        <h2 id="menu-title" tabindex="-1">${text[title]}</h2>
        ${barButton(text.close, icons.close, () => this.close())}
      </div>
      <div class="page" tabindex="0" role="group" aria-labelledby="menu-title">${render(this.#site, page)}</div>`;
  }
}

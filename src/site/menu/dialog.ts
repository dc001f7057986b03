import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { ChevronLeft, X } from 'lucide';
import type { SnakeGameElement } from '../../element/index.js';
import type { MenuPage, Site } from '../context.js';
import { iconButton, isPointing } from '../controls.js';
import { goBack, historyAtRest } from '../history.js';
import { resetZoom } from '../screen.js';
import './menu.css';

type Host = Site & { readonly isWatching: boolean };

/** How many pages of the menu lie over the site's page in this entry of the tab's history. */
const depthInHistory = (): number => history.state?.menuDepth ?? 0;

/** The dialog that shows one page of the menu at a time. Each has an entry in the history, so Back leaves it. */
export class MenuDialog {
  readonly #site: Host;
  readonly #dialog = createRef<HTMLDialogElement>();
  /** The history says which is shown. Those after it wait for Forward. */
  #pages: MenuPage[] = [];
  /** A game that nobody steers goes on when the menu closes. */
  #pausedGame: SnakeGameElement | undefined;
  #wasOpenedByPointer = false;

  constructor(site: Host) {
    this.#site = site;
    addEventListener('popstate', () => this.#followHistory());
    // After a reload the menu is closed, and its entries would be presses of Back that do nothing.
    this.close();
  }

  get isOpen(): boolean {
    return this.#dialog.value?.open === true;
  }

  async show(page: MenuPage): Promise<void> {
    await historyAtRest();
    this.#pages = [...this.#pages.slice(0, depthInHistory()), page];
    history.pushState({ ...history.state, menuDepth: this.#pages.length }, '');
    if (!this.isOpen) {
      const { game } = this.#site;
      this.#pausedGame = game?.phase === 'running' && this.#site.isWatching ? game : undefined;
      this.#wasOpenedByPointer = isPointing();
      game?.pause();
      this.#dialog.value?.showModal();
    }
    await this.#showPage();
  }

  /** To the page before, or out of the menu. */
  back(): void {
    if (depthInHistory() > 1) goBack();
    else this.close();
  }

  /** Resolves once the menu's entries have left the history. */
  async close(): Promise<void> {
    this.#pages = [];
    this.#dialog.value?.close();
    while (!this.isOpen && depthInHistory() > 0) await goBack(depthInHistory());
    await historyAtRest();
  }

  /** The page behind the dialog cannot be used, so the notice shows in here too. */
  render(notice: unknown): TemplateResult {
    const onClick = (event: Event): void => {
      const address = (event.target as Element).closest('a')?.getAttribute('href');
      if (event.target === event.currentTarget) this.close();
      if (!address?.startsWith('#')) return;
      event.preventDefault();
      this.#site.go(address);
    };
    // A phone's Back may come as `cancel`, and leaves one page. Escape leaves them all.
    const onCancel = (event: Event): void => {
      if (!event.cancelable) return;
      event.preventDefault();
      this.back();
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.defaultPrevented) return;
      event.preventDefault();
      this.close();
    };
    const page = this.isOpen ? this.#pages[depthInHistory() - 1] : undefined;
    return html`<dialog
      ${ref(this.#dialog)} aria-labelledby="menu-title"
      @click=${onClick} @cancel=${onCancel} @keydown=${onKey} @close=${() => this.#onClose()}
    >${page ? [this.#renderPage(page), notice] : nothing}</dialog>`;
  }

  #onClose(): void {
    if (this.isOpen) return;
    this.close();
    // Someone who came by the keyboard keeps their place in the page.
    if (this.#wasOpenedByPointer) this.#site.game?.focus();
    if (this.#pausedGame?.isConnected) this.#pausedGame.start();
    this.#pausedGame = undefined;
    resetZoom();
    this.#site.requestUpdate();
  }

  #followHistory(): void {
    this.#site.settings.tidyAddress();
    const depth = depthInHistory();
    // Forward can lead to a page that is no longer known.
    if (depth === 0 || depth > this.#pages.length) this.close();
    else this.#showPage();
  }

  async #showPage(): Promise<void> {
    this.#site.requestUpdate();
    await this.#site.updateComplete;
    this.#dialog.value?.querySelector('h2')?.focus();
  }

  #renderPage(page: MenuPage): TemplateResult {
    const { text } = this.#site;
    const content = html`<div class="page" data-page=${page.title} tabindex="0" role="group" aria-labelledby="menu-title">${page.render(this.#site)}</div>`;
    return html`<div class="bar">
        ${depthInHistory() > 1 ? iconButton(text.back, ChevronLeft, () => this.back()) : nothing}
        <h2 id="menu-title" tabindex="-1">${text[page.title]}</h2>
        ${iconButton(text.close, X, () => this.close())}
      </div>
      ${keyed(page, content)}`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { MenuPage, Site } from '../context.js';
import { focusGame, icon, icons } from '../controls.js';
import './menu.css';

/** The dialog that shows one page of the menu at a time. */
export class MenuDialog {
  readonly #site: Site & { updateComplete: Promise<unknown> };
  readonly #dialog = createRef<HTMLDialogElement>();
  #page: MenuPage | undefined;

  constructor(site: Site & { updateComplete: Promise<unknown> }) {
    this.#site = site;
  }

  get isOpen(): boolean {
    return this.#dialog.value?.open === true;
  }

  async show(page: MenuPage): Promise<void> {
    this.#page = page;
    if (!this.isOpen) this.#dialog.value?.showModal();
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
      focusGame();
      this.#site.requestUpdate();
    };
    return html`<dialog ${ref(this.#dialog)} aria-labelledby="menu-title" @click=${onClick} @close=${onClose}>
      ${this.isOpen && this.#page ? [this.#renderPage(this.#page), notice] : nothing}
    </dialog>`;
  }

  #renderPage({ title, parent, render }: MenuPage): TemplateResult {
    const { text } = this.#site;
    const barButton = (label: string, path: string, onClick: () => void): TemplateResult =>
      html`<button class="icon" aria-label=${label} @click=${onClick}>${icon(path)}</button>`;
    return html`<div class="bar">
        ${parent ? barButton(text.back, icons.back, () => this.show(parent)) : nothing}
        <h2 id="menu-title" tabindex="-1">${text[title]}</h2>
        ${barButton(text.close, icons.close, () => this.close())}
      </div>
      <div class="page" tabindex="0" role="group" aria-labelledby="menu-title">${render(this.#site)}</div>`;
  }
}

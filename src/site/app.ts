import { html, LitElement, nothing, render, type TemplateResult } from 'lit';
import type { SnakeGameElement } from '../element/index.js';
import { openStore, type Problem } from '../storage/store.js';
import { chooseLanguage, gameTexts, type Language, siteTexts } from '../text/index.js';
import type { HistoryEntry, MenuPage, Message, Page, Site, Texts } from './context.js';
import { icon, iconButton, icons } from './controls.js';
import { badParameterMessage } from './errors.js';
import { MenuDialog } from './menu/dialog.js';
import { homeMenu } from './menu/home.js';
import { STORAGE_KEY } from './pages/game.js';
import { Router } from './router.js';
import { Settings } from './settings.js';
import { keepAwake } from './wake-lock.js';

/** The whole site: a header, the present page, the menu and a notice. */
export class SnakeSite extends LitElement implements Site {
  readonly store = openStore(STORAGE_KEY);
  readonly settings = new Settings(this.store);
  readonly #router = new Router(this);
  readonly #menu = new MenuDialog(this);
  #notice: Message | undefined;
  readonly #toldProblems = new Set<Problem>();

  get language(): Language {
    return chooseLanguage([this.settings.values.language, ...navigator.languages]);
  }

  get text(): Texts {
    return { ...gameTexts[this.language], ...siteTexts[this.language] };
  }

  get game(): SnakeGameElement | null {
    return this.querySelector('snake-game');
  }

  notify(message: Message | undefined): void {
    this.#notice = message;
    this.requestUpdate();
  }

  showMenu(page: MenuPage): void {
    this.game?.pause();
    if (!this.#menu.isOpen) this.notify(undefined);
    this.#menu.show(page);
  }

  closeMenu(): void {
    this.#menu.close();
  }

  open(entry: HistoryEntry): void {
    history.pushState(entry, '', `#here=${Date.now()}`);
    this.reopen();
  }

  reopen(): void {
    this.game?.pause();
    this.closeMenu();
    // As on a new page: the button that led here must not take the space bar.
    (document.activeElement as HTMLElement | null)?.blur();
    this.notify(undefined);
    this.#router.followAddress();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const update = (): void => this.requestUpdate();
    this.store.addEventListener('change', update);
    addEventListener('storage', update);
    for (const type of ['ready', 'start', 'pause', 'over'])
      this.addEventListener(`snake-${type}`, update);
    addEventListener('hashchange', () => this.reopen());
    for (const bad of this.settings.applyQuery(new URLSearchParams(location.search))) {
      this.notify(badParameterMessage(bad));
    }
    this.#router.followAddress();
  }

  /** The site's style sheet is the document's, so there is no shadow tree. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    const { problem } = this.store;
    if (!problem || this.#notice || this.#toldProblems.has(problem)) return;
    this.#toldProblems.add(problem);
    this.#notice = (text) => text[problem];
  }

  protected override render(): unknown {
    const { visit } = this.#router;
    if (!visit) return nothing;
    const view = visit.page();
    const { title, main, footer, tools } = view;
    const notice = this.#renderNotice();
    document.documentElement.lang = this.language;
    document.title = title ? `${title} · ${this.text.title}` : this.text.title;
    // A page has a `main` of its own, so that its game can wait there while another page is shown.
    render([main, notice], visit.main);
    return html`
      ${this.#renderHeader(view)}
      ${visit.main}
      <footer class=${tools ? 'tools' : nothing}>${tools ?? footer}</footer>
      ${this.#menu.render(notice)}
    `;
  }

  protected override updated(): void {
    keepAwake(this.game?.phase === 'running');
  }

  #renderHeader({ title, returnsToLastPage, controls }: ReturnType<Page>): TemplateResult {
    const { text, settings } = this;
    const { sound } = settings.values;
    const onBack = (event: Event): void => {
      if (!returnsToLastPage) return;
      event.preventDefault();
      history.back();
    };
    const heading = title
      ? html`<a class="button icon" href="#" @click=${onBack} aria-label=${text.back}>${icon(icons.back)}</a>
          <h1 class="title">${title}</h1>`
      : html`<h1><img src="icon.svg" alt=""><span>${text.title}</span></h1>`;
    const toggleSound = (): void => settings.choose({ sound: !sound });
    return html`<header>
      ${heading}
      ${controls}
      ${iconButton(sound ? text.mute : text.unmute, sound ? icons.sound : icons.mute, toggleSound)}
      ${iconButton(text.menu, icons.menu, () => this.showMenu(homeMenu))}
    </header>`;
  }

  #renderNotice(): unknown {
    if (!this.#notice) return nothing;
    return html`<div class="notice">
      <p role="alert">${this.#notice(this.text)}</p>
      <button @click=${() => this.notify(undefined)}>${this.text.close}</button>
    </div>`;
  }
}

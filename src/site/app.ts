import { html, LitElement, noChange, nothing, render, type TemplateResult } from 'lit';
import { ChevronLeft, Menu, Volume2, VolumeX } from 'lucide';
import type { Challenge } from '../challenges/challenge.js';
import { type Played, Progress } from '../challenges/progress.js';
import type { SnakeGameElement } from '../element/index.js';
import { openDatabase } from '../storage/database.js';
import { openStore } from '../storage/game-store.js';
import { readNote, writeNote } from '../storage/settings.js';
import { loadSiteData, unreadableKeys } from '../storage/site-data.js';
import { chooseLanguage, gameTexts, type Language, onlineTexts, siteTexts } from '../text/index.js';
import { toolTexts } from '../text/modes.js';
import { addressOf } from './addresses.js';
import {
  type HistoryEntry,
  type MenuPage,
  type Message,
  type Online,
  type Page,
  type Site,
  STORAGE_KEY,
  type Texts,
} from './context.js';
import { icon, iconButton } from './controls.js';
import { badLinkMessage } from './errors.js';
import { games } from './front-door/games.js';
import { moreToPlay } from './front-door/more-to-play.js';
import { PageLook } from './look.js';
import { MenuDialog } from './menu/dialog.js';
import { homeMenu } from './menu/home.js';
import { watchNavigation } from './navigation.js';
import { Notices } from './notices.js';
import { createOnline } from './online/online.js';
import { PadToggle } from './pad-toggle.js';
import { newsMessage } from './rewards/news.js';
import { Rewards } from './rewards/rewards.js';
import { Router } from './router.js';
import { isZoomed, keepAwake, limitZoom } from './screen.js';
import { Settings } from './settings.js';

function textsIn(language: Language): Texts {
  // A site with no server never shows them, and is built without them.
  const online = import.meta.env.SERVER_URL ? onlineTexts[language] : {};
  return {
    ...gameTexts[language],
    ...siteTexts[language],
    ...toolTexts(language),
    ...online,
  } as Texts;
}

/** Joined once, since every part of a render asks for them. */
const texts = { en: textsIn('en'), 'zh-CN': textsIn('zh-CN') };

/** The first picture has been painted by then. */
const AFTER_LOAD_MS = 250;

/** As in `front-door.css`: such a window has the front door on both sides of the game. */
const WIDE_WINDOW = '(width >= 60rem) and (aspect-ratio > 1.2) and (height >= 500px)';

/** The whole site: a header, the present page, the front door around it, the menu and a notice. */
export class SnakeSite extends LitElement implements Site {
  readonly store = openStore(STORAGE_KEY);
  readonly #isNewPlayer = this.store.keys().length === 0;
  readonly loaded = this.#loadData();
  readonly settings = new Settings(this.store, () => this.requestUpdate());
  readonly rewards = new Rewards(this.store, STORAGE_KEY, () => this.requestUpdate());
  readonly progress = new Progress(this.store, {
    guesses: () => this.settings.likelyChallenges(),
    onGame: (challenge, played) => this.#onGame(challenge, played),
  });
  readonly online: Online | undefined = import.meta.env.SERVER_URL ? createOnline(this) : undefined;
  readonly #router = new Router(this);
  readonly #menu = new MenuDialog(this);
  readonly #notices = new Notices(() => this.requestUpdate());
  readonly #noticeBox = Object.assign(document.createElement('div'), { slot: 'notice' });
  readonly #padToggle = new PadToggle(this);
  readonly #look = new PageLook();
  readonly #wideWindow = matchMedia(WIDE_WINDOW);
  #couldSave = true;
  #isProtected = false;

  get language(): Language {
    return chooseLanguage([this.settings.values.language, ...navigator.languages]);
  }

  get text(): Texts {
    return texts[this.language];
  }

  get game(): SnakeGameElement | null {
    return this.querySelector('main snake-game');
  }

  get isMenuOpen(): boolean {
    return this.#menu.isOpen;
  }

  get playAddress(): string {
    return (this.#router.visit?.page().playsChosenGame && location.hash) || '#';
  }

  /** Whether the present page's game is one that nobody steers. */
  get isWatching(): boolean {
    return this.#router.visit?.page().isWatched === true;
  }

  /** Whether a person's game is running. */
  get isPlaying(): boolean {
    return this.game?.phase === 'running' && !this.isWatching;
  }

  notify(message: Message | undefined): void {
    this.#notices.show(message);
  }

  offerUpdate(update: () => void): void {
    this.#notices.offerUpdate(update);
  }

  protectStorage(): void {
    // Firefox asks the player, so it is asked only once.
    if (!this.#isProtected) navigator.storage?.persist?.().catch(console.warn);
    this.#isProtected = true;
  }

  showMenu(page: MenuPage): void {
    if (!this.#menu.isOpen) this.#notices.show(undefined);
    this.#menu.show(page);
  }

  closeMenu(): Promise<void> {
    return this.#menu.close();
  }

  async go(hash: string): Promise<void> {
    await this.closeMenu();
    this.#router.go(hash);
  }

  renameAddress(hash: string): void {
    this.#router.rename(hash);
  }

  play(challenge: Challenge): void {
    const address = addressOf(this, challenge);
    if (address) this.go(address);
    else this.open({ source: challenge.source });
  }

  async open(entry: HistoryEntry): Promise<void> {
    await this.closeMenu();
    history.pushState(entry, '', `#here=${Date.now()}`);
    this.#leavePage();
  }

  renderDock(): unknown {
    if (this.#wideWindow.matches) return nothing;
    // It is hidden in play, and so is not worked out then.
    const isHidden = this.game?.phase === 'running';
    return html`<div slot="dock" class="dock">${isHidden ? noChange : this.#renderFrontDoor(true)}</div>`;
  }

  reloadPage(): void {
    this.#router.followAddress({ afresh: true });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const update = (): void => this.requestUpdate();
    this.store.watch(new AbortController().signal);
    this.store.addEventListener('change', () => this.#onStoreChange());
    for (const type of ['ready', 'start', 'pause', 'over'])
      this.addEventListener(`snake-${type}`, update);
    document.addEventListener('visibilitychange', update);
    this.#renderAtMidnight();
    addEventListener('focus', update);
    this.#wideWindow.addEventListener('change', update);
    addEventListener('hashchange', () => this.#leavePage());
    limitZoom(update);
    watchNavigation(this, () => this.#menu.back());
    const bad = this.settings.applyQuery(new URLSearchParams(location.search));
    if (bad.length > 0) this.notify(badLinkMessage(bad));
    this.#router.followAddress();
    this.loaded.then(() => setTimeout(() => this.#reviewStoredData(), AFTER_LOAD_MS));
  }

  /** The site's style sheet is the document's, so there is no shadow tree. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): unknown {
    const { visit } = this.#router;
    if (!visit) return nothing;
    const view = visit.page();
    const { title, main, footer, tools, frontDoor } = view;
    // Nothing covers the board while a person's snake moves.
    // `this.game` is still the last page's, until this render is done.
    const isPlaying =
      visit.main.querySelector('snake-game')?.phase === 'running' && !view.isWatched;
    // The page has been rendered first, so a result card has taken the news already.
    const notice =
      isPlaying && !this.isMenuOpen
        ? this.#notices.hide()
        : this.#notices.render(this.text, this.store.canSave, newsMessage(this));
    document.documentElement.lang = this.language;
    document.title = title ? `${title} · ${this.text.title}` : this.text.title;
    this.#look.set(this.settings.lookOf(view.preset));
    this.dataset.frontDoor = frontDoor ?? 'wide';
    this.classList.toggle('playing', isPlaying);
    if (isPlaying) this.classList.add('has-played');
    // In a small window, a page with all of it has it inside its game.
    const isAround = frontDoor !== 'none' && (frontDoor === 'games' || this.#wideWindow.matches);
    const around = (): unknown =>
      isAround ? this.#renderFrontDoor(view.playsChosenGame === true) : nothing;
    // A page has a `main` of its own, so that its game can wait there while another page is shown.
    render(main, visit.main);
    this.#placeNotice(notice, visit.main.querySelector('snake-game') ?? visit.main);
    return html`
      ${this.#renderPlayByEar()}
      ${this.#renderHeader(view)}
      ${visit.main}
      ${(tools ?? footer) ? html`<footer class=${tools ? 'tools' : nothing}>${tools ?? footer}</footer>` : nothing}
      ${isPlaying && isAround ? noChange : around()}
      ${this.#isZoomInTheWay ? html`<p class="zoom-hint" role="status">${this.text.zoomOut}</p>` : nothing}
      ${this.#menu.render(notice)}
    `;
  }

  protected override updated(): void {
    this.#padToggle.followGame();
    if (this.#isZoomInTheWay) this.game?.pause();
    // A screen reader leaves the arrows to the game only while that has the focus.
    if (this.settings.values.stepwise && document.activeElement === document.body)
      this.game?.focus();
    keepAwake(this.game?.phase === 'running' || this.#router.visit?.page().keepsAwake === true);
  }

  /** A zoom that is left over from the menu would hide a part of a person's board. */
  get #isZoomInTheWay(): boolean {
    return isZoomed() && this.game !== null && !this.isWatching && !this.#menu.isOpen;
  }

  /** In a game it takes its room from the board, and so covers and moves no control. */
  #placeNotice(notice: unknown, parent: Element): void {
    render(notice, this.#noticeBox);
    if (notice === nothing) this.#noticeBox.remove();
    else if (this.#noticeBox.parentNode !== parent) parent.prepend(this.#noticeBox);
  }

  #renderFrontDoor(playsChosenGame: boolean): TemplateResult {
    return html`<nav class="games" aria-label=${this.text.games}>${games(this, playsChosenGame)}</nav>${moreToPlay(this)}`;
  }

  #renderHeader({
    title,
    clock,
    controls,
    isWatched,
    isShared,
    frontDoor,
  }: ReturnType<Page>): TemplateResult {
    const { text, settings } = this;
    const { sound } = settings.values;
    const onBack = (event: Event): void => {
      event.preventDefault();
      this.#router.back();
    };
    const heading = title
      ? html`<a class="button icon" href="#" @click=${onBack} aria-label=${text.back}>${icon(ChevronLeft)}</a>
          <h1 class="title">${title.split(' ').map((word, index) => html`${index > 0 ? ' ' : ''}<span>${word}</span>`)}</h1>`
      : html`<h1><img src="icon.svg" alt=""><span>${text.title}</span></h1>`;
    const toggleSound = (): void => settings.choose({ sound: !sound });
    return html`<header>
      <div class="heading">${heading}${this.isPlaying ? clock : nothing}</div>
      <div class="controls">
        ${controls}
        ${frontDoor !== 'none' && !isWatched && !isShared ? this.#padToggle.render() : nothing}
        ${iconButton(sound ? text.mute : text.unmute, sound ? Volume2 : VolumeX, toggleSound)}
        ${iconButton(text.menu, Menu, () => this.showMenu(homeMenu))}
      </div>
    </header>`;
  }

  /** The first thing that a screen reader meets. Others see it only when Tab reaches it. */
  #renderPlayByEar(): unknown {
    const { text, settings } = this;
    if (settings.values.stepwise || this.isWatching || !this.game) return nothing;
    const turnOn = (): void => {
      settings.choose({ stepwise: true, guideSounds: true, sound: true });
      this.game?.focus();
    };
    return html`<button class="play-by-ear" @click=${turnOn}>${text.playByEar}</button>`;
  }

  #leavePage(): void {
    this.game?.pause();
    this.closeMenu();
    this.#router.leave();
    this.#notices.show(undefined);
    this.#router.followAddress();
  }

  async #loadData(): Promise<void> {
    const onErased = (): void => this.notify((text) => text.databaseErased);
    const onChange = (key: string): unknown => this.store.sync(key, true);
    if (await loadSiteData(this.store, openDatabase(STORAGE_KEY, { onChange, onErased })))
      onErased();
  }

  /** What an earlier release stored is taken up only once, so that nothing that is deleted comes back. */
  async #reviewStoredData(): Promise<void> {
    if (unreadableKeys(this.store, false).length > 0) this.notify((text) => text.unreadable);
    if (this.#isNewPlayer || readNote(this.store, 'upgraded')) return;
    await this.rewards.creditOnce();
    this.progress.upgrade();
    writeNote(this.store, 'upgraded', 'yes');
  }

  #onGame(challenge: Challenge, played: Played): void {
    if (challenge.seats[0] === 'person') this.rewards.countGame(challenge, played.record);
    if (challenge.leaderboard) this.online?.noteGame(challenge.leaderboard, played);
  }

  /** The daily and the streak change then. A device that sleeps through it renders when it is back. */
  #renderAtMidnight(): void {
    const untilMs = new Date().setHours(24, 0, 0, 0) - Date.now();
    setTimeout(() => {
      this.requestUpdate();
      this.#renderAtMidnight();
    }, untilMs);
  }

  #onStoreChange(): void {
    const { canSave } = this.store;
    if (this.#couldSave && !canSave) this.notify((text) => text.storageFull);
    this.#couldSave = canSave;
    // Once a new player has begun, all that they store is from this release.
    if (this.#isNewPlayer && readNote(this.store, 'shape'))
      writeNote(this.store, 'upgraded', 'yes');
    // A running game is saved every second, and nothing around it shows that.
    if (!this.classList.contains('playing')) this.requestUpdate();
  }
}

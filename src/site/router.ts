import { withDate } from './addresses.js';
import type { HistoryEntry, Page, Site } from './context.js';
import { isPointing } from './controls.js';
import { Cancelled, errorMessage, loadOrNotify } from './errors.js';
import { goBack } from './history.js';
import { freePlayPage } from './pages/free-play.js';

/** One stay at an address. Its game lives in `main`, and ends with it. */
interface Visit {
  readonly hash: string;
  readonly page: Page;
  readonly main: HTMLElement;
  /** Aborts when the stay is over. */
  readonly life: AbortController;
  restorePlace?: () => void;
}

/** What is taken out of the page forgets its scroll and its focus. Call the result once it is back. */
function notePlaceIn(main: HTMLElement): () => void {
  const scrolled = [...main.querySelectorAll('*')].flatMap((element) =>
    element.scrollTop > 0 ? { element, top: element.scrollTop } : [],
  );
  // After a click the keys belong to the game, and not to the button that led away.
  const focused = isPointing() ? null : main.querySelector<HTMLElement>(':focus');
  return () => {
    for (const { element, top } of scrolled) element.scrollTo({ top });
    focused?.focus({ preventScroll: true });
  };
}

/** Follows the address, and owns the page that is shown. */
export class Router {
  readonly #site: Site;
  #visit: Visit | undefined;
  /** The page that the present one was opened from. Its match or its result waits for the player. */
  #waiting: Visit | undefined;
  /** The life of a page that is still being made. */
  #coming: AbortController | undefined;

  constructor(site: Site) {
    this.#site = site;
  }

  /** `undefined` until what the first address asks for has loaded. */
  get visit(): Visit | undefined {
    return this.#visit;
  }

  /** Going home from the page after it is going back, so that Back then leaves the site. */
  go(hash: string): void {
    if (hash === '#' && history.state?.followsHome) goBack();
    else if (withDate(hash) !== (location.hash || '#')) location.assign(withDate(hash));
  }

  /** To the page that waits for the player, or else to free play. */
  back(): void {
    if (history.state?.from === undefined) this.go('#');
    else goBack();
  }

  /** Call when the player moves on, before the next page is asked for. */
  leave(): void {
    if (this.#visit) this.#visit.restorePlace = notePlaceIn(this.#visit.main);
    // As on a new page: the button that led here must not take the space bar.
    (document.activeElement as HTMLElement | null)?.blur();
  }

  rename(hash: string): void {
    history.replaceState(history.state, '', hash);
    if (this.#visit) this.#visit = { ...this.#visit, hash };
  }

  /** A bad address is told to the player, and leads to free play. */
  async followAddress({ afresh } = { afresh: false }): Promise<void> {
    const site = this.#site;
    const hash = withDate(location.hash);
    if (hash !== location.hash) history.replaceState(history.state, '', hash);
    const entry: HistoryEntry | undefined = history.state ?? undefined;
    const life = new AbortController();
    this.#coming?.abort();
    this.#coming = life;
    const resumed = this.#waiting?.hash === hash ? this.#waiting : undefined;
    const asked = resumed?.page ?? (await this.#pageAt(hash, entry, life.signal));
    if (life.signal.aborted || hash !== location.hash) {
      life.abort();
      return;
    }
    this.#coming = undefined;
    const left = this.#visit;
    const waited = this.#waiting;
    if (history.state?.followsHome === undefined)
      history.replaceState({ ...history.state, followsHome: left?.hash === '' && hash !== '' }, '');
    this.#visit = resumed ?? {
      hash,
      page: asked ?? freePlayPage(site),
      main: document.createElement('main'),
      life,
    };
    this.#visit.main.classList.toggle('later', left !== undefined && !afresh);
    if (!afresh) this.#waiting = entry?.from === left?.hash ? left : undefined;
    for (const visit of [left, waited]) {
      if (visit !== this.#visit && visit !== this.#waiting) visit?.life.abort();
    }
    site.requestUpdate();
    await site.updateComplete;
    resumed?.restorePlace?.();
  }

  /** `undefined` stands for free play, which is all that the first load has. */
  async #pageAt(
    hash: string,
    entry: HistoryEntry | undefined,
    signal: AbortSignal,
  ): Promise<Page | undefined> {
    const site = this.#site;
    const routes = hash ? await loadOrNotify(site, import('./pages/routes.js')) : undefined;
    try {
      return await routes?.pageAt(site, hash, entry, signal);
    } catch (error) {
      if (signal.aborted) return undefined;
      site.notify(errorMessage(error));
      if (error instanceof Cancelled) {
        // Otherwise the same link could not be opened again in this tab.
        history.replaceState(null, '', location.pathname + location.search);
        this.followAddress();
      }
      return undefined;
    }
  }
}

import type { HistoryEntry, Page, Site } from './context.js';
import { errorMessage } from './errors.js';
import { freePlayPage } from './pages/free-play.js';
import { pageAt } from './pages/routes.js';

/** One stay at an address. Its game lives in `main`, and ends with it. */
interface Visit {
  readonly hash: string;
  readonly page: Page;
  readonly main: HTMLElement;
}

/** Follows the address, and owns the page that is shown. */
export class Router {
  readonly #site: Site;
  #visit: Visit | undefined;
  /** The page that the present one was opened from. Its match or its result waits for the player. */
  #waiting: Visit | undefined;

  constructor(site: Site) {
    this.#site = site;
  }

  /** `undefined` until what the first address asks for has loaded. */
  get visit(): Visit | undefined {
    return this.#visit;
  }

  /** Going home from the page after it is going back, so that Back then leaves the site. */
  go(hash: string): void {
    if (hash === '#' && history.state?.followsHome) history.back();
    else if (hash !== (location.hash || '#')) location.assign(hash);
  }

  /** A bad address is told to the player, and leads to free play. */
  async followAddress({ afresh } = { afresh: false }): Promise<void> {
    const site = this.#site;
    const { hash } = location;
    const entry: HistoryEntry | undefined = history.state ?? undefined;
    const asked = await pageAt(site, hash, entry).catch((error) =>
      site.notify(errorMessage(error)),
    );
    if (hash !== location.hash) return;
    const left = this.#visit;
    if (history.state?.followsHome === undefined)
      history.replaceState({ ...history.state, followsHome: left?.hash === '' && hash !== '' }, '');
    this.#visit =
      this.#waiting?.hash === hash
        ? this.#waiting
        : { hash, page: asked ?? freePlayPage(site), main: document.createElement('main') };
    this.#visit.main.classList.toggle('later', left !== undefined && !afresh);
    if (!afresh) this.#waiting = entry?.from === left?.hash ? left : undefined;
    site.requestUpdate();
  }
}

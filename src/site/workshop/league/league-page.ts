// A class's league: its bots on one side, and on the other its table.
import { html, nothing, type TemplateResult } from 'lit';
import { Play, Presentation, Square } from 'lucide';
import { fill } from '../../../text/index.js';
import type { Page, Site } from '../../context.js';
import { choiceField, icon } from '../../controls.js';
import { errorMessage } from '../../errors.js';
import { workshopLinks } from '../my-work.js';
import { droppedFiles } from '../program-files.js';
import { workshopTexts } from '../words.js';
import { EntrantsPanel } from './entrants-panel.js';
import { League } from './league.js';
import './league.css';
import { Show } from './show.js';
import { standingsView } from './standings-view.js';
import { MAX_STORED_GAMES, storedLeague, storeLeague } from './stored-league.js';

/** The last is the command's. */
const GAME_COUNTS = [2, 6, 20];
const MAX_SEED = 2 ** 32;
const REFRESH_MS = 500;

const sourcesOf = (bots: League['bots']): string =>
  bots
    .map(({ source }) => source)
    .sort()
    .join();

export class LeaguePage {
  readonly #site: Site;
  readonly #entrants: EntrantsPanel;
  #league: League | undefined;
  #games: number;
  /** The bot whose games are listed. */
  #opened: string | undefined;
  #stop: AbortController | undefined;
  #show: Show | undefined;

  constructor(site: Site, signal: AbortSignal) {
    this.#site = site;
    this.#entrants = new EntrantsPanel(site);
    this.#league = storedLeague(site.store);
    this.#games = this.#league?.format.games ?? 20;
    // Anywhere in the window, or the browser would leave the page for a file that misses.
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener('drop', (event) => this.#onDrop(event), { signal });
    addEventListener('hashchange', () => this.#show?.close(), { signal });
    addEventListener(
      'pagehide',
      () => this.#league?.isRunning && storeLeague(site.store, this.#league),
      { signal },
    );
    signal.addEventListener('abort', () => this.#stop?.abort());
  }

  readonly render: Page = () => {
    const site = this.#site;
    return {
      title: workshopTexts(site).league,
      preset: 'standard',
      frontDoor: 'none',
      isWatched: true,
      keepsAwake: this.#league?.isRunning === true,
      controls: workshopLinks(site, 'league'),
      main: html`<div class="workshop league" ?inert=${this.#show !== undefined}>
          <section class="about">${this.#entrants.renderAdding()}</section>
          <section class="results">${this.#renderBar()}${this.#renderResults()}</section>
          <section class="about entered">${this.#entrants.renderList()}</section>
        </div>
        ${this.#show?.render()}`,
    };
  };

  async #onDrop(event: DragEvent): Promise<void> {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.#entrants.addFiles(await droppedFiles(event.dataTransfer));
  }

  #onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const seed = Number(new FormData(event.target as HTMLFormElement).get('seed'));
    if (this.#league?.isRunning) this.#stop?.abort();
    else this.#play(new League(this.#entrants.bots, { games: this.#games, seed }));
  }

  async #play(league: League): Promise<void> {
    const site = this.#site;
    this.#league = league;
    this.#opened = undefined;
    this.#stop = new AbortController();
    const refreshing = setInterval(() => {
      league.refresh();
      site.requestUpdate();
    }, REFRESH_MS);
    // Continue goes away, and Stop takes its focus.
    document.querySelector<HTMLElement>('.league-bar .main')?.focus();
    site.requestUpdate();
    await league.play(this.#stop.signal).catch((error) => site.notify(errorMessage(error)));
    clearInterval(refreshing);
    storeLeague(site.store, league);
    site.requestUpdate();
  }

  #openShow(league: League, button: HTMLElement): void {
    this.#show = new Show(this.#site, league, () => {
      this.#show = undefined;
      this.#site.requestUpdate();
      requestAnimationFrame(() => button.focus());
    });
    this.#site.requestUpdate();
  }

  #renderBar(): TemplateResult {
    const site = this.#site;
    const text = workshopTexts(site);
    const league = this.#league;
    const isRunning = league?.isRunning === true;
    const games = choiceField('segments', {
      label: text.gamesAPair,
      values: GAME_COUNTS,
      chosen: this.#games,
      nameOf: String,
      onChange: (count) => {
        this.#games = count;
        site.requestUpdate();
      },
    });
    const canShow = league && !isRunning && league.games.length > 0;
    return html`<div class="league-bar">
      ${games}
      <form @submit=${(event: SubmitEvent) => this.#onSubmit(event)} ?novalidate=${isRunning}>
        <label class="choice-field"><span>${text.firstSeed}</span><input class="text-input" name="seed" type="number" required min="0" max=${MAX_SEED} value=${league?.format.seed ?? 1}></label>
        <button class="main" ?disabled=${!isRunning && this.#entrants.bots.length < 2}>${icon(isRunning ? Square : Play)}${isRunning ? text.stop : text.startLeague}</button>
      </form>
      ${canShow ? html`<button class="check" @click=${({ currentTarget }: Event) => this.#openShow(league, currentTarget as HTMLElement)}>${icon(Presentation)}${text.startShow}</button>` : nothing}
    </div>`;
  }

  #renderResults(): TemplateResult {
    const site = this.#site;
    const text = workshopTexts(site);
    const league = this.#league;
    if (!league) return html`<p>${text.aboutLeague}</p><p>${text.leagueSteps}</p>`;
    const open = (bot: string | undefined): void => {
      this.#opened = bot;
      site.requestUpdate();
    };
    const { gamesLeft, isRunning } = league;
    const played = league.games.length;
    const counts = { played, games: played + gamesLeft };
    const isOutdated = sourcesOf(league.bots) !== sourcesOf(this.#entrants.bots);
    const summary = [
      fill(gamesLeft > 0 ? text.leagueStopped : text.leagueDone, counts),
      league.played.size > MAX_STORED_GAMES ? text.tooLargeToKeep : '',
    ].join(' ');
    return html`<p class="league-state">
        ${isRunning ? html`<progress aria-label=${text.league} max=${counts.games} .value=${played}></progress>${fill(text.gamesSoFar, counts)}` : nothing}
        <span role="status">${isRunning ? '' : summary} ${isOutdated ? html`<b>${text.botsChanged}</b>` : nothing}</span>
        ${!isRunning && gamesLeft > 0 ? html`<button @click=${() => this.#play(league)}>${site.text.continue}</button>` : nothing}
      </p>
      ${standingsView(site, league, this.#opened, open)}
      <p class="footnote">${text.aboutRatings}</p>`;
  }
}

// A class's league: its bots on one side, and on the other its table.
import { html, nothing, type TemplateResult } from 'lit';
import { Play, Presentation } from 'lucide';
import { fill } from '../../../text/index.js';
import type { Page, Site } from '../../context.js';
import { choiceField, icon } from '../../controls.js';
import { errorMessage } from '../../errors.js';
import { workshopLinks } from '../my-work.js';
import { workshopTexts } from '../words.js';
import { EntrantsPanel } from './entrants-panel.js';
import { League } from './league.js';
import './league.css';
import { Show } from './show.js';
import { standingsView } from './standings-view.js';

/** The last is the command's. */
const GAME_COUNTS = [2, 6, 20];
const MAX_SEED = 2 ** 32;
const REFRESH_MS = 500;

/** These outlast the page, so that the table is still there after a look at a bot's code. */
let league: League | undefined;
let opened: string | undefined;

export class LeaguePage {
  readonly #site: Site;
  readonly #entrants: EntrantsPanel;
  #games = league?.format.games ?? 20;
  #stop: AbortController | undefined;
  #show: Show | undefined;

  constructor(site: Site, signal: AbortSignal) {
    this.#site = site;
    this.#entrants = new EntrantsPanel(site);
    // Anywhere in the window, or the browser would leave the page for a file that misses.
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener('drop', (event) => this.#onDrop(event), { signal });
    addEventListener('hashchange', () => this.#show?.close(), { signal });
    signal.addEventListener('abort', () => this.#stop?.abort());
  }

  readonly render: Page = () => {
    const site = this.#site;
    const text = workshopTexts(site);
    const main = this.#show?.isOpen
      ? this.#show.render()
      : html`<div class="workshop league">
          <section class="about">${this.#entrants.render()}</section>
          <section class="results">${this.#renderStart()}${this.#renderResults()}</section>
        </div>`;
    return {
      title: text.league,
      preset: 'standard',
      frontDoor: 'none',
      isWatched: true,
      keepsAwake: league?.state === 'running',
      controls: workshopLinks(site, 'league'),
      main,
    };
  };

  #onDrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    this.#entrants.addFiles(files);
  }

  async #start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const site = this.#site;
    const seed = Number(new FormData(event.target as HTMLFormElement).get('seed'));
    const started = new League(this.#entrants.bots, { games: this.#games, seed });
    league = started;
    opened = undefined;
    this.#stop = new AbortController();
    const refreshing = setInterval(() => {
      started.refresh();
      site.requestUpdate();
    }, REFRESH_MS);
    site.requestUpdate();
    await started.play(this.#stop.signal).catch((error) => site.notify(errorMessage(error)));
    clearInterval(refreshing);
    site.requestUpdate();
  }

  #renderStart(): TemplateResult {
    const site = this.#site;
    const text = workshopTexts(site);
    if (league?.state === 'running') {
      return html`<div class="league-bar">
        <progress aria-label=${text.league} max=${league.length} .value=${league.reached}></progress>
        <span>${fill(text.gamesSoFar, { played: league.reached, games: league.length })}</span>
        <button @click=${() => this.#stop?.abort()}>${text.stop}</button>
      </div>`;
    }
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
    const openShow = (): void => {
      this.#show = league && new Show(site, league);
      site.requestUpdate();
    };
    const canShow = league?.standings.some(({ wins, draws }) => wins + draws > 0);
    return html`<div class="league-bar">
      ${games}
      <form @submit=${(event: SubmitEvent) => this.#start(event)}>
        <label class="choice-field"><span>${text.firstSeed}</span><input name="seed" type="number" required min="0" max=${MAX_SEED} value=${league?.format.seed ?? 1}></label>
        <button class="main" ?disabled=${this.#entrants.bots.length < 2}>${icon(Play)}${text.startLeague}</button>
      </form>
      ${canShow ? html`<button class="check" @click=${openShow}>${icon(Presentation)}${text.startShow}</button>` : nothing}
    </div>`;
  }

  #renderResults(): TemplateResult {
    const site = this.#site;
    const text = workshopTexts(site);
    if (!league) return html`<p>${text.aboutLeague}</p><p>${text.leagueSteps}</p>`;
    const open = (bot: string | undefined): void => {
      opened = bot;
      site.requestUpdate();
    };
    const sourcesOf = (bots: League['bots']): string =>
      bots
        .map(({ source }) => source)
        .sort()
        .join();
    const isOutdated = sourcesOf(league.bots) !== sourcesOf(this.#entrants.bots);
    const counts = { played: league.games.length, games: league.length };
    const summary = { running: '', done: text.leagueDone, stopped: text.leagueStopped }[
      league.state
    ];
    return html`<p role="status">${fill(summary, counts)} ${isOutdated ? html`<b>${text.botsChanged}</b>` : nothing}</p>
      ${standingsView(site, league, opened, open)}
      <p class="footnote">${text.aboutRatings}</p>`;
  }
}

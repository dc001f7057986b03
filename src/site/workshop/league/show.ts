// For a projector: the best games one after the other, the final, and the podium.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ChevronLeft, ChevronRight, Crown, X } from 'lucide';
import type { SnakeGameElement } from '../../../element/index.js';
import { clamp } from '../../../engine/index.js';
import { type GameRecord, gameOf } from '../../../match/index.js';
import { fill } from '../../../text/index.js';
import type { Site } from '../../context.js';
import { icon, iconButton } from '../../controls.js';
import { watchedGameView } from '../../pages/game.js';
import { workshopTexts } from '../words.js';
import { chooseHighlights } from './highlights.js';
import { type League, recordOf } from './league.js';
import type { PlayedGame } from './runner.js';
import { namesIn, placeOf } from './standings-view.js';

/** A longer game is sped up. */
const GAME_MS = 25_000;
const RESULT_MS = 3500;
const PODIUM = 3;
const MAX_ON_PODIUM = 5;
const LISTED = 33;

interface Act {
  readonly game: PlayedGame;
  readonly record: GameRecord;
  readonly pace: number;
  readonly isFinal: boolean;
}

export class Show {
  readonly #site: Site;
  readonly #league: League;
  readonly #acts: Act[];
  readonly #life = new AbortController();
  /** One past the last act is the podium. */
  #index = 0;
  #scores = [0, 0];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(site: Site, league: League, onClose: () => void) {
    this.#site = site;
    this.#league = league;
    const { best, final } = chooseHighlights(league.games, league.ranking);
    this.#acts = [...best, ...(final ? [final] : [])].map((game) => {
      const record = recordOf(game);
      const pace = clamp(gameOf(record).elapsedMs / GAME_MS, 1, 64);
      return { game, record, pace, isFinal: game === final };
    });
    const { signal } = this.#life;
    signal.addEventListener('abort', onClose);
    // Where there is no full screen, as on an iPhone, it still fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
    document.addEventListener(
      'fullscreenchange',
      () => document.fullscreenElement || this.close(),
      { signal },
    );
    addEventListener('keydown', (event) => this.#onKey(event), { signal, capture: true });
  }

  close(): void {
    this.#life.abort();
    clearTimeout(this.#timer);
    if (document.fullscreenElement) document.exitFullscreen();
  }

  render(): TemplateResult {
    const site = this.#site;
    const text = workshopTexts(site);
    const act: Act | undefined = this.#acts[this.#index];
    const count = this.#acts.filter(({ isFinal }) => !isFinal).length;
    const title = act?.isFinal
      ? text.final
      : fill(text.highlight, { number: this.#index + 1, count });
    return html`<div class="league-show">
      <div class="show-bar">
        <h2>${act ? title : text.standings}${act?.isFinal ? html`<small>${text.aboutFinal}</small>` : nothing}</h2>
        ${this.#index > 0 ? iconButton(text.previous, ChevronLeft, () => this.#goTo(this.#index - 1)) : nothing}
        ${iconButton(text.next, ChevronRight, () => this.#goTo(this.#index + 1), { isDisabled: !act })}
        ${iconButton(site.text.close, X, () => this.close())}
      </div>
      ${act ? keyed(act, this.#renderAct(act)) : this.#renderPodium()}
    </div>`;
  }

  /** A presenter's remote sends Page Down and Page Up. */
  #onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') this.close();
    else if (['ArrowRight', 'PageDown'].includes(event.key)) this.#goTo(this.#index + 1);
    else if (['ArrowLeft', 'PageUp'].includes(event.key)) this.#goTo(this.#index - 1);
    else return;
    event.stopPropagation();
  }

  #goTo(index: number): void {
    clearTimeout(this.#timer);
    this.#scores = [0, 0];
    this.#index = clamp(index, 0, this.#acts.length);
    this.#site.requestUpdate();
  }

  #renderAct({ game, record, pace, isFinal }: Act): TemplateResult {
    const site = this.#site;
    const league = this.#league;
    const text = workshopTexts(site);
    const names = namesIn(league, game);
    const goOn = (): void => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#goTo(this.#index + 1), RESULT_MS);
    };
    const meetings = league.games.filter(({ seats }) =>
      seats.every((seat) => game.seats.includes(seat)),
    );
    const corners = game.seats.map((entrant, player) => {
      const wins = meetings.filter(
        ({ seats, players }) => players[1 - seats.indexOf(entrant)].place > 0,
      ).length;
      return html`<p class="corner" data-player=${player}><b translate="no">${names[player]}</b><i>${this.#scores[player]}</i>
        ${isFinal ? html`<span>${fill(text.winsOfMeetings, { wins, games: meetings.length })}</span>` : nothing}</p>`;
    });
    const onMove = ({ game: { moves, snakes } }: SnakeGameElement): void => {
      const scores = snakes.map(({ score }) => score);
      if (scores.join() !== this.#scores.join()) site.requestUpdate();
      this.#scores = scores;
      if (moves === record.moves) goOn();
    };
    const view = watchedGameView(site, {
      preset: 'standard',
      theme: 'standard',
      replay: record,
      names,
      pace,
      onMove,
      onOver: goOn,
    });
    return html`<div class="act">${corners[0]}${view}${corners[1]}</div>`;
  }

  #renderPodium(): TemplateResult {
    const league = this.#league;
    const rows = league.standings.slice(0, LISTED).flatMap((row) => {
      const place = placeOf(league, row);
      if (!place) return [];
      return html`<li data-place=${place}>${place === 1 ? icon(Crown) : nothing}<i>${place}</i><b translate="no">${row.bot}</b><span>${Math.round(row.rating ?? 0)}</span></li>`;
    });
    // Those who tie share the podium, as far as it has room.
    const placed = league.standings.filter(
      (row) => (placeOf(league, row) ?? Infinity) <= PODIUM,
    ).length;
    const steps = placed <= MAX_ON_PODIUM ? placed : PODIUM;
    return html`<div class="ceremony"><ol class="podium">${rows.slice(0, steps)}</ol><ol class="runners-up">${rows.slice(steps)}</ol></div>`;
  }
}

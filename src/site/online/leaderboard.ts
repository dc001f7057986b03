// A leaderboard in the menu, and the ways to it.
import { html, nothing, type TemplateResult } from 'lit';
import { Clapperboard, Ghost, ListOrdered, Trash2 } from 'lucide';
import {
  type Entry,
  findLeaderboard,
  isOpen,
  type Leaderboard,
  objectiveOn,
  resultOfEntry,
} from '../../boards/leaderboards.js';
import { figureOf, type Result } from '../../objective/index.js';
import { fill } from '../../text/index.js';
import { briefResult } from '../../text/results.js';
import type { Site, Texts } from '../context.js';
import { icon, iconButton } from '../controls.js';
import { nameField } from './name-field.js';
import type { OnlinePlayer } from './player.js';
import { ask, type Problem, problemMessage, type ServerError } from './server.js';

export function boardName(id: string, text: Texts): string {
  const board = findLeaderboard(id);
  return board?.level ? text[board.level] : `${text.daily} ${board?.date ?? ''}`;
}

class LeaderboardMenu {
  readonly title = 'leaderboard';
  readonly #site: Site;
  readonly #player: OnlinePlayer;
  readonly #board: Leaderboard;
  #problem: Problem | undefined;
  #isJoining = false;

  constructor(site: Site, player: OnlinePlayer, board: Leaderboard) {
    this.#site = site;
    this.#player = player;
    this.#board = board;
    this.#thenLoad(Promise.resolve());
  }

  render({ text }: Site): TemplateResult {
    const { id } = this.#board;
    const ranking = this.#player.rankings.get(id);
    const retry = html`<p class="problem" role="alert">${this.#problem && problemMessage(this.#problem)(text)}</p>
      ${this.#problem === 'rudeName' || this.#problem === 'banned' ? nothing : html`<button @click=${() => this.#thenLoad(Promise.resolve())}>${text.tryAgain}</button>`}`;
    return html`<h3>${boardName(id, text)}</h3>
      ${isOpen(this.#board, Date.now()) ? nothing : html`<p>${text.boardClosedProblem}</p>`}
      ${this.#player.hasJoined ? nothing : this.#joinForm()}
      ${this.#board.level ? html`<p>${text.onlyWins}</p>` : nothing}
      ${this.#problem ? retry : nothing}
      ${this.#player.hasJoined ? this.#unsentNote() : nothing}
      ${ranking ? this.#rows(ranking.top, ranking.own, ranking.total) : nothing}
      ${ranking || this.#problem ? nothing : html`<p role="status">${text.connecting}</p>`}
      ${this.#player.hasJoined ? html`${nameField(this.#site, this.#player)}<button class="quiet" @click=${() => this.#leave()}>${text.leaveBoards}</button>` : nothing}`;
  }

  /** What has become of a result that is not on the board. */
  #unsentNote(): unknown {
    const { text } = this.#site;
    const { id } = this.#board;
    const best = this.#player.bestOn(id);
    const ranking = this.#player.rankings.get(id);
    const refusal = this.#player.refusalOn(id);
    if (ranking?.isBanned) return html`<p>${text.bannedProblem}</p>`;
    if (refusal) return html`<p>${problemMessage(refusal)(text)} ${text.triedNextTime}</p>`;
    if (this.#player.isWaiting(best))
      return this.#problem ? html`<p>${text.sentLater}</p>` : nothing;
    // It may also have been removed on another device.
    if (!best || !ranking || ranking.own) return nothing;
    return html`<p>${text.entryWithheld}</p><button @click=${() => this.#thenLoad(this.#player.putBack(best))}>${text.putBack}</button>`;
  }

  #rows(top: readonly Entry[], own: Entry | undefined, total: number): TemplateResult {
    const { text, language } = this.#site;
    if (total === 0) return html`<p>${text.nobodyYet}</p>`;
    const below = own && !top.some(({ id }) => id === own.id) ? [own] : [];
    return html`<ol class="ranking">${[...top, ...below].map((entry) => this.#row(entry, entry.id === own?.id))}</ol>
      ${objectiveOn(this.#board).goals[0]?.kind === 'survive' ? html`<p>${text.easyCounts}</p>` : nothing}
      ${top.some(({ meals }) => meals !== undefined) ? html`<p>${text.paceCounts}</p>` : nothing}
      <p>${fill(text.playersInAll, { count: total.toLocaleString(language) })}</p>`;
  }

  #row(entry: Entry, isOwn: boolean): TemplateResult {
    const { text } = this.#site;
    const { id, place, moves } = entry;
    const name = entry.name || text.hiddenName;
    const played = resultOfEntry(this.#board, entry);
    const tieBreak = html`<small>${fill(text.inMoves, { moves })}</small>`;
    const result = html`<b>${briefResult(played, text)}</b>${figureOf(played).unit === 'moves' ? nothing : tieBreak}`;
    const remove = (): void => {
      if (confirm(text.confirmRemoveEntry))
        this.#thenLoad(this.#player.removeEntry(this.#board, id));
    };
    return html`<li class=${isOwn ? 'own' : nothing} aria-current=${isOwn}>
      <span class="place" data-place=${place}>${place}</span><bdi>${name}</bdi><span class="result">${result}</span>
      ${iconButton(`${text.watch}: ${name}`, Clapperboard, () => this.#open(id, name, false))}
      ${isOwn ? iconButton(text.removeEntry, Trash2, remove) : iconButton(`${text.race}: ${name}`, Ghost, () => this.#open(id, name, true))}
    </li>`;
  }

  #joinForm(): TemplateResult {
    const { text } = this.#site;
    const join = (event: Event): void => {
      event.preventDefault();
      if (!this.#player.name || this.#isJoining) return;
      this.#isJoining = true;
      this.#problem = undefined;
      this.#site.requestUpdate();
      this.#thenLoad(this.#player.join().finally(() => (this.#isJoining = false)));
    };
    return html`<form class="page-form join" @submit=${join}>
      ${nameField(this.#site, this.#player, true)}
      <small>${text.joinBoardsHint}</small>
      <button class="main">${this.#isJoining ? text.connecting : text.joinBoards}</button>
    </form>`;
  }

  #leave(): void {
    if (confirm(this.#site.text.confirmLeaveBoards)) this.#thenLoad(this.#player.leave());
  }

  #open(entry: number, name: string, isRace: boolean): void {
    ask<object>('GET', `entries/${entry}`).then(
      (data) =>
        this.#site.open({
          data: { ...data, names: [name] },
          isRace,
          from: isRace ? undefined : location.hash,
        }),
      ({ problem }: ServerError) => this.#site.notify(problemMessage(problem)),
    );
  }

  async #thenLoad(change: Promise<void>): Promise<void> {
    this.#problem = await change
      .then(() => this.#player.loadRanking(this.#board.id))
      .then(
        () => undefined,
        ({ problem }: ServerError) => problem,
      );
    this.#site.requestUpdate();
    // A long list may lie between it and the button that was pressed.
    requestAnimationFrame(() =>
      document.querySelector('dialog .problem')?.scrollIntoView({ block: 'center' }),
    );
  }
}

export function showLeaderboard(site: Site, player: OnlinePlayer, id: string): void {
  site.showMenu(new LeaderboardMenu(site, player, findLeaderboard(id) as Leaderboard));
}

/** For a game's header. */
export function leaderboardIcon(site: Site, player: OnlinePlayer, id: string): TemplateResult {
  return iconButton(site.text.leaderboard, ListOrdered, () => showLeaderboard(site, player, id));
}

/** For a game's result, with the player's place once it is known. That may be an earlier game's. */
export function leaderboardButton(
  site: Site,
  player: OnlinePlayer,
  id: string,
  result: Result,
): TemplateResult {
  const { text } = site;
  const { own, total = 0 } = player.rankings.get(id) ?? {};
  const isUnsent = player.isWaiting(player.bestOn(id));
  const isWaiting = player.hasJoined && isUnsent;
  const isThisGame = own?.score === result.score && own.moves === result.moves;
  const place =
    own && !isUnsent
      ? fill(isThisGame ? text.placeOf : text.earlierPlace, { place: own.place, total })
      : text.leaderboard;
  return html`<div slot="more" class="result-buttons">
    <button data-name="leaderboard" @click=${() => showLeaderboard(site, player, id)}>${icon(ListOrdered)}${isWaiting ? text.toBeSent : place}</button>
  </div>`;
}

// What lies over the board in a crowd: the ranking, and a line of news. It loads with the first such game.
import { html, nothing, unsafeCSS } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { GameView } from '../../engine/index.js';
import { placeIn } from '../../objective/index.js';
import { rivalSkins } from '../../render/index.js';
import type { Session, SessionEvent } from '../../session/index.js';
import { fill, type GameTexts } from '../../text/index.js';
import { type ModeRule, playerName, storyOf } from '../../text/messages.js';
import { hiddenFromDarkReader } from '../dark-reader.js';
import crowdCss from './crowd.css?inline';
import type { View } from './view.js';

export const crowdSheet = unsafeCSS(hiddenFromDarkReader(crowdCss)).styleSheet as CSSStyleSheet;

/** The style sheet hides the rows that a box has no room for, those that matter least first. */
const MAX_ROWS = 16;
const ROWS_BESIDE_CAMERA = 10;
/** A small box has the best three, the followed snake, and so many other people. */
const PODIUM = 3;
const FRIENDS_IN_SMALL_BOX = 2;
/** A ranking that changed with every move could not be read. */
const RANKING_MOVES = 4;
/** In game time: how long a line of news stays, and the rules at the start. */
const NEWS_MS = 2800;
const RULES_MS = 4000;
/** In the first moves everybody leads for a moment. */
const OPENING_MS = 8000;

function ranking({ session, text, skins, followed }: View): unknown {
  const { game, others } = session;
  const order = [...game.snakes.keys()].sort((a, b) => game.snakes[b].score - game.snakes[a].score);
  // Friends want to know how they do against each other, however many bots lie between them.
  const people = order.filter((player) => others.includes(player));
  const essential = [...(followed === undefined ? [] : [followed]), ...order.slice(0, PODIUM)];
  const byWeight = [...new Set([...essential, ...people, ...order])];
  const inSmallBox = [...essential, ...people.slice(0, FRIENDS_IN_SMALL_BOX)];
  const rows = order.flatMap((player) => {
    const weight = byWeight.indexOf(player);
    if (weight >= MAX_ROWS) return [];
    const room = inSmallBox.includes(player)
      ? 'any'
      : weight < ROWS_BESIDE_CAMERA
        ? 'large'
        : 'whole';
    const { score, alive } = game.snakes[player];
    const { head: color = 'var(--_body)' } = skins[player] ?? rivalSkins[player - 1] ?? {};
    const sign = skins[player] ? '' : rivalSkins[player - 1]?.sign;
    const name =
      session.people.join() === `${player}` ? text.you : playerName(session, player, text);
    const parts = `rank${player === followed ? ' own' : ''}${people.includes(player) ? ' person' : ''}${alive || game.respawns ? '' : ' out'}`;
    return html`<li class=${parts} part=${parts} data-room=${room} .style=${`--_team:${color}`}
      ><span>${placeIn(game, player).rank}</span><i aria-hidden="true">${sign}</i><bdi>${name}</bdi><span>${score}</span></li>`;
  });
  return html`<ol class="ranking" part="ranking" aria-label=${text.ranking}>${rows}</ol>`;
}

interface News {
  readonly words: string;
  readonly isBad: boolean;
  readonly game: GameView;
  readonly followed: number;
  readonly atMs: number;
}

/** What a player's last move has won or lost them beside food. */
function pointsOf({ events }: GameView, player: number): string {
  const points = events.reduce(
    (sum, event) =>
      event.type === 'eat' && event.player === player && event.growth === 0
        ? sum + event.points
        : sum,
    0,
  );
  return points === 0 ? '' : ` ${points > 0 ? '+' : '−'}${Math.abs(points)}`;
}

export class CrowdPanel {
  #news: News | undefined;
  #wasLeading = false;

  /** Call for each event, while the game still is as it left it. */
  handle(
    event: SessionEvent,
    session: Session,
    followed: number | undefined,
    text: GameTexts,
  ): void {
    const { game } = session;
    if (followed === undefined) return;
    const tell = (words: string, isBad = false): void => {
      this.#news = { words, isBad, game, followed, atMs: game.elapsedMs };
    };
    if (event.type === 'crash' && (event.player === followed || event.by === followed)) {
      const isOwn = event.player === followed;
      if (isOwn || game.snakes[followed].alive)
        tell(storyOf(session, event.player, text) + pointsOf(game, followed), isOwn);
    }
    if (event.type !== 'eat' || !game.respawns) return;
    const { score } = game.snakes[followed];
    const isLeading = game.snakes.every(
      (other, player) => player === followed || other.score < score,
    );
    if (isLeading && !this.#wasLeading && game.elapsedMs > OPENING_MS)
      tell(
        session.isWatched
          ? fill(text.leads, { name: playerName(session, followed, text) })
          : text.youLead,
      );
    this.#wasLeading = isLeading || (this.#wasLeading && placeIn(game, followed).rank === 1);
  }

  render(view: View, modes: readonly ModeRule[]): unknown {
    const { session, text, followed, skins } = view;
    const { game, phase, names } = session;
    const step = phase === 'running' ? Math.floor(game.moves / RANKING_MOVES) : -game.moves;
    const changes = [game, step, followed, text.you, names.join(), skins];
    return [guard(changes, () => ranking(view)), this.#newsLine(view, modes)];
  }

  #newsLine({ session, text, followed }: View, modes: readonly ModeRule[]): unknown {
    const { game, phase, isSteered } = session;
    const news = this.#news;
    const age = news?.game === game && news.followed === followed ? game.elapsedMs - news.atMs : -1;
    const isFresh = age >= 0 && age < NEWS_MS && phase === 'running';
    // Once the snakes move, the rules would hide them.
    const hints = game.moves === 0 ? modes.map(({ hint }) => html`<span>${hint}</span>`) : [];
    const dash = game.hasBoost
      ? html`<b class="by-key">${text.dashByKey}</b><b class="by-touch">${text.dashByTouch}</b>`
      : undefined;
    const isNew = isSteered && !isFresh && game.elapsedMs - session.joinedAtMs < RULES_MS;
    const rules =
      isNew && (dash || hints.length > 0)
        ? html`<p class="news rules-line">${hints}${dash}</p>`
        : nothing;
    return html`${rules}<p class="news ${news?.isBad ? 'bad' : ''}" part="news" role="status">${isFresh ? news?.words : nothing}</p>`;
  }
}

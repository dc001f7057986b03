// The things to play beside the six games, with the player's progress in them.
import { html, nothing, type TemplateResult } from 'lit';
import { Flame, Star } from 'lucide';
import { campaignIds, campaignLevel } from '../../boards/campaign.js';
import { dailyOf } from '../../boards/daily.js';
import { localDate } from '../../boards/dates.js';
import type { GameOptions } from '../../engine/index.js';
import { optionsOf } from '../../formats/level.js';
import { dayOn } from '../../storage/rewards.js';
import { fill, type Language } from '../../text/index.js';
import type { Site } from '../context.js';
import { continueBadge, icon } from '../controls.js';
import { medalView, streakNow } from '../menu/calendar.js';
import { type DestinationName, destinationNames, tile } from '../menu/home.js';
import { gamePicture, startOf } from '../pictures.js';
import './front-door.css';
import { dailyStanding, levelsStanding, matchWins } from './progress.js';

interface Card {
  readonly board: GameOptions;
  readonly progress: unknown;
  /** A second line, for a wide window. */
  readonly detail: string;
  readonly canContinue: boolean;
}

function levelsCard(site: Site): Card {
  const { text } = site;
  const { stars, next, canContinue } = levelsStanding(site);
  return {
    board: { ...optionsOf(campaignLevel(next ?? 'spiral')), darkness: undefined },
    progress: html`${icon(Star)}${stars}/${campaignIds.length * 3}`,
    detail: next ? fill(text.nextUp, { name: text[next] }) : text.allWon,
    canContinue,
  };
}

/** Making one takes longer than all the rest of a render. */
const dayFormats: Partial<Record<Language, Intl.DateTimeFormat>> = {};

function dailyCard(site: Site): Card {
  const { text, language } = site;
  const { best, canContinue } = dailyStanding(site);
  dayFormats[language] ??= new Intl.DateTimeFormat(language, { month: 'long', day: 'numeric' });
  const medal = dayOn(site.store, localDate())?.medal;
  const streak = streakNow(site);
  const played = medal
    ? html`${medalView(medal, text)}${best}`
    : fill(text.bestOf, { score: best });
  const today = best > 0 ? played : text[canContinue ? 'inProgress' : 'notPlayedToday'];
  return {
    board: { ...dailyOf(localDate()).options, darkness: undefined },
    progress: html`${streak > 1 ? [icon(Flame), streak, ' '] : nothing}${streak > 1 && best === 0 ? nothing : today}`,
    detail: dayFormats[language].format(),
    canContinue,
  };
}

const duel: GameOptions = {
  width: 7,
  height: 7,
  startLength: 4,
  starts: [
    { x: 3, y: 1, heading: 'right' },
    { x: 3, y: 5, heading: 'left' },
  ],
  foodScript: [{ x: 3, y: 3 }],
};

function versusCard(site: Site): Card {
  const { text, settings } = site;
  const wins = matchWins(site);
  const rivals = new Set(settings.seats.slice(1).map((seat) => text[`${seat}Seat`]));
  return {
    board: duel,
    progress: wins?.join(' : ') ?? fill(text.playerCount, { count: settings.seats.length }),
    detail: fill(text.againstWhom, { names: [...rivals].join(', ') }),
    canContinue: wins !== undefined,
  };
}

const cards: Partial<Record<DestinationName, (site: Site) => Card>> = {
  levels: levelsCard,
  daily: dailyCard,
  versus: versusCard,
};

function destination(site: Site, name: DestinationName): TemplateResult {
  const card = cards[name]?.(site);
  if (!card) return tile(site, name);
  const look = site.settings.lookOf(card.board.preset ?? 'standard');
  return tile(
    site,
    name,
    html`${gamePicture(startOf(card.board), { look, ...site.settings.outfit })}
      <span class="progress">${card.progress}</span><span class="detail">${card.detail}</span>
      ${card.canContinue ? continueBadge(site.text) : nothing}`,
  );
}

/** A small window has room for the first five. */
export function moreToPlay(site: Site): TemplateResult {
  return html`<nav class="more-to-play" aria-label=${site.text.moreToPlay}>${destinationNames.map((name) => destination(site, name))}</nav>`;
}

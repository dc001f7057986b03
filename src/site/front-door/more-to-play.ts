// The things to play beside the six games, with the player's progress in them.
import { html, nothing, type TemplateResult } from 'lit';
import { Flame, Star } from 'lucide';
import { campaignIds, campaignLevel } from '../../boards/campaign.js';
import { localDate } from '../../boards/dates.js';
import { arenaChallenge, type Challenge, dailyChallenge } from '../../challenges/challenge.js';
import { bestIn, streakIn } from '../../challenges/standings.js';
import { tallyOf } from '../../challenges/stored.js';
import type { GameOptions } from '../../engine/index.js';
import { optionsOf } from '../../formats/level.js';
import { dayOn } from '../../storage/rewards.js';
import { fill, type Language } from '../../text/index.js';
import { briefResult } from '../../text/results.js';
import type { Site } from '../context.js';
import { continueBadge, icon } from '../controls.js';
import { type DestinationName, destinationNames, tile } from '../menu/home.js';
import { gamePicture, startOf } from '../pictures.js';
import { medalView } from '../rewards/medal.js';
import './front-door.css';
import { campaignStanding, canContinue } from './standings.js';

interface Card {
  readonly board: GameOptions;
  readonly progress: unknown;
  /** A second line, for a wide window. */
  readonly detail: string;
  readonly canContinue: boolean;
}

function levelsCard(site: Site): Card {
  const { text } = site;
  const { stars, next, unfinished } = campaignStanding(site);
  return {
    board: optionsOf(campaignLevel(next ?? 'spiral')),
    progress: html`${icon(Star)}${stars}/${campaignIds.length * 3}`,
    detail: next ? fill(text.nextUp, { name: text[next] }) : text.allWon,
    canContinue: unfinished.size > 0,
  };
}

/** Making one takes longer than all the rest of a render. */
const dayFormats: Partial<Record<Language, Intl.DateTimeFormat>> = {};

function dailyProgress(site: Site, date: string, challenge: Challenge): unknown {
  const { text, store } = site;
  const { days, rescue } = streakIn(store);
  if (rescue) return [icon(Flame), text.saveStreak];
  const best = bestIn(store, challenge);
  const streak = days > 1 ? [icon(Flame), days, ' '] : undefined;
  if (!best) return streak ?? text[canContinue(site, challenge) ? 'inProgress' : 'notPlayedToday'];
  const medal = dayOn(store, date)?.medal;
  const score = briefResult(best, text);
  return [streak, medal ? [medalView(medal, text), score] : fill(text.bestOf, { score })];
}

function dailyCard(site: Site): Card {
  const { text, language } = site;
  const date = localDate();
  const challenge = site.settings.atOwnPace(dailyChallenge(date));
  dayFormats[language] ??= new Intl.DateTimeFormat(language, { month: 'long', day: 'numeric' });
  const today = dayFormats[language].format(new Date());
  return {
    board: { ...challenge.rules, seed: challenge.seed },
    progress: dailyProgress(site, date, challenge),
    detail: streakIn(site.store).rescue ? text.playYesterday : today,
    canContinue: canContinue(site, challenge),
  };
}

/** A corner of a crowd, which needs none of the arena's own art. */
const crowd: GameOptions = {
  width: 7,
  height: 7,
  startLength: 4,
  foodCount: 3,
  starts: [
    { x: 3, y: 2, heading: 'right' },
    { x: 5, y: 3, heading: 'up' },
    { x: 3, y: 0, heading: 'left' },
    {
      x: 3,
      y: 4,
      heading: 'up',
      body: [
        { x: 3, y: 5 },
        { x: 2, y: 5 },
        { x: 1, y: 5 },
        { x: 0, y: 5 },
      ],
    },
  ],
  foodScript: [
    { x: 1, y: 0 },
    { x: 6, y: 2 },
    { x: 1, y: 3 },
  ],
};

function arenaCard(site: Site): Card {
  const { text, settings } = site;
  const challenge = settings.atOwnPace(arenaChallenge(settings.values.difficulty));
  const best = bestIn(site.store, challenge);
  return {
    board: crowd,
    progress: best ? fill(text.bestOf, { score: best.score }) : text.arenaCrowd,
    detail: text.arenaDetail,
    canContinue: canContinue(site, challenge),
  };
}

function versusBadge(site: Site): unknown {
  const { match } = site.settings;
  const isUnderWay = tallyOf(site.store, match) !== undefined || canContinue(site, match);
  return isUnderWay ? continueBadge(site.text) : nothing;
}

const cards: Partial<Record<DestinationName, (site: Site) => Card>> = {
  arena: arenaCard,
  levels: levelsCard,
  daily: dailyCard,
};

function destination(site: Site, name: DestinationName): TemplateResult {
  const card = cards[name]?.(site);
  if (!card) return tile(site, name, name === 'versus' ? versusBadge(site) : nothing);
  const appearance = site.settings.appearanceOf(card.board.preset ?? 'standard');
  return tile(
    site,
    name,
    html`${gamePicture(startOf(card.board), appearance)}
      <span class="progress">${card.progress}</span><span class="detail">${card.detail}</span>
      ${card.canContinue ? continueBadge(site.text) : nothing}`,
  );
}

/** A small window has room for the first five. */
export function moreToPlay(site: Site): TemplateResult {
  return html`<nav class="more-to-play" aria-label=${site.text.moreToPlay}>${destinationNames.map((name) => destination(site, name))}</nav>`;
}

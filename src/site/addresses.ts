import { type ArenaTwist, arenaTwists } from '../boards/arena.js';
import type { CampaignId } from '../boards/campaign.js';
import { localDate } from '../boards/dates.js';
import { arenaChallenge, type Challenge } from '../challenges/challenge.js';
import { isSameGame } from '../challenges/stored.js';
import type { Site } from './context.js';
import type { Settings } from './settings.js';

/** Where the site is, with no `?` or `#`. */
export const siteUrl = (): string => location.origin + location.pathname;

export const arenaAddress = (twist?: ArenaTwist): string => (twist ? `#arena=${twist}` : '#arena');

/** It names the speed only if that is not the player's own. */
export const levelAddress = (
  { values }: Settings,
  level: CampaignId,
  difficulty = values.difficulty,
): string =>
  `#campaign=${level}${difficulty === values.difficulty ? '' : `&difficulty=${difficulty}`}`;

/** The address of a challenge, if it has one. */
export function addressOf({ settings }: Site, challenge: Challenge): string | undefined {
  const { source } = challenge;
  if (isSameGame(challenge, settings.freePlay()) && source.kind === 'free') return '#';
  if (isSameGame(challenge, settings.match) && source.kind === 'match') return '#versus';
  if (source.race || settings.atOwnPace(challenge) !== challenge) return undefined;
  if (source.kind === 'daily') return `#daily=${source.date}`;
  if (source.kind === 'arena') {
    const twist = arenaTwists.find((name) => source.rules[name]);
    const usual = settings.atOwnPace(arenaChallenge(settings.values.difficulty, twist));
    return isSameGame(challenge, usual) ? arenaAddress(twist) : undefined;
  }
  return source.kind === 'campaign'
    ? levelAddress(settings, source.level, source.difficulty)
    : undefined;
}

/** `#daily` with no date is today's, at the moment when it is opened. */
export const withDate = (hash: string): string =>
  hash === '#daily' ? `#daily=${localDate()}` : hash;

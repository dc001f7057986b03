import { type ArenaTwist, arenaTwists } from '../boards/arena.js';
import { localDate } from '../boards/dates.js';
import { arenaChallenge, type Challenge } from '../challenges/challenge.js';
import { isSameGame } from '../challenges/stored.js';
import type { Site } from './context.js';

export const arenaAddress = (twist?: ArenaTwist): string => (twist ? `#arena=${twist}` : '#arena');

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
  if (source.kind !== 'campaign') return undefined;
  const isOwnSpeed = source.difficulty === settings.values.difficulty;
  return `#campaign=${source.level}${isOwnSpeed ? '' : `&difficulty=${source.difficulty}`}`;
}

/** `#daily` with no date is today's, at the moment when it is opened. */
export const withDate = (hash: string): string =>
  hash === '#daily' ? `#daily=${localDate()}` : hash;

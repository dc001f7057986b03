// What the front door, the map and the result card say of the player's progress.
import { type CampaignId, type CampaignProgress, currentIdOf } from '../../boards/campaign.js';
import type { Challenge } from '../../challenges/challenge.js';
import { campaignProgressIn } from '../../challenges/standings.js';
import { isSameGame } from '../../challenges/stored.js';
import type { Difficulty } from '../../engine/index.js';
import type { Site } from '../context.js';

/** Whether opening this challenge goes on with a game. */
export const canContinue = ({ progress }: Site, challenge: Challenge): boolean =>
  progress.unfinished.some((game) => isSameGame(game.challenge, challenge));

interface UnfinishedLevel {
  /** It may be a retired one. */
  readonly level: CampaignId;
  readonly difficulty: Difficulty;
}

export interface CampaignStanding extends CampaignProgress {
  /** By level on the map: the last game that was left there, at whatever speed. */
  readonly unfinished: ReadonlyMap<CampaignId, UnfinishedLevel>;
}

/** A level that is unfinished is open, wherever it is on the map, and comes next. */
export function campaignStanding({
  progress,
  store,
  settings,
}: Pick<Site, 'progress' | 'store' | 'settings'>): CampaignStanding {
  const unfinished = new Map<CampaignId, UnfinishedLevel>();
  for (const { challenge } of progress.unfinished) {
    const { source, rules } = challenge;
    if (source.kind !== 'campaign' || source.race) continue;
    // The map opens a level at the player's own pace.
    if (settings.atOwnPace(challenge) !== challenge) continue;
    const id = currentIdOf(source.level);
    if (!unfinished.has(id))
      unfinished.set(id, { level: source.level, difficulty: rules.difficulty });
  }
  const { stars, next, isOpen } = campaignProgressIn(store);
  const [latest] = unfinished.values();
  return {
    stars,
    unfinished,
    next: latest?.level ?? next,
    isOpen: (id) => isOpen(id) || unfinished.has(currentIdOf(id)),
  };
}

// What the front door, the map and the result card say of the player's progress.
import { type CampaignId, type CampaignProgress, campaignProgress } from '../../boards/campaign.js';
import type { Challenge } from '../../challenges/challenge.js';
import { isSameGame } from '../../challenges/stored.js';
import type { Site } from '../context.js';

/** Whether opening this challenge goes on with a game. */
export const canContinue = ({ progress }: Site, challenge: Challenge): boolean =>
  progress.unfinished.some((game) => isSameGame(game.challenge, challenge));

export interface CampaignStanding extends CampaignProgress {
  /** By level: its unfinished game's challenge, at whatever speed. */
  readonly unfinished: ReadonlyMap<CampaignId, Challenge>;
}

/** A level that is unfinished is open, wherever it is on the map, and comes next. */
export function campaignStanding({ progress, rewards }: Site): CampaignStanding {
  const unfinished = new Map<CampaignId, Challenge>();
  for (const { challenge } of progress.unfinished) {
    const { source } = challenge;
    if (source.kind === 'campaign' && !source.race && !unfinished.has(source.level))
      unfinished.set(source.level, challenge);
  }
  const { stars, next, isOpen } = campaignProgress(rewards.starsOn);
  const [latest] = unfinished.keys();
  return {
    stars,
    unfinished,
    next: latest ?? next,
    isOpen: (id) => isOpen(id) || unfinished.has(id),
  };
}

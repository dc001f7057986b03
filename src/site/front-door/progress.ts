// What the front door and the result card say of the player's progress.

import {
  type CampaignId,
  campaignIds,
  campaignLevel,
  campaignProgress,
} from '../../boards/campaign.js';
import { dailyOf } from '../../boards/daily.js';
import { localDate } from '../../boards/dates.js';
import { type GameOptions, type PresetName, resolveRules } from '../../engine/index.js';
import { optionsOf } from '../../formats/level.js';
import { matchRules } from '../../match/index.js';
import { createGameStore } from '../../storage/game-store.js';
import { dayOn } from '../../storage/rewards.js';
import { savedGames } from '../../storage/saved-games.js';
import type { Site } from '../context.js';
import { versusOptions } from '../menu/versus.js';

export interface Standing {
  readonly best: number;
  readonly canContinue: boolean;
}

function standingIn({ store }: Site, options: GameOptions, name?: string): Standing {
  const board = { rules: resolveRules(options), name };
  const games = createGameStore(store);
  return { best: games.best(board), canContinue: games.findGames(board, options.seed).length > 0 };
}

/** At the chosen speed, and with the chosen modes. */
export function gameStanding(site: Site, preset: PresetName): Standing {
  return standingIn(site, site.settings.optionsWith({ preset }));
}

export function dailyStanding(site: Site): Standing {
  const date = localDate();
  const { best, canContinue } = standingIn(site, dailyOf(date).options, date);
  return { best: Math.max(best, dayOn(site.store, date)?.score ?? 0), canContinue };
}

export function canContinueLevel(site: Site, id: CampaignId): boolean {
  const { difficulty } = site.settings.values;
  const level = campaignLevel(id);
  // A quick look at the keys spares most levels the work of finding their rules.
  const isSaved = site.store
    .keys(`${savedGames.name}/`)
    .some((key) => key.includes(`/${level.seed}/`));
  return isSaved && standingIn(site, { difficulty, ...optionsOf(level) }).canContinue;
}

/** A level that is unfinished comes next, before one that is not yet won. */
export function levelsStanding(
  site: Site,
): ReturnType<typeof campaignProgress> & { canContinue: boolean } {
  const progress = campaignProgress(site.rewards.starsOn);
  const unfinished = campaignIds.find((id) => canContinueLevel(site, id));
  return { ...progress, next: unfinished ?? progress.next, canContinue: unfinished !== undefined };
}

/** The rounds won so far, if the chosen players have a match under way. */
export function matchWins({ store, settings }: Site): readonly number[] | undefined {
  const { seats } = settings;
  const rules = matchRules({ ...versusOptions(settings), players: seats.length });
  return createGameStore(store).findWins({ rules }, seats.join(' '));
}

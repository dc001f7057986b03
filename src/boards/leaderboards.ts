// Which leaderboards there are, and how each ranks a game. The site and the server agree by this.

import type { GameOptions, GameView } from '../engine/index.js';
import { optionsOf } from '../formats/level.js';
import { type CampaignId, campaignIds, campaignLevel, rivalsIn } from './campaign.js';
import { dailyOf } from './daily.js';
import { isDate } from './dates.js';
import type { Rival } from './worlds/board.js';

const HOUR_MS = 3_600_000;

export interface Leaderboard {
  /** As `daily-2027-01-31` or `level-pillars`. */
  readonly id: string;
  readonly date?: string;
  readonly level?: CampaignId;
  /** With the seed. A level may be played at any difficulty. */
  readonly options: GameOptions;
  readonly rivals: readonly Rival[];
  readonly ranksBy: 'score' | 'moves';
}

export function findLeaderboard(id: string): Leaderboard | undefined {
  const date = id.replace(/^daily-/, '');
  if (date !== id && isDate(date))
    return { id, date, options: dailyOf(date).options, rivals: [], ranksBy: 'score' };
  const level = campaignIds.find((name) => id === `level-${name}`);
  if (!level) return undefined;
  const content = campaignLevel(level);
  const ranksBy = content.starScores ? 'score' : 'moves';
  return { id, level, options: optionsOf(content), rivals: rivalsIn(level), ranksBy };
}

/** A daily's board opens when its date begins anywhere, and closes a day after it has ended everywhere. */
export function isOpen({ date }: Leaderboard, nowMs: number): boolean {
  if (date === undefined) return true;
  const hours = (nowMs - Date.parse(date)) / HOUR_MS;
  return hours >= -14 && hours < 24 + 12 + 24;
}

/** Its rivals' moves are costly to check. */
export const mostMovesOn = ({ rivals }: Leaderboard): number => (rivals.length > 0 ? 2000 : 50_000);

const MOVES_RANGE = 2 ** 20;

/** One number that is larger for the better game, or `undefined` for a game that does not count. */
export function meritOf({ level, ranksBy }: Leaderboard, game: GameView): number | undefined {
  const { score } = game.snakes[0];
  if (level ? game.winner !== 0 : score === 0) return undefined;
  return (ranksBy === 'score' ? score : 0) * MOVES_RANGE + (MOVES_RANGE - 1 - game.moves);
}

export interface Entry {
  readonly id: number;
  /** Equal results share one. */
  readonly place: number;
  readonly name: string;
  readonly score: number;
  readonly moves: number;
}

export interface Ranking {
  readonly total: number;
  readonly top: readonly Entry[];
  /** That of the player who asks. */
  readonly own?: Entry | undefined;
}

// Which leaderboards there are, and what each takes. The site and the server agree by this.
import { type GameOptions, type GameView, type Rules, resolveRules } from '../engine/index.js';
import { optionsOf, type Rival } from '../formats/level.js';
import {
  criteriaOf,
  foodsNeeded,
  hasProgress,
  isWon,
  type Objective,
  objectiveOf,
  type Result,
  resultOfGame,
} from '../objective/index.js';
import { allCampaignIds, type CampaignId, campaignLevel } from './campaign.js';
import { dailyOf } from './daily.js';
import { FIRST_ZONE_HOURS, HOUR_MS, isDate } from './dates.js';

export interface Leaderboard {
  /** As `daily-2027-01-31` or `level-pillars`. */
  readonly id: string;
  readonly date?: string;
  readonly level?: CampaignId;
  /** With the seed. A level may be played at any difficulty. */
  readonly options: GameOptions;
  readonly rivals: readonly Rival[];
}

/** The ids of a daily and of a level, for their leaderboards and for what a browser keeps of them. */
export const idOfDaily = (date: string): string => `daily-${date}`;
export const idOfCampaignLevel = (name: string): string => `level-${name}`;

const levelWithId = (id: string): CampaignId | undefined =>
  allCampaignIds.find((name) => id === idOfCampaignLevel(name));

export function findLeaderboard(id: string): Leaderboard | undefined {
  const date = id.replace(/^daily-/, '');
  if (date !== id && isDate(date)) return { id, date, options: dailyOf(date).options, rivals: [] };
  const level = levelWithId(id);
  if (!level) return undefined;
  const content = campaignLevel(level);
  return { id, level, options: optionsOf(content), rivals: content.rivals ?? [] };
}

/** A daily's board opens when its date begins anywhere, and closes a day after it has ended everywhere. */
export function isOpen({ date }: Leaderboard, nowMs: number): boolean {
  if (date === undefined) return true;
  const hours = (nowMs - Date.parse(date)) / HOUR_MS;
  return hours >= -FIRST_ZONE_HOURS && hours < 24 + 12 + 24;
}

/** Its rivals' moves are costly to check. */
export const maxMovesOn = ({ rivals }: Leaderboard): number => (rivals.length > 0 ? 2000 : 50_000);

export const objectiveOn = (
  { level, options }: Leaderboard,
  rules = resolveRules(options),
): Objective => objectiveOf(rules, level && campaignLevel(level));

const MOVES_RANGE = 2 ** 20;

/**
 * A game's criteria as one number for the database, which is larger for the better game.
 * `undefined` for a game that does not count: a level takes only wins.
 */
export function meritOf(board: Leaderboard, rules: Rules, game: GameView): number | undefined {
  const result = resultOfGame(game, objectiveOn(board, rules));
  if (board.level ? !isWon(result) : !hasProgress(result)) return undefined;
  const { score = 0, foods = 0, moves = 1 - MOVES_RANGE } = Object.fromEntries(criteriaOf(result));
  // All wins in a level have the same foods, and stored merits leave them out.
  return (score + (board.date ? foods : 0)) * MOVES_RANGE + (MOVES_RANGE - 1 + moves);
}

export interface Entry {
  readonly id: number;
  /** Equal results share one. */
  readonly place: number;
  readonly name: string;
  readonly score: number;
  readonly moves: number;
  /** Only for a win over rivals that fell short of the level's foods. */
  readonly meals?: number;
  /** Only for a survival on Easy, whose score counts for more. */
  readonly difficulty?: 'easy';
}

/** What an entry's merit tells that its score and its moves do not. */
export function detailsOfMerit(
  boardId: string,
  merit: number,
  { score, moves }: Pick<Entry, 'score' | 'moves'>,
): Pick<Entry, 'meals' | 'difficulty'> {
  const name = levelWithId(boardId);
  if (!name) return {};
  if (Math.floor(merit / MOVES_RANGE) > score) return { difficulty: 'easy' };
  const { rivals, goal = 0 } = campaignLevel(name);
  const counted = MOVES_RANGE - 1 - merit;
  return rivals && counted > moves ? { meals: Math.round((goal * moves) / counted) } : {};
}

/** As much of an entry's result as it takes to show it. */
export function resultOfEntry(board: Leaderboard, entry: Entry): Result {
  const { difficulty } = entry;
  const objective = objectiveOn(board, resolveRules({ ...board.options, difficulty }));
  const needed = foodsNeeded(objective);
  // In a daily, each food is one point.
  const { score, moves, meals = board.date ? score : needed } = entry;
  return {
    objective,
    ending: meals < needed ? undefined : 'won',
    score,
    meals,
    moves,
    elapsedMs: 0,
  };
}

export interface Ranking {
  readonly total: number;
  readonly top: readonly Entry[];
  /** That of the player who asks. */
  readonly own?: Entry | undefined;
  /** The operator keeps that player off this board. */
  readonly isBanned?: true | undefined;
}

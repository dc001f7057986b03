// How far the player has got in a challenge. This only reads: `progress.ts` writes.

import {
  type CampaignId,
  type CampaignProgress,
  campaignLevel,
  campaignProgress,
  predecessorsOf,
} from '../boards/campaign.js';
import { replayNameOf } from '../boards/daily.js';
import { localDate, type Streak, streakOf } from '../boards/dates.js';
import { idOfCampaignLevel } from '../boards/leaderboards.js';
import { unpackRecord } from '../formats/record.js';
import type { Replay } from '../formats/replay.js';
import { gameOf } from '../match/index.js';
import {
  compareResults,
  countsAnyScore,
  foodsNeeded,
  type Objective,
  type Result,
  resultOfGame,
  starsOf,
} from '../objective/index.js';
import { bestResults } from '../storage/challenges.js';
import { campaignWins, survivals } from '../storage/levels.js';
import { bestReplayOn, type KeptReplay } from '../storage/replays.js';
import { datesOnTime } from '../storage/rewards.js';
import { bestOn, type EndedGame } from '../storage/scores.js';
import type { Store } from '../storage/store.js';
import { type Challenge, campaignChallenge, stepwiseId } from './challenge.js';
import { challengeOfReplay } from './identify.js';

/** A result of which only a part was stored. */
export function partialResult(
  objective: Objective,
  known: Partial<Pick<EndedGame, 'ending' | 'score' | 'meals' | 'moves' | 'elapsedMs'>>,
): Result {
  const { score = 0, meals = score, moves = 0, elapsedMs = 0 } = known;
  // Release 0.2.0 called it that when a level was survived.
  const isSurvived = known.ending === 'timeUp' && objective.goals.length > 0;
  const stored = known.ending === 'abandoned' ? undefined : known.ending;
  const ending = isSurvived ? 'won' : stored;
  return { objective, ending, score, meals, moves, elapsedMs };
}

/** Releases up to 0.2.0 stored one number for a win in the campaign, and not its speed. */
function earlierWins(store: Store, level: CampaignId): Result[] {
  const wins = [...store.list(campaignWins, `${level}/`), ...store.list(survivals, `${level}/`)];
  if (wins.length === 0) return [];
  const { objective } = campaignChallenge(level);
  const meals = foodsNeeded(objective);
  return wins.map((win) => partialResult(objective, { ...win, meals, ending: 'won' }));
}

const filedUnder = (store: Store, id: string): Result[] =>
  store.list(bestResults, `${id}/`).map(({ result }) => result);

/** `undefined` if the player has got nowhere in it yet. */
export function bestIn(store: Store, challenge: Challenge): Result | undefined {
  const { id, source, objective, scoreboard } = challenge;
  const score = countsAnyScore(objective) ? bestOn(store, scoreboard) : 0;
  return [
    ...filedUnder(store, id),
    ...(source.kind === 'campaign' && !source.stepwise ? earlierWins(store, source.level) : []),
    ...(score > 0 ? [partialResult(objective, { score })] : []),
  ].sort(compareResults)[0];
}

/** By the level's own results and its own limits, at any pace. */
function starsEarnedOn(store: Store, level: CampaignId): number {
  const id = idOfCampaignLevel(level);
  const results = [
    ...filedUnder(store, id),
    ...filedUnder(store, stepwiseId(id)),
    ...earlierWins(store, level),
  ];
  return Math.max(0, ...results.map((result) => starsOf(result, campaignLevel(level))));
}

/** 0 for a level that has not been won. Stars that were earned on a level that it replaced count too. */
export const starsOn = (store: Store, level: CampaignId): number =>
  Math.max(...[level, ...predecessorsOf(level)].map((id) => starsEarnedOn(store, id)));

export const campaignProgressIn = (store: Store): CampaignProgress =>
  campaignProgress(
    (id) => starsOn(store, id),
    (id) => earlierWins(store, id).length > 0,
  );

export const streakIn = (store: Store): Streak => streakOf(datesOnTime(store), localDate());

/** A replay, and how it went. */
export interface Run {
  readonly replay: Replay;
  readonly challenge: Challenge;
  readonly result: Result;
}

const runs = new WeakMap<KeptReplay, Run>();

export function runOf(kept: KeptReplay): Run {
  const known = runs.get(kept);
  if (known) return known;
  const { preset, level, seats, score } = kept;
  const replay = { record: unpackRecord(kept.record), preset, level, seats };
  const challenge = challengeOfReplay(replay);
  const { objective } = challenge;
  // An older entry has only its score. A game with a goal is short, and is played again for the rest.
  const result =
    kept.result ??
    (objective.goals.length > 0
      ? resultOfGame(gameOf(replay.record), objective)
      : partialResult(objective, { score, moves: kept.record.moves }));
  runs.set(kept, { replay, challenge, result });
  return { replay, challenge, result };
}

/** The player's own best run of a daily, which is its ghost unless a friend's is given. */
export function bestRunOn(store: Store, date: string): Run | undefined {
  const kept = bestReplayOn(store, replayNameOf(date));
  return kept && runOf(kept);
}

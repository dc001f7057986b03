// All that is stored, by its challenge: the games that can be continued, and the scores.

import * as v from 'valibot';
import { allCampaignIds } from '../boards/campaign.js';
import { isDate } from '../boards/dates.js';
import { idOfCampaignLevel, idOfDaily } from '../boards/leaderboards.js';
import { difficulties, type Rules } from '../engine/index.js';
import type { Objective } from '../objective/index.js';
import { bestResults, type PlayedChallenge, playedChallenges } from '../storage/challenges.js';
import { findTally, tallyId } from '../storage/game-store.js';
import { idOfRules } from '../storage/ids.js';
import { campaignWins, levels, survivals } from '../storage/levels.js';
import { replays } from '../storage/replays.js';
import { bestSplits, datesPlayed } from '../storage/rewards.js';
import { type MatchWins, type SavedGame, savedGames, tallies } from '../storage/saved-games.js';
import { bests, hasEnded, results } from '../storage/scores.js';
import type { Store } from '../storage/store.js';
import {
  type Challenge,
  campaignChallenge,
  challengeOf,
  dailyChallenge,
  type Source,
  sourceSchema,
} from './challenge.js';
import { identify } from './identify.js';
import { runOf } from './standings.js';

/**
 * Challenges that may have been played though no entry says so, the likeliest first. Release 0.2.0
 * stored scores and matches under a hash alone.
 */
export type Guesses = () => Iterable<Challenge>;

const sources = new WeakMap<PlayedChallenge, Source | undefined>();

export function sourceOf(entry: PlayedChallenge): Source | undefined {
  if (!sources.has(entry)) {
    const { success, output } = v.safeParse(sourceSchema, entry.source);
    sources.set(entry, success ? output : undefined);
  }
  return sources.get(entry);
}

/** Those that were played under these rules, or else all. */
function played(store: Store, rules?: Rules): Challenge[] {
  const entries = store.list(playedChallenges, rules ? `${idOfRules(rules)}/` : '');
  return entries.flatMap((entry) => sourceOf(entry) ?? []).map(challengeOf);
}

function challengeOfSaved(store: Store, saved: SavedGame): Challenge {
  const { rules } = saved.record;
  const { difficulty } = rules;
  const seed = saved.seeded ? saved.record.seed : undefined;
  const known = played(store, rules);
  const kept = store
    .list(levels)
    .filter(({ level }) => level.seed === seed && level.map.length === rules.map.length)
    .map(({ level }) => challengeOf({ kind: 'level', level, difficulty }));
  const isItsOwn = (one: Challenge): boolean =>
    one.seed === seed &&
    idOfRules(one.rules) === idOfRules(rules) &&
    one.seats.join(' ') === (saved.seats ?? 'person');
  const source =
    [...kept, ...known].find(isItsOwn)?.source ??
    identify({ rules, seed, seats: saved.seats?.split(' '), preset: known.at(0)?.preset });
  const race = known.find((one) => one.source.race?.id === saved.slot)?.source.race;
  return challengeOf({ ...source, race: saved.slot ? (race ?? { id: saved.slot }) : undefined });
}

/** A game that was left, the rounds won in a match, or both. */
export interface Unfinished {
  readonly challenge: Challenge;
  readonly saved?: SavedGame | undefined;
  readonly tally?: MatchWins | undefined;
}

/** Whether the element would show the same game for both. */
export const isSameGame = (one: Challenge, other: Challenge): boolean =>
  one.scoreboard === other.scoreboard &&
  one.seed === other.seed &&
  one.seats.join() === other.seats.join() &&
  one.source.race?.id === other.source.race?.id;

export const tallyOf = (
  store: Store,
  { rules, seats, rounds }: Challenge,
): MatchWins | undefined => (rounds > 1 ? findTally(store, rules, seats.join(' ')) : undefined);

/** A backup may hold the game of a page with modes of its own, which the site cannot play. */
const ownSavedGames = (store: Store): SavedGame[] =>
  store.list(savedGames).filter(({ record }) => !record.rules.modes);

/** The last one played comes first. */
export function unfinishedGames(store: Store, guesses: Guesses): Unfinished[] {
  const found: Unfinished[] = [];
  for (const saved of ownSavedGames(store).sort((a, b) => b.at - a.at)) {
    const challenge = challengeOfSaved(store, saved);
    // Two tabs may each have left one. The older comes back after the newer.
    const isBehindAnother = found.some((other) => isSameGame(other.challenge, challenge));
    if (!hasEnded(store, challenge.scoreboard, saved.id) && !isBehindAnother)
      found.push({ challenge, saved, tally: tallyOf(store, challenge) });
  }

  const waiting = new Set(store.list(tallies).map(({ match }) => match));
  for (const { tally } of found) waiting.delete(tally?.match ?? '');
  for (const candidates of [() => played(store), guesses]) {
    for (const challenge of waiting.size > 0 ? candidates() : []) {
      const tally = tallyOf(store, challenge);
      const isAtItsSpeed = tally?.match === tallyId(challenge.rules, challenge.seats.join(' '));
      if (tally && isAtItsSpeed && waiting.delete(tally.match)) found.push({ challenge, tally });
    }
  }
  return found;
}

/** The challenges that stored data speaks of, those whose names are surest first. */
function* candidatesIn(store: Store, guesses: Guesses): Generator<Challenge> {
  for (const { level } of store.list(levels))
    for (const difficulty of difficulties) yield challengeOf({ kind: 'level', level, difficulty });
  yield* played(store).filter(({ source }) => !source.race);
  for (const date of datesPlayed(store)) if (isDate(date)) yield dailyChallenge(date);
  for (const difficulty of difficulties)
    for (const level of allCampaignIds) yield campaignChallenge(level, difficulty);
  for (const saved of ownSavedGames(store)) yield challengeOfSaved(store, saved);
  for (const kept of store.list(replays)) {
    yield runOf(kept).challenge;
    // Release 0.1.0 stored a daily's scores under its rules alone.
    const { rules, seed } = kept.record;
    if (kept.date) yield challengeOf({ kind: 'free', preset: kept.preset, rules, seed });
  }
  for (const { record } of store.list(bestSplits)) yield challengeOf(identify(record));
  yield* guesses();
}

/** A challenge, and where its scores are. A level has a scoreboard and an objective for each speed. */
export interface Scored {
  readonly challenge: Challenge;
  readonly scoreboards: Map<string, Objective>;
}

/** Every challenge that has a score, and the scoreboards and challenge ids that nothing names any more. */
export function storedScores(
  store: Store,
  guesses: Guesses,
): { scored: Scored[]; unnamed: string[] } {
  const idsOf = (...kinds: { name: string }[]): string[] =>
    kinds.flatMap(({ name }) => store.keys(`${name}/`)).map((key) => key.split('/')[1]);
  const waiting = new Set([
    ...idsOf(bests, results, bestResults),
    ...idsOf(campaignWins, survivals).map(idOfCampaignLevel),
    ...[...datesPlayed(store)].map(idOfDaily),
  ]);
  const byId = new Map<string, Scored>();
  for (const challenge of waiting.size > 0 ? candidatesIn(store, guesses) : []) {
    const { id, scoreboard } = challenge;
    const hasScores = waiting.delete(scoreboard);
    if (!waiting.delete(id) && !hasScores) continue;
    const scored = byId.get(id) ?? { challenge, scoreboards: new Map() };
    byId.set(id, scored);
    if (hasScores) scored.scoreboards.set(scoreboard, challenge.objective);
    if (waiting.size === 0) break;
  }
  return { scored: [...byId.values()], unnamed: [...waiting] };
}

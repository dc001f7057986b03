import { replayNameOf } from '../boards/daily.js';
import { addDays, isDate, isOnTime, localDate } from '../boards/dates.js';
import type { GameView } from '../engine/index.js';
import { packRecord } from '../formats/record.js';
import { type GameRecord, recordUpTo, type Split, splitOfMove } from '../match/index.js';
import {
  countsAnyScore,
  hasProgress,
  objectiveOf,
  resultOfGame,
  starsOf,
} from '../objective/index.js';
import { bestResults, type PlayedChallenge, playedChallenges } from '../storage/challenges.js';
import { hashOf, idOfRules } from '../storage/ids.js';
import { replays } from '../storage/replays.js';
import { bestSplitOn, bestSplits, datesPlayed, days } from '../storage/rewards.js';
import { savedGames, tallies } from '../storage/saved-games.js';
import { bests, results } from '../storage/scores.js';
import { keyOf, type Store } from '../storage/store.js';
import { atPace, type Challenge, challengeOf, dailyChallenge, type Source } from './challenge.js';
import { replayIn } from './identify.js';
import { runOf } from './standings.js';
import {
  type Guesses,
  sourceOf,
  storedScores,
  type Unfinished,
  unfinishedGames,
} from './stored.js';

/** A game as it stands. The element is one. */
export interface Played {
  readonly game: GameView;
  readonly record: GameRecord;
}

export interface TimedSplit extends Split {
  /** The player's best time before it. */
  readonly bestMs: number | undefined;
}

export interface ProgressOptions {
  readonly guesses: Guesses;
  /** Hears of each game before it is filed, and so while the stars are still those from before it. */
  onGame(challenge: Challenge, played: Played): void;
}

const entryOf = ({ rules }: Challenge, source: Source): PlayedChallenge => ({
  id: `${idOfRules(rules)}/${hashOf(source)}`,
  source,
});

/**
 * The one owner of the player's progress: whatever is played, it is filed here under its challenge.
 * The element's `Scorekeeper` adds the best score, the results and the unfinished game, on the
 * scoreboard that the challenge names.
 */
export class Progress {
  readonly #store: Store;
  readonly #options: ProgressOptions;
  // Both are worked out when they are first asked for after a change.
  #unfinished: Unfinished[] | undefined;
  #scores: ReturnType<typeof storedScores> | undefined;

  constructor(store: Store, options: ProgressOptions) {
    this.#store = store;
    this.#options = options;
    store.addEventListener('change', () => {
      this.#unfinished = undefined;
      this.#scores = undefined;
    });
  }

  /** Every game that can be continued, the last one played first. */
  get unfinished(): Unfinished[] {
    this.#unfinished ??= unfinishedGames(this.#store, this.#options.guesses);
    return this.#unfinished;
  }

  get scores(): ReturnType<typeof storedScores> {
    this.#scores ??= storedScores(this.#store, this.#options.guesses);
    return this.#scores;
  }

  /** Call when a game starts or goes on. It notes what the scoreboard is of. */
  noteStart(challenge: Challenge): void {
    const { source } = challenge;
    // Every seed has the same scoreboard, and a saved game knows its own.
    const plain = { ...source, race: undefined, ...('rules' in source && { seed: undefined }) };
    playedChallenges.add(this.#store, entryOf(challenge, plain));
    if (source.race) playedChallenges.add(this.#store, entryOf(challenge, source));
  }

  /** Call at each meal, since the game may never be finished. Returns the splits that it has reached. */
  noteMeal(challenge: Challenge, played: Played): TimedSplit[] {
    this.#fileDay(challenge, played.game);
    return splitOfMove(played.game).map((split) => {
      const bestMs = bestSplitOn(this.#store, idOfRules(challenge.rules), split.mark)?.ms;
      keepSplit(this.#store, played.record, split);
      return { ...split, bestMs };
    });
  }

  /** Call when a game has ended, or is about to be dropped for a new one. */
  file(challenge: Challenge, played: Played): void {
    const store = this.#store;
    const { id, source, objective, rounds } = challenge;
    const { game, record } = played;
    this.#options.onGame(challenge, played);
    if (source.race) store.remove(keyOf(playedChallenges, entryOf(challenge, source)));
    const result = resultOfGame(game, objective);
    // Where snakes respawn a score can fall again, so only the last one counts.
    if (rounds > 1 || !hasProgress(result) || (game.respawns && !result.ending)) return;
    if (objective.goals.length > 0) bestResults.add(store, { challenge: id, result });
    this.#fileDay(challenge, game);
    if (source.kind === 'daily') this.#forgetOldDailies();
    replays.add(store, {
      ...replayIn(challenge, record),
      record: packRecord(record),
      ...(source.kind === 'daily' && !source.stepwise
        ? { date: replayNameOf(source.date) }
        : { challenge: id }),
      result,
      score: result.score,
      at: Date.now(),
    });
  }

  /** Gives up a game for good. */
  discard({ saved, tally }: Unfinished): Promise<void> {
    const keys = [saved && keyOf(savedGames, saved), tally && keyOf(tallies, tally)];
    return this.#store.remove(...keys.filter((key) => key !== undefined));
  }

  /** Call after a deletion. It drops the notes of what was played, where nothing is filed under them. */
  forgetUnused(): Promise<void> {
    const store = this.#store;
    const { guesses } = this.#options;
    const inUse = [...storedScores(store, guesses).scored, ...unfinishedGames(store, guesses)];
    const ids = new Set(inUse.map(({ challenge }) => challenge.id));
    const unused = store.list(playedChallenges).filter((entry) => {
      const source = sourceOf(entry);
      return source !== undefined && !ids.has(challengeOf(source).id);
    });
    return store.remove(...unused.map((entry) => keyOf(playedChallenges, entry)));
  }

  /** Earlier releases kept some bests only in a replay or in a daily's day. This files them like any other. */
  upgrade(): void {
    const store = this.#store;
    for (const kept of store.list(replays)) {
      const objective = objectiveOf(kept.record.rules);
      if (kept.result || (!kept.date && countsAnyScore(objective))) continue;
      const { challenge, result } = runOf(kept);
      if (!countsAnyScore(objective)) bestResults.add(store, { challenge: challenge.id, result });
      else bests.add(store, { board: challenge.scoreboard, score: result.score });
    }
    for (const { date, score } of store.list(days).filter((day) => isDate(day.date))) {
      const { objective, scoreboard } = dailyChallenge(date);
      if (countsAnyScore(objective)) bests.add(store, { board: scoreboard, score });
    }
  }

  #fileDay({ source, objective, targets = {} }: Challenge, game: GameView): void {
    if (source.kind !== 'daily') return;
    const { date } = source;
    const result = resultOfGame(game, objective);
    const medal = starsOf(result, targets);
    days.add(this.#store, { date, score: result.score, medal, isOnTime: isOnTime(date) });
  }

  /** A past daily keeps its best and its replay. Years of its other results would fill the browser's storage. */
  #forgetOldDailies(): void {
    const store = this.#store;
    const today = localDate();
    const past = [...datesPlayed(store)].filter(
      (date) => isDate(date) && date < addDays(today, -7),
    );
    const boards = past
      .sort()
      .slice(-3)
      .map(dailyChallenge)
      .flatMap((daily) => [daily.scoreboard, atPace(daily, true).scoreboard]);
    const keys = boards.flatMap((board) => store.keys(`${results.name}/${board}/`));
    if (keys.length > 0) store.remove(...keys);
  }
}

export function keepSplit(store: Store, record: GameRecord, { mark, ms, moves }: Split): void {
  const proof = packRecord(recordUpTo(record, moves));
  bestSplits.add(store, { board: idOfRules(record.rules), mark, ms, record: proof });
}

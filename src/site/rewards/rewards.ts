import { type CampaignId, campaignProgress } from '../../boards/campaign.js';
import { findDaily } from '../../boards/daily.js';
import { localDate, longestStreakOf } from '../../boards/dates.js';
import type { Challenge } from '../../challenges/challenge.js';
import { keepSplit } from '../../challenges/progress.js';
import { starsOn } from '../../challenges/standings.js';
import { modeNames, type PresetName } from '../../engine/index.js';
import { unpackRecord } from '../../formats/record.js';
import type { GameRecord } from '../../match/index.js';
import { objectiveOf, resultOfGame, starsOf } from '../../objective/index.js';
import { levels } from '../../storage/levels.js';
import { type KeptReplay, replays } from '../../storage/replays.js';
import {
  type Activity,
  activities,
  addFigures,
  awards,
  countGoldDays,
  datesOnTime,
  days,
  deviceName,
  type Figures,
  hasAward,
  noFigures,
} from '../../storage/rewards.js';
import { results } from '../../storage/scores.js';
import { readNote, writeNote } from '../../storage/settings.js';
import { partOf, type Waiter } from '../../storage/slices.js';
import { keyOf, type Store } from '../../storage/store.js';
import {
  type Achievement,
  type AchievementId,
  achievementIds,
  achievements,
  prices,
  type Standing,
} from './achievements.js';
import { type GameFacts, studyGame } from './facts.js';

/** A game or a mode counts as tried once so many foods are eaten in it. */
const TRIED_FOODS = 10;
/** Stands for the browser and the date of what was played before there were lifetime figures. */
const EARLIER = { device: 'earlier', date: '1970-01-01' };
/** Release 0.2.0 stored this once it had credited what 0.1.0 left. */
const CREDITED_KEY = 'setting/has-credited';

/** News that a card has shown for so long is not told again after a reload. */
const READING_MS = 3000;

export type Prize = keyof typeof prices;

function figuresOf({ game, longest }: GameFacts): Figures {
  const { moves, elapsedMs, snakes } = game;
  return {
    games: 1,
    foods: snakes[0].meals,
    moves,
    seconds: Math.round(elapsedMs / 1000),
    longest,
  };
}

/** Turns finished games into achievements and lifetime figures. It alone stores those. */
export class Rewards {
  readonly #store: Store;
  readonly #storageKey: string;
  readonly #onNews: () => void;
  #device: string | undefined;
  /** It is set from when a result card shows the news. */
  #readingTimer: ReturnType<typeof setTimeout> | undefined;
  /** News that is no longer stored, but stays on its card. */
  #told: string[] = [];

  constructor(store: Store, storageKey: string, onNews: () => void) {
    this.#store = store;
    this.#storageKey = storageKey;
    this.#onNews = onNews;
  }

  readonly starsOn = (id: CampaignId): number => starsOn(this.#store, id);

  get standing(): Standing {
    const store = this.#store;
    return {
      stars: campaignProgress(this.starsOn).stars,
      goldDays: countGoldDays(store),
      longestStreak: longestStreakOf(datesOnTime(store), localDate()),
      levelsKept: store.keys(`${levels.name}/`).length,
      figures: store.list(activities).reduce(addFigures, noFigures),
      starsOn: this.starsOn,
      has: (id) => hasAward(store, id),
    };
  }

  /** The skins and fruit that are still to be earned. */
  get locked(): Set<Prize> {
    const { stars } = campaignProgress(this.starsOn);
    const isPaid = (price: number | string): boolean =>
      typeof price === 'number' ? stars >= price : hasAward(this.#store, price);
    return new Set((Object.keys(prices) as Prize[]).filter((prize) => !isPaid(prices[prize] ?? 0)));
  }

  /** What has been earned since the player was last told. It is stored, so that no reload loses it. */
  get news(): { achievements: AchievementId[]; prizes: Prize[] } {
    const names = this.#newsNames;
    return {
      achievements: achievementIds.filter((id) => names.includes(id)),
      prizes: (Object.keys(prices) as Prize[]).filter((prize) => names.includes(prize)),
    };
  }

  /** Whether a result card has shown all of the `news`. */
  get isNewsShown(): boolean {
    return this.#readingTimer !== undefined;
  }

  /** Call when a result card shows the news. */
  noteNewsShown(): void {
    this.#readingTimer ??= setTimeout(() => {
      this.#told = this.#newsNames;
      writeNote(this.#store, 'news', undefined);
    }, READING_MS);
  }

  clearNews(): void {
    this.#stopReading();
    this.#told = [];
    writeNote(this.#store, 'news', undefined);
  }

  /** Call when a game starts. News that no card has shown waits for the next one. */
  forgetShownNews(): void {
    if (this.isNewsShown) this.clearNews();
  }

  /** Call as a person's game ends, before its stars or its medal are stored. */
  async countGame({ source, seats }: Challenge, record: GameRecord): Promise<void> {
    const { locked } = this;
    this.forgetShownNews();
    const facts = await studyGame(record);
    this.#device ??= deviceName(this.#storageKey);
    const place = { date: localDate(), device: this.#device };
    const before = this.#store.read(activities, keyOf(activities, { ...place, ...noFigures }));
    activities.add(this.#store, { ...place, ...addFigures(before ?? noFigures, figuresOf(facts)) });
    const others = seats.slice(1);
    const rivals = others.includes('person') ? [] : others;
    const preset = source.kind === 'free' ? source.preset : undefined;
    const earned = [...this.#awardGame(facts, preset, rivals), ...this.#awardOverTime()];
    // Its card may have shown older news while the game was studied. That stays beside the new.
    this.#announce(earned, locked, { keepsShown: true });
  }

  /** Call when something other than a game may have completed an achievement. */
  awardStanding(): void {
    const { locked } = this;
    this.#announce(this.#awardOverTime(), locked);
  }

  /** Call once all is loaded. Only a first visit after release 0.1.0 has anything to do. */
  async creditOnce(): Promise<void> {
    if (!this.#store.isSaved(CREDITED_KEY)) await this.creditStoredGames();
  }

  /** Gives what the stored replays and results have earned. Doing so again changes nothing. */
  async creditStoredGames(waiter: Waiter = {}): Promise<void> {
    const store = this.#store;
    const counted = store.list(activities).filter(({ device }) => device !== EARLIER.device);
    const firstCounted = counted.map(({ date }) => date).sort()[0] ?? '9999';
    const isEarlier = ({ at }: { at: number }): boolean => localDate(new Date(at)) < firstCounted;
    // A replay with a result is from a release that counted its game at once.
    const isUncounted = (kept: KeptReplay): boolean => !kept.result && isEarlier(kept);
    let earlier = noFigures;
    const uncounted = store.list(replays).filter(isUncounted);
    for (const [index, kept] of uncounted.entries()) {
      const record = unpackRecord(kept.record);
      const facts = await studyGame(record, partOf(waiter, index, uncounted.length));
      const found = findDaily(record);
      this.#awardGame(facts, found ? undefined : kept.preset, []);
      for (const split of facts.splits) keepSplit(store, record, split);
      earlier = addFigures(earlier, figuresOf(facts));
      if (!found) continue;
      const medal = starsOf(
        resultOfGame(facts.game, objectiveOf(record.rules)),
        found.daily.targets,
      );
      days.add(store, { date: found.date, score: kept.score, medal, isOnTime: true });
    }
    // Results know of more games than replays do, but not what was eaten in them.
    const ended = store.list(results).filter((one) => one.meals === undefined && isEarlier(one));
    const activity: Activity = {
      ...EARLIER,
      ...earlier,
      games: Math.max(earlier.games, ended.length),
      moves: Math.max(
        earlier.moves,
        ended.reduce((sum, { moves }) => sum + moves, 0),
      ),
    };
    if (activity.games > 0) activities.add(store, activity);
    this.#awardOverTime();
  }

  get #newsNames(): string[] {
    return readNote(this.#store, 'news')?.split(' ') ?? this.#told;
  }

  #stopReading(): void {
    clearTimeout(this.#readingTimer);
    this.#readingTimer = undefined;
  }

  /** `wasLocked` are the prizes that were locked before these were earned. */
  #announce(
    earned: readonly AchievementId[],
    wasLocked: ReadonlySet<Prize>,
    { keepsShown } = { keepsShown: false },
  ): void {
    const { locked } = this;
    const names = [...earned, ...[...wasLocked].filter((prize) => !locked.has(prize))];
    if (names.length === 0) return;
    if (!keepsShown) this.forgetShownNews();
    this.#stopReading();
    writeNote(this.#store, 'news', [...this.#newsNames, ...names].join(' '));
    this.#onNews();
  }

  /** Stores the achievements that have been reached over time, and returns those that are new. */
  #awardOverTime(): AchievementId[] {
    const { standing } = this;
    return this.#award(({ progress }) => {
      const [done, needed] = progress?.(standing) ?? [0, 1];
      return done >= needed;
    });
  }

  #awardGame(
    facts: GameFacts,
    preset: PresetName | undefined,
    rivals: readonly string[],
  ): AchievementId[] {
    if (facts.game.snakes[0].meals >= TRIED_FOODS && !facts.game.respawns) {
      const tried = modeNames.filter((name) => facts.rules[name]).map((name) => `mode-${name}`);
      for (const id of preset ? [...tried, `game-${preset}`] : tried)
        awards.add(this.#store, { id, at: Date.now() });
    }
    return this.#award(
      ({ inGame, isOfArena = false }) =>
        isOfArena === facts.game.respawns && inGame?.(facts, rivals) === true,
    );
  }

  #award(isEarned: (achievement: Achievement) => boolean): AchievementId[] {
    const earned = achievementIds.filter(
      (id) => !hasAward(this.#store, id) && isEarned(achievements[id]),
    );
    for (const id of earned) awards.add(this.#store, { id, at: Date.now() });
    return earned;
  }
}

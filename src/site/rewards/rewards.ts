import { type CampaignId, campaignLevel, campaignProgress } from '../../boards/campaign.js';
import { challengeOf, medalFor } from '../../boards/daily.js';
import { addDays, localDate } from '../../boards/dates.js';
import { modeNames, type PresetName } from '../../engine/index.js';
import { packRecord, unpackRecord } from '../../formats/record.js';
import { type GameRecord, recordUpTo, type Split } from '../../match/index.js';
import { levels, starsEarned } from '../../storage/levels.js';
import { nextTask, replays } from '../../storage/replays.js';
import {
  type Activity,
  activities,
  addFigures,
  awards,
  bestSplits,
  countGoldDays,
  datesOnTime,
  days,
  deviceName,
  type Figures,
  hasAward,
  noFigures,
} from '../../storage/rewards.js';
import { results, scoreboardId } from '../../storage/scores.js';
import { settings } from '../../storage/settings.js';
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
const CREDITED = { name: 'has-credited', value: true };

export type Prize = keyof typeof prices;

function longestRun(dates: ReadonlySet<string>): number {
  let [longest, run, last] = [0, 0, ''];
  for (const date of [...dates].sort()) {
    run = last && addDays(last, 1) === date ? run + 1 : 1;
    longest = Math.max(longest, run);
    last = date;
  }
  return longest;
}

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

/** Turns finished games into achievements, lifetime figures and best splits. It alone stores those. */
export class Rewards {
  /** What the last game has earned. */
  news: { achievements: AchievementId[]; prizes: Prize[] } = { achievements: [], prizes: [] };
  readonly #store: Store;
  readonly #storageKey: string;
  readonly #onNews: () => void;
  #device: string | undefined;

  constructor(store: Store, storageKey: string, onNews: () => void) {
    this.#store = store;
    this.#storageKey = storageKey;
    this.#onNews = onNews;
  }

  readonly starsOn = (id: CampaignId): number => starsEarned(this.#store, campaignLevel(id));

  get standing(): Standing {
    const store = this.#store;
    return {
      stars: campaignProgress(this.starsOn).stars,
      goldDays: countGoldDays(store),
      longestStreak: longestRun(datesOnTime(store)),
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

  clearNews(): void {
    this.news = { achievements: [], prizes: [] };
  }

  /** Call as a person's game ends, before its stars or its medal are stored. */
  async countGame(
    record: GameRecord,
    preset: PresetName | undefined,
    rivals: readonly string[],
  ): Promise<void> {
    const { news, locked } = this;
    const facts = await studyGame(record);
    this.#device ??= deviceName(this.#storageKey);
    const place = { date: localDate(), device: this.#device };
    const before = this.#store.read(activities, keyOf(activities, { ...place, ...noFigures }));
    activities.add(this.#store, { ...place, ...addFigures(before ?? noFigures, figuresOf(facts)) });
    news.achievements.push(...this.#awardGame(facts, preset, rivals), ...this.awardStanding());
    const stillLocked = this.locked;
    news.prizes.push(...[...locked].filter((prize) => !stillLocked.has(prize)));
    this.#onNews();
  }

  keepSplit(record: GameRecord, { mark, ms, moves }: Split): void {
    bestSplits.add(this.#store, {
      board: scoreboardId(record.rules),
      mark,
      ms,
      record: packRecord(recordUpTo(record, moves)),
    });
  }

  /** Stores the achievements that have been reached over time, and returns those that are new. */
  awardStanding(): AchievementId[] {
    const { standing } = this;
    return this.#award(({ progress }) => {
      const [done, needed] = progress?.(standing) ?? [0, 1];
      return done >= needed;
    });
  }

  /** Call once all is loaded. Only a first visit with older data has anything to do. */
  async creditOnce(): Promise<void> {
    const store = this.#store;
    const hasPlayed = [replays, results].some(({ name }) => store.keys(`${name}/`).length > 0);
    if (!hasPlayed || store.isSaved(keyOf(settings, CREDITED))) return;
    await this.creditStoredGames();
    settings.add(store, CREDITED);
  }

  /** Gives what the stored replays and results have earned. Doing so again changes nothing. */
  async creditStoredGames(): Promise<void> {
    const store = this.#store;
    const counted = store.list(activities).filter(({ device }) => device !== EARLIER.device);
    const firstCounted = counted.map(({ date }) => date).sort()[0] ?? '9999';
    const isEarlier = ({ at }: { at: number }): boolean => localDate(new Date(at)) < firstCounted;
    let earlier = noFigures;
    for (const [index, kept] of store.list(replays).filter(isEarlier).entries()) {
      if (index % 10 === 9) await nextTask();
      const record = unpackRecord(kept.record);
      const facts = await studyGame(record);
      const challenge = challengeOf(record);
      this.#awardGame(facts, challenge ? undefined : kept.preset, []);
      for (const split of facts.splits) this.keepSplit(record, split);
      earlier = addFigures(earlier, figuresOf(facts));
      if (!challenge) continue;
      const medal = medalFor(challenge.daily, kept.score, record.moves);
      days.add(store, { date: challenge.date, score: kept.score, medal, isOnTime: true });
    }
    // Results know of more games than replays do, but not what was eaten in them.
    const ended = store.list(results).filter(isEarlier);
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
    this.awardStanding();
  }

  #awardGame(
    facts: GameFacts,
    preset: PresetName | undefined,
    rivals: readonly string[],
  ): AchievementId[] {
    if (facts.game.snakes[0].meals >= TRIED_FOODS) {
      const tried = modeNames.filter((name) => facts.rules[name]).map((name) => `mode-${name}`);
      for (const id of preset ? [...tried, `game-${preset}`] : tried)
        awards.add(this.#store, { id, at: Date.now() });
    }
    return this.#award(({ inGame }) => inGame?.(facts, rivals) === true);
  }

  #award(isEarned: (achievement: Achievement) => boolean): AchievementId[] {
    const earned = achievementIds.filter(
      (id) => !hasAward(this.#store, id) && isEarned(achievements[id]),
    );
    for (const id of earned) awards.add(this.#store, { id, at: Date.now() });
    return earned;
  }
}

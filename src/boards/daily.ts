// Links and stored ghosts carry only a date, so nothing here may change what a date gives. Tests pin it.
import {
  findClash,
  type GameOptions,
  type ModeName,
  randomInt,
  resolveRules,
} from '../engine/index.js';
import { keyOfRules } from '../formats/record.js';
import type { GameRecord } from '../match/index.js';
import { dayNumberOf, isDate } from './dates.js';
import { weekdayOptions } from './weekday-boards.js';

export interface Daily {
  readonly options: GameOptions;
  /** To eat all one can before a crash or in a limited time, or so many foods in few moves. */
  readonly goal: 'endless' | 'timed' | 'sprint';
  /** For bronze, silver and gold: the least score, or in a sprint the most moves. */
  readonly targets: readonly [number, number, number];
}

/** 0 for none, up to 3 for gold. */
export type Medal = 0 | 1 | 2 | 3;

/** Up to this date, the boards came round every week. */
const LAST_WEEKLY_DATE = '2027-01-02';

/** Each mode's moves a meal against the plain game's, and how long a snake it leaves room for. */
const modeCosts = {
  mines: [1.2, 0.6],
  flying: [1.1, 1],
  gaps: [1, 1.2],
  locks: [1.9, 0.7],
  mirror: [1.15, 0.6],
  magnet: [0.9, 1],
  darkness: [1.05, 0.8],
  crates: [1.9, 0.7],
  warp: [0.95, 0.8],
  arrows: [1.15, 0.7],
  hunger: [1, 0.8],
  shields: [1.3, 0.8],
  maze: [1.5, 0.7],
  poison: [1.2, 0.8],
  flip: [1.4, 0.8],
  statues: [1.2, 0.6],
  growingWalls: [1.1, 0.8],
} satisfies Partial<Record<ModeName, [pace: number, room: number]>>;

type DailyMode = keyof typeof modeCosts;

const dailyModes = Object.keys(modeCosts) as DailyMode[];
const goals = ['endless', 'timed', 'sprint'] as const;
const MOVE_MS = 130;
const TIMED_MS = 75_000;

/** Bars in the top left quarter, mirrored into the others. They keep two cells from each other and from the edges. */
function wallsFor(
  width: number,
  height: number,
  bars: number,
  roll: (limit: number) => number,
): string[] {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (let attempt = 0, built = 0; attempt < 40 && built < bars; attempt++) {
    const length = 1 + roll(4);
    const [across, down] = roll(2) ? [length, 1] : [1, length];
    const [left, top] = [2 + roll(width >> 1), 2 + roll(height >> 1)];
    // The snake starts in the middle rows.
    const fits = left + across < width >> 1 && top + down < height >> 1;
    const near = rows
      .slice(top - 2, top + down + 2)
      .flatMap((row) => row.slice(left - 2, left + across + 2));
    if (!fits || near.includes('#')) continue;
    built++;
    for (let y = top; y < top + down; y++) {
      for (let x = left; x < left + across; x++) {
        for (const row of [rows[y], rows[height - 1 - y]]) row[x] = row[width - 1 - x] = '#';
      }
    }
  }
  return rows.map((row) => row.join(''));
}

const weeklyDaily = (date: string): Daily => ({
  options: weekdayOptions(date),
  goal: 'endless',
  targets: [10, 20, 35],
});

export function dailyOf(date: string): Daily {
  if (date <= LAST_WEEKLY_DATE) return weeklyDaily(date);
  const seed = Number(date.replaceAll('-', ''));
  const day = dayNumberOf(date);
  let rolls = 0;
  const roll = (limit: number): number => randomInt(seed, -1, rolls++, limit);

  // The first mode and the goal go round, so that no day is like the one before.
  const modes = [dailyModes[day % dailyModes.length]];
  const goal = goals[day % goals.length];
  const second = dailyModes[roll(dailyModes.length)];
  if (roll(3) > 0 && second !== modes[0] && !findClash(second, { [modes[0]]: true }))
    modes.push(second);
  const [width, height] = [14 + 2 * roll(3), 14 + 2 * roll(3)];
  const bars = modes.includes('maze') ? 0 : 1 + roll(modes.includes('crates') ? 1 : 3);
  const foodCount = 1 + roll(3);
  const edges = roll(3) === 0 ? 'wrap' : 'solid';

  const [pace, room] = [0, 1].map((part) =>
    modes.reduce((all, mode) => all * modeCosts[mode][part], 1),
  );
  const movesAMeal =
    (width + height) * [0.43, 0.34, 0.3][foodCount - 1] * (edges === 'wrap' ? 0.85 : 1) * pace;
  const mostFoods = width * height * 0.15 * room;
  const foods = Math.round(Math.min(20, mostFoods * 0.75));
  const gold = goal === 'timed' ? Math.min(mostFoods, TIMED_MS / MOVE_MS / movesAMeal) : mostFoods;
  const targets =
    goal === 'sprint'
      ? [4, 1.35, 1].map((slack) => Math.ceil((foods * movesAMeal * slack) / 5) * 5)
      : [0.3, 0.6, 1].map((share) => Math.round(gold * share));
  const rules = resolveRules({
    map: wallsFor(width, height, bars, roll),
    starts: [{ x: 3, y: height >> 1, heading: 'right' }],
    startLength: 3,
    edges,
    tail: 'yields',
    points: 1,
    foodCount,
    speed:
      goal === 'endless'
        ? [
            { score: 0, ms: 145 },
            { score: 40, ms: 105, ramp: true },
          ]
        : MOVE_MS,
    goal: goal === 'sprint' ? foods : undefined,
    timeLimitMs: goal === 'timed' ? TIMED_MS : undefined,
    ...Object.fromEntries(modes.map((mode) => [mode, true])),
  });
  return { options: { ...rules, seed }, goal, targets: targets as unknown as Daily['targets'] };
}

export function medalFor({ goal, targets, options }: Daily, score: number, moves: number): Medal {
  if (goal !== 'sprint') return targets.filter((least) => score >= least).length as Medal;
  // To finish at all is bronze.
  return (
    score < (options.goal ?? 0) ? 0 : Math.max(1, targets.filter((most) => moves <= most).length)
  ) as Medal;
}

/** The date whose seed a game has, and the challenge that it played. Release 0.1.0 gives every date a weekly board. */
export function challengeOf({
  seed,
  rules,
}: GameRecord): { date: string; daily: Daily; isCurrent: boolean } | undefined {
  const date = `${seed}`.padStart(8, '0').replace(/(\d\d)(\d\d)$/, '-$1-$2');
  if (!isDate(date)) return undefined;
  const known = [dailyOf(date), weeklyDaily(date)];
  const index = known.findIndex(
    ({ options }) => keyOfRules(rules) === keyOfRules(resolveRules(options)),
  );
  return index < 0 ? undefined : { date, daily: known[index], isCurrent: index === 0 };
}

/** The date whose challenge this game played, if any. */
export function dateOf(record: GameRecord): string | undefined {
  const challenge = challengeOf(record);
  return challenge?.isCurrent ? challenge.date : undefined;
}

/** What a date's best replay is stored under. Release 0.1.0 may have stored another board's under the date itself. */
export const replayNameOf = (date: string): string =>
  date <= LAST_WEEKLY_DATE ? date : `${date}_2`;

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
import type { Targets } from '../objective/index.js';
import { dayNumberOf, isDate, seedOfDate } from './dates.js';
import { weekdayOptions } from './weekday-boards.js';

export interface Daily {
  readonly options: GameOptions;
  /** To eat all one can before a crash or in a limited time, or so many foods in few moves. */
  readonly kind: (typeof kinds)[number];
  /** For gold, silver and bronze. To finish a sprint at all is bronze. */
  readonly targets: Targets;
}

const kinds = ['endless', 'timed', 'sprint'] as const;

/** Up to this date, the boards came round every week. */
const LAST_WEEKLY_DATE = '2027-01-02';

/** Against the plain game: a mode's `pace` is its moves a meal, and its `room` how long a snake gets. */
const modeCosts = {
  mines: { pace: 1.2, room: 0.6 },
  flying: { pace: 1.1, room: 1 },
  gaps: { pace: 1, room: 1.2 },
  locks: { pace: 1.9, room: 0.7 },
  mirror: { pace: 1.15, room: 0.6 },
  magnet: { pace: 0.9, room: 1 },
  darkness: { pace: 1.05, room: 0.8 },
  crates: { pace: 1.9, room: 0.7 },
  warp: { pace: 0.95, room: 0.8 },
  arrows: { pace: 1.15, room: 0.7 },
  hunger: { pace: 1, room: 0.8 },
  shields: { pace: 1.3, room: 0.8 },
  maze: { pace: 1.5, room: 0.7 },
  poison: { pace: 1.2, room: 0.8 },
  flip: { pace: 1.4, room: 0.8 },
  statues: { pace: 1.2, room: 0.6 },
  growingWalls: { pace: 1.1, room: 0.8 },
} satisfies Partial<Record<ModeName, { pace: number; room: number }>>;

type DailyMode = keyof typeof modeCosts;

const dailyModes = Object.keys(modeCosts) as DailyMode[];
const MOVE_MS = 130;
const TIMED_MS = 75_000;
const ENDLESS_SPEED = [
  { score: 0, ms: 145 },
  { score: 40, ms: 105, ramp: true },
];

// The targets follow from what a good player does on a plain board.
/** The moves to the nearest food, as a share of width + height, by the number of foods. */
const WAY_TO_FOOD: Record<number, number> = { 1: 0.43, 2: 0.34, 3: 0.3 };
const WAY_WHEN_WRAPPING = 0.85;
/** The share of the board that such a player fills. */
const FILLED_SHARE = 0.15;
/** A sprint asks for this share of those foods, up to a limit. */
const SPRINT_SHARE = 0.75;
const MAX_SPRINT_FOODS = 20;
/** Gold and silver in a sprint, as multiples of such a player's moves. */
const MOVES_ALLOWED = [1, 1.35];
/** Gold, silver and bronze, as shares of such a player's score. */
const SCORE_SHARES = [1, 0.6, 0.3];

type Roll = (limit: number) => number;

/** Bars in the top left quarter, mirrored into the others. They keep two cells from each other and from the edges. */
function wallsFor(width: number, height: number, bars: number, roll: Roll): string[] {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (let attempt = 0, built = 0; attempt < 40 && built < bars; attempt++) {
    const length = 1 + roll(4);
    const [across, down] = roll(2) ? [length, 1] : [1, length];
    const left = 2 + roll(width >> 1);
    const top = 2 + roll(height >> 1);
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
  kind: 'endless',
  targets: { starScores: [35, 20, 10] },
});

interface Layout {
  readonly modes: readonly DailyMode[];
  readonly width: number;
  readonly height: number;
  readonly foodCount: number;
  readonly edges: 'solid' | 'wrap';
  readonly map: string[];
}

const SIDES = [14, 16, 18];

const roundUpToFive = (moves: number): number => Math.ceil(moves / 5) * 5;

/** The order of the rolls is part of what a date gives. */
function rollLayout(firstMode: DailyMode, roll: Roll): Layout {
  const pick = <T>(list: readonly T[]): T => list[roll(list.length)];
  const second = pick(dailyModes);
  const hasSecond =
    pick([false, true, true]) && second !== firstMode && !findClash(second, { [firstMode]: true });
  const modes = hasSecond ? [firstMode, second] : [firstMode];
  const width = pick(SIDES);
  const height = pick(SIDES);
  const maxBars = modes.includes('crates') ? 1 : 3;
  const bars = modes.includes('maze') ? 0 : 1 + roll(maxBars);
  const foodCount = pick([1, 2, 3]);
  const edges = pick(['wrap', 'solid', 'solid'] as const);
  return { modes, width, height, foodCount, edges, map: wallsFor(width, height, bars, roll) };
}

/** The targets, and for a sprint the foods that finish it. */
function aimsFor(kind: Daily['kind'], layout: Layout): { targets: Targets; goal?: number } {
  const { modes, width, height, foodCount, edges } = layout;
  const pace = modes.reduce((all, mode) => all * modeCosts[mode].pace, 1);
  const room = modes.reduce((all, mode) => all * modeCosts[mode].room, 1);
  const way = (width + height) * WAY_TO_FOOD[foodCount];
  const movesAMeal = way * (edges === 'wrap' ? WAY_WHEN_WRAPPING : 1) * pace;
  const foodsThatFit = width * height * FILLED_SHARE * room;
  if (kind === 'sprint') {
    const goal = Math.round(Math.min(MAX_SPRINT_FOODS, foodsThatFit * SPRINT_SHARE));
    const stars = MOVES_ALLOWED.map((times) => roundUpToFive(goal * movesAMeal * times));
    return { targets: { stars }, goal };
  }
  const foodsInTime = kind === 'timed' ? TIMED_MS / MOVE_MS / movesAMeal : Infinity;
  const gold = Math.min(foodsThatFit, foodsInTime);
  return { targets: { starScores: SCORE_SHARES.map((share) => Math.round(gold * share)) } };
}

export function dailyOf(date: string): Daily {
  if (date <= LAST_WEEKLY_DATE) return weeklyDaily(date);
  const seed = seedOfDate(date);
  let rolls = 0;
  const roll: Roll = (limit) => randomInt(seed, -1, rolls++, limit);

  // The first mode and the kind go round, so that no day is like the one before.
  const day = dayNumberOf(date);
  const kind = kinds[day % kinds.length];
  const layout = rollLayout(dailyModes[day % dailyModes.length], roll);
  const { targets, goal } = aimsFor(kind, layout);
  const { modes, map, height, edges, foodCount } = layout;
  const rules = resolveRules({
    map,
    starts: [{ x: 3, y: height >> 1, heading: 'right' }],
    startLength: 3,
    edges,
    tail: 'yields',
    points: 1,
    foodCount,
    speed: kind === 'endless' ? ENDLESS_SPEED : MOVE_MS,
    goal,
    timeLimitMs: kind === 'timed' ? TIMED_MS : undefined,
    ...Object.fromEntries(modes.map((mode) => [mode, true])),
  });
  return { options: { ...rules, seed }, kind, targets };
}

type Played = Pick<GameRecord, 'seed' | 'rules'>;

/** The date whose seed a game has, and the daily that it played. Release 0.1.0 gives every date a weekly board. */
export function findDaily({
  seed,
  rules,
}: Played): { date: string; daily: Daily; isCurrent: boolean } | undefined {
  const date = `${seed}`.padStart(8, '0').replace(/(\d\d)(\d\d)$/, '-$1-$2');
  if (!isDate(date)) return undefined;
  const known = [dailyOf(date), weeklyDaily(date)];
  const index = known.findIndex(
    ({ options }) => keyOfRules(rules) === keyOfRules(resolveRules(options)),
  );
  return index < 0 ? undefined : { date, daily: known[index], isCurrent: index === 0 };
}

/** The date whose daily this game played, if any. */
export function dateOf(record: Played): string | undefined {
  const found = findDaily(record);
  return found?.isCurrent ? found.date : undefined;
}

/** What a date's best replay is stored under. Release 0.1.0 may have stored another board's under the date itself. */
export const replayNameOf = (date: string): string =>
  date <= LAST_WEEKLY_DATE ? date : `${date}_2`;

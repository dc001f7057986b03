// What a level asks, as one choice. A level that is made here has exactly one objective.
import { matchMode } from '../../engine/index.js';
import type { Level } from '../../formats/level.js';
import { withSign, withStartsFor } from './drawing.js';

export const objectiveKinds = ['foods', 'exit', 'survive', 'fullBoard', 'rival'] as const;
export type ObjectiveKind = (typeof objectiveKinds)[number];

const FIRST_FOODS = 10;
const FIRST_TIME_MS = 60_000;

const hasExit = (map: Level['map']): boolean => map.some((row) => row.includes('E'));

export function objectiveKindOf({ rivals, map, goal, timeLimitMs }: Level): ObjectiveKind {
  if (rivals?.length) return 'rival';
  if (hasExit(map)) return 'exit';
  if (goal) return 'foods';
  return timeLimitMs ? 'survive' : 'fullBoard';
}

/** The foods that win, or that open the exit. */
export const foodsOf = ({ goal, escapeAfter }: Level): number | undefined =>
  goal ?? (escapeAfter || undefined);

export function withFoods(level: Level, foods: number | undefined): Level {
  return hasExit(level.map)
    ? { ...level, goal: undefined, escapeAfter: foods ?? 0 }
    : { ...level, goal: foods, escapeAfter: undefined };
}

/** Drawing the first exit makes it the goal, after the foods that won before. Erasing the last one undoes that. */
export function withMap(level: Level, map: Level['map']): Level {
  if (hasExit(map) === hasExit(level.map)) return { ...level, map };
  const wasSurvival = objectiveKindOf(level) === 'survive';
  const cleared = wasSurvival ? { timeLimitMs: undefined, starScores: undefined } : {};
  return withFoods({ ...level, ...cleared, map }, foodsOf(level));
}

/** On the free cell nearest to the bottom right corner. */
function withExit(map: Level['map']): Level['map'] {
  const y = map.map((row) => row.includes('.')).lastIndexOf(true);
  return hasExit(map) || y < 0 ? map : withSign(map, { x: map[y].lastIndexOf('.'), y }, 'E');
}

/** What was typed for one objective, and is not in the level while it has another. */
export type Numbers = Pick<Level, 'goal' | 'timeLimitMs' | 'rivals' | 'stars' | 'starScores'>;

export const numbersOf = (level: Level, earlier: Numbers = {}): Numbers => ({
  goal: foodsOf(level) ?? earlier.goal,
  timeLimitMs: level.timeLimitMs ?? earlier.timeLimitMs,
  rivals: level.rivals ?? earlier.rivals,
  stars: objectiveKindOf(level) === 'survive' ? earlier.stars : level.stars,
  starScores: objectiveKindOf(level) === 'survive' ? level.starScores : earlier.starScores,
});

export function withObjective(
  level: Level,
  kind: ObjectiveKind,
  numbers = numbersOf(level),
): Level {
  const { goal = FIRST_FOODS, timeLimitMs = FIRST_TIME_MS, rivals = ['normal'] } = numbers;
  const isSurvival = kind === 'survive';
  const plain: Level = {
    ...level,
    map: kind === 'exit' ? withExit(level.map) : level.map.map((row) => row.replaceAll('E', '.')),
    timeLimitMs: isSurvival ? timeLimitMs : undefined,
    rivals: kind === 'rival' ? rivals : undefined,
    // Several snakes would get closing walls unless the level says otherwise.
    [matchMode]: level[matchMode] || (kind === 'rival' ? false : undefined),
    // Stars go by the score in a level that is won by lasting, and by moves in all others.
    stars: isSurvival ? undefined : numbers.stars,
    starScores: isSurvival ? numbers.starScores : undefined,
  };
  return withFoods(plain, isSurvival || kind === 'fullBoard' ? undefined : goal);
}

export const repainted = (level: Level, map: Level['map']): Level =>
  withMap(withStartsFor(level, map), map);

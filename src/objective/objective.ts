// What a game asks of its player.
import { type Rules, respawnsIn, timeFactors } from '../engine/index.js';

/** One way to win. An exit opens once so many `foods` are eaten. */
export type Goal =
  | { readonly kind: 'foods'; readonly foods: number }
  | { readonly kind: 'exit'; readonly foods: number }
  | { readonly kind: 'survive'; readonly ms: number }
  | { readonly kind: 'fullBoard' }
  | { readonly kind: 'outlast' };

/** The limits for three stars or a gold medal, and for each step below. A level has these fields. */
export interface Targets {
  /** The most moves. */
  readonly stars?: readonly number[] | undefined;
  /** The least scores. */
  readonly starScores?: readonly number[] | undefined;
}

export interface Objective {
  /** Any of them wins, and the first is the main one. With none, the game only asks for a high score. */
  readonly goals: readonly Goal[];
  /** What decides between two games that have both reached a goal. */
  readonly measure: 'score' | 'moves';
  /** What a point counts for against a target or another game. */
  readonly scoreFactor: number;
}

export const mainGoalOf = ({ goals }: Pick<Objective, 'goals'>): Goal | undefined => goals[0];

/**
 * A `level` can always be won: with nothing else to reach, by lasting out its time limit or by
 * filling its board. The same rules with no level ask for a high score.
 */
export function objectiveOf(rules: Rules, level?: Targets): Objective {
  const goals: Goal[] = [];
  if (rules.goal) goals.push({ kind: 'foods', foods: rules.goal });
  if (rules.pieces?.some(({ kind }) => kind === 'exit'))
    goals.push({ kind: 'exit', foods: rules.escapeAfter ?? 0 });
  // Where snakes respawn, nobody outlasts anything: the score counts, and the place that it gives.
  if (respawnsIn(rules))
    return { goals, measure: goals.length > 0 ? 'moves' : 'score', scoreFactor: 1 };
  if (rules.timeLimitMs && (level || goals.length > 0))
    goals.push({ kind: 'survive', ms: rules.timeLimitMs });
  if (rules.starts.length > 1) goals.push({ kind: 'outlast' });
  if (level && goals.length === 0) goals.push({ kind: 'fullBoard' });

  const main = mainGoalOf({ goals })?.kind;
  const isByScore = main === undefined || main === 'survive' || level?.starScores !== undefined;
  // On Easy the same time holds fewer moves, and so fewer meals. Hard holds more, but the board
  // is no larger, so its targets stay as they are.
  const scoreFactor = main === 'survive' ? Math.max(1, timeFactors[rules.difficulty]) : 1;
  return { goals, measure: isByScore ? 'score' : 'moves', scoreFactor };
}

/** How many foods the main goal takes. 0 if it takes none. */
export function foodsNeeded({ goals: [main] }: Objective): number {
  return main && 'foods' in main ? main.foods : 0;
}

/** Whether any score is a result. Otherwise a game that is not won is only a try. */
export const countsAnyScore = ({ goals: [main] }: Objective): boolean =>
  main === undefined || main.kind === 'fullBoard';

/** Whether several snakes are after something else than to outlast each other. */
export const isRace = ({ goals }: Objective): boolean =>
  goals.length > 1 && goals.some(({ kind }) => kind === 'outlast');

/** The targets as they apply at the objective's speed, the hardest first. */
export function targetsAt(
  { scoreFactor }: Objective,
  targets: Targets,
): Record<keyof Targets, number[]> {
  const scores = (targets.starScores ?? []).map((score) => Math.ceil(score / scoreFactor));
  return {
    stars: [...(targets.stars ?? [])].sort((a, b) => a - b),
    starScores: scores.sort((a, b) => b - a),
  };
}

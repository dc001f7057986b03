// How a game went, and which of two went better.
import type { Crash, GameView } from '../engine/index.js';
import {
  foodsNeeded,
  isRace,
  mainGoalOf,
  type Objective,
  type Targets,
  targetsAt,
} from './objective.js';

/** Why a game ended for one player. Results store these names, and the texts have one for each. */
export type Ending =
  | Crash
  | 'stuck'
  | 'timeUp'
  | 'won'
  // In a race: won short of its goal, as the last snake left or the longest.
  | 'outlasted'
  | 'longest'
  // Alive among several snakes, but not the winner.
  | 'outraced'
  | 'outgrown'
  | 'draw';

/** One player's game in brief. It is plain data. */
export interface Result {
  readonly objective: Objective;
  /** `undefined` for a game that is not over. */
  readonly ending: Ending | undefined;
  readonly score: number;
  readonly meals: number;
  readonly moves: number;
  readonly elapsedMs: number;
  /** Where snakes respawn: from 1, by the scores, and of how many. */
  readonly place?: Place | undefined;
}

export interface Place {
  readonly rank: number;
  readonly of: number;
}

/** Equal scores share a place. */
export function placeIn({ snakes }: Pick<GameView, 'snakes'>, player: number): Place {
  const { score } = snakes[player];
  return { rank: 1 + snakes.filter((other) => other.score > score).length, of: snakes.length };
}

export function resultOfGame(game: GameView, objective: Objective, player = 0): Result {
  const { score, meals } = game.snakes[player];
  const { moves, elapsedMs } = game;
  const ending = endingOf(game, objective, player);
  const result = { objective, ending, score, meals, moves, elapsedMs };
  return game.respawns ? { ...result, place: placeIn(game, player) } : result;
}

function endingOf(game: GameView, objective: Objective, player: number): Ending | undefined {
  const { snakes, status, endReason, winner } = game;
  const { stoppedBy, crash, meals } = snakes[player];
  if (game.respawns) {
    if (status === 'playing') return undefined;
    if (winner === player && snakes.length > 1) return 'won';
    return endReason === 'goal' ? (winner === player ? 'won' : 'outraced') : 'timeUp';
  }
  if (stoppedBy || crash) return stoppedBy ?? crash;
  if (status === 'playing') return undefined;
  if (snakes.length === 1) {
    // A snake that is walled in from the start has filled its board, but nobody would call that a win.
    if (endReason === 'stuck' || game.moves === 0) return 'stuck';
    // A mode may end a game with no winner.
    if (status === 'lost') return endReason === 'timeUp' ? 'timeUp' : 'stuck';
    return endReason === 'timeUp' && objective.goals.length === 0 ? 'timeUp' : 'won';
  }
  if (winner === undefined) return 'draw';
  if (winner !== player) return endReason === 'goal' ? 'outraced' : 'outgrown';
  const hasEatenAll = objective.goals.some((goal) => goal.kind === 'foods' && meals >= goal.foods);
  if (!isRace(objective) || endReason === 'goal' || hasEatenAll) return 'won';
  return endReason === 'crash' ? 'outlasted' : 'longest';
}

export const isWon = ({ ending }: Result): boolean =>
  ending === 'won' || ending === 'outlasted' || ending === 'longest';

/** Whether it is worth keeping as a best, or as a day played. */
export const hasProgress = (result: Result): boolean => result.score > 0 || isWon(result);

/**
 * The moves by which a win is judged. Few moves are no feat when a rival has simply crashed early, so
 * such a win counts as the moves that all the foods would have taken at its pace. `undefined` for
 * a game that is not won, or that was won so with nothing eaten.
 */
export function countedMoves(result: Result): number | undefined {
  const { objective, ending, meals, moves } = result;
  if (ending === 'won') return moves;
  const needed = foodsNeeded(objective);
  const eaten = Math.min(meals, needed);
  return isWon(result) && eaten > 0 ? Math.ceil((moves * needed) / eaten) : undefined;
}

/** The score by which a game is judged. It is more than the one made only in a survival on Easy. */
export const countedScore = ({ score, objective }: Result): number =>
  Math.floor(score * objective.scoreFactor);

/** 0 to 3. A daily challenge shows them as no medal, bronze, silver and gold. */
export function starsOf(result: Result, targets: Targets): number {
  const { objective, score } = result;
  if (objective.goals.length > 0 && !isWon(result)) return 0;
  const moves = countedMoves(result) ?? Infinity;
  const { stars, starScores } = targetsAt(objective, targets);
  const missed = [
    ...stars.filter((most) => moves > most),
    ...starScores.filter((least) => score < least),
  ];
  return Math.max(0, 3 - missed.length);
}

export const drawStars = (stars: number): string => '★'.repeat(stars).padEnd(3, '☆');

/** `lasted` and `moves` both count moves: more are better in the first, and fewer in the second. */
export type Criterion = 'goal' | 'score' | 'foods' | 'lasted' | 'moves';

/** What a result is judged by, the weightiest first. A larger number is better. */
export function criteriaOf(result: Result): [Criterion, number][] {
  const { objective, meals, moves } = result;
  const score = countedScore(result);
  const needed = foodsNeeded(objective);
  const main = mainGoalOf(objective)?.kind;
  // Of two games that got equally far, the quicker is the better, unless both got nowhere.
  const thenMoves = (by: Criterion, amount: number): [Criterion, number][] => [
    [by, amount],
    ['moves', amount > 0 ? -moves : 0],
  ];
  if (main === undefined) return thenMoves('score', score);
  if (!isWon(result)) {
    if (main === 'survive')
      return [
        ['goal', 0],
        ['lasted', moves],
        ['score', score],
      ];
    const asksForFoods = main === 'foods' || main === 'exit';
    const progress = asksForFoods
      ? thenMoves('foods', Math.min(meals, needed))
      : thenMoves('score', score);
    return [['goal', 0], ...progress];
  }
  if (objective.measure === 'score')
    return [
      ['goal', 2],
      ['score', score],
      ['moves', -moves],
    ];
  const counted = countedMoves(result);
  return counted === undefined
    ? [['goal', 1]]
    : [
        ['goal', 2],
        ['foods', needed],
        ['moves', -counted],
      ];
}

/** The first criterion in which two results differ, and by how much the first leads in it. */
export function leadOf(one: Result, other: Result): { by: Criterion; amount: number } | undefined {
  const theirs = criteriaOf(other);
  return criteriaOf(one)
    .map(([by, own], index) => ({ by, amount: own - (theirs[index]?.[1] ?? 0) }))
    .find(({ amount }) => amount !== 0);
}

/** Below 0 if the first is the better, and 0 for a tie, so it sorts the best first. Both must be of one game's rules, at any speed. */
export function compareResults(one: Result, other: Result): number {
  return 0 - Math.sign(leadOf(one, other)?.amount ?? 0);
}

/** The one number that tells a result. With `of`, it is how far the game got towards its goal. */
export interface Figure {
  readonly unit: 'score' | 'moves' | 'eaten' | 'lasted';
  readonly value: number;
  readonly of?: number;
}

export function figureOf(result: Result): Figure {
  const { objective, ending, score, meals, moves, elapsedMs } = result;
  const main = mainGoalOf(objective);
  const needed = foodsNeeded(objective);
  if (ending === 'won' && objective.measure === 'moves' && main?.kind !== 'outlast')
    return { unit: 'moves', value: moves };
  if (ending !== 'won' && needed > 0)
    return { unit: 'eaten', value: Math.min(meals, needed), of: needed };
  if (ending !== 'won' && main?.kind === 'survive')
    return { unit: 'lasted', value: Math.floor(elapsedMs / 1000), of: Math.ceil(main.ms / 1000) };
  return { unit: 'score', value: score };
}

// Objectives and results in the site's words.
import {
  countedMoves,
  countedScore,
  figureOf,
  type Goal,
  isWon,
  leadOf,
  type Objective,
  type Result,
} from '../objective/index.js';
import { fill, type SiteTexts } from './index.js';
import { formatFigure } from './messages.js';

function describeGoal(goal: Goal, isAmongRivals: boolean, text: SiteTexts): string {
  switch (goal.kind) {
    case 'foods':
      return fill(isAmongRivals ? text.goalRace : text.goalFoods, { foods: goal.foods });
    case 'exit':
      return fill(goal.foods > 0 ? text.goalEscape : text.goalExit, { foods: goal.foods });
    case 'survive':
      return fill(text.goalSurvive, { seconds: goal.ms / 1000 });
    case 'fullBoard':
      return text.goalBoard;
    case 'outlast':
      return text.goalOutlast;
  }
}

/** Every way to win, as one sentence. `timeLimitMs` is for a game that only asks for a score. */
export function describeObjective(
  { goals }: Objective,
  text: SiteTexts,
  timeLimitMs?: number,
): string {
  if (goals.length === 0)
    return timeLimitMs ? fill(text.timedGoal, { seconds: timeLimitMs / 1000 }) : text.endlessGoal;
  const isAmongRivals = goals.some(({ kind }) => kind === 'outlast');
  const ways = goals.map((goal) => describeGoal(goal, isAmongRivals, text));
  return fill(text.goalIs, { ways: ways.join(text.orElse) });
}

/** All the foods are not always a win: the flag may be left, or a rival may have been as quick. */
export function looksWon(result: Result): boolean {
  const { value, of } = figureOf(result);
  return value === of && !isWon(result);
}

/** `words` tell the score, which is followed by what it counts as, where that differs. */
function withCountedScore(words: string, result: Result, text: SiteTexts): string {
  const counted = countedScore(result);
  return counted === result.score ? words : fill(text.onEasy, { result: words, counted });
}

/** For a list or a tile: 35, 245 moves, 11/20. */
export function briefResult(result: Result, text: SiteTexts): string {
  const figure = figureOf(result);
  const number = formatFigure(figure);
  switch (figure.unit) {
    case 'moves':
      return fill(text.inMoves, { moves: figure.value });
    case 'lasted':
      return fill(text.inSeconds, { seconds: number });
    case 'eaten':
      return looksWon(result) ? fill(text.butNoWin, { result: number }) : number;
    case 'score':
      return withCountedScore(number, result, text);
  }
}

/** For a sentence: a score of 35, a win in 245 moves. */
export function describeResult(result: Result, text: SiteTexts): string {
  const { unit, value, of = 0 } = figureOf(result);
  if (result.place && unit === 'score')
    return fill(text.placeResult, { ...result.place, score: value });
  if (unit === 'score' && result.objective.goals.length > 0) {
    const words = fill(isWon(result) ? text.scoreWinResult : text.scoreTryResult, { value });
    return withCountedScore(words, result, text);
  }
  if (unit === 'eaten' && isWon(result)) return fill(text.eatenWinResult, { value, of });
  const words = fill(text[`${unit}Result`], { value, of });
  return looksWon(result) ? fill(text.butNoWin, { result: words }) : words;
}

/** For a chat. A daily with no goal tells its moves too, since they settle a tie. */
export function describeDaily(result: Result, text: SiteTexts): string {
  const { objective, score, moves } = result;
  return objective.goals.length > 0
    ? describeResult(result, text)
    : fill(text.dailyResult, { score, moves });
}

/** For words that were made for the middle of a sentence, and begin a line. */
export const capitalized = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1);

/** What a picture of a game must add to its bare figure, if that counts as another. */
export function countedNote(result: Result, text: SiteTexts): string | undefined {
  const isWeighted = figureOf(result).unit === 'score' && countedScore(result) !== result.score;
  return isWeighted ? briefResult(result, text) : undefined;
}

export function describeGhost(result: Result, text: SiteTexts): string {
  const { unit, value } = figureOf(result);
  if (result.objective.goals.length === 0) return fill(text.ghostScored, { value });
  if (unit === 'moves') return fill(text.ghostWon, { value });
  return fill(text.ghostResult, { result: describeResult(result, text) });
}

/** Who did better, and by what. */
export function ghostVerdict(own: Result, ghost: Result, text: SiteTexts): string {
  const lead = leadOf(own, ghost);
  if (!lead) return text.tiedGhost;
  const words =
    text[lead.amount > 0 ? (`${lead.by}Ahead` as const) : (`${lead.by}Behind` as const)];
  return fill(words, {
    by: Math.abs(lead.amount),
    own: countedMoves(own) ?? own.moves,
    ghost: countedMoves(ghost) ?? ghost.moves,
  });
}

import { type Cell, createGame, type GameView, OptionError, reachOf } from '../../engine/index.js';
import { type Level, optionsOf } from '../../formats/level.js';
import type { Texts } from '../context.js';
import { describeOptionError, describePlace } from '../errors.js';

/** What the engine refuses, or else what it allows but nobody would want. */
export type Problem =
  | OptionError
  | {
      readonly code:
        | 'walledIn'
        | 'noStart'
        | 'sealedFood'
        | 'foodComesLater'
        | 'lockedFood'
        | 'lockedAway'
        | 'crashAhead'
        | 'goalTooHigh';
      readonly cell?: Cell;
    };

export function describeProblem(problem: Problem, text: Texts): string {
  if (problem instanceof OptionError) return describeOptionError(problem, text);
  return describePlace(problem.cell, text) + text[problem.code];
}

function problemIn(
  game: GameView,
  { map, goal = 0, escapeAfter = 0, starts, players = 1 }: Level,
): Problem | undefined {
  if (!starts && players === 1 && !/[<>^v]/.test(map.join('')))
    return { code: 'noStart', cell: game.snakes[0].head };
  const { isReachable, shutOff } = reachOf(game);
  const y = map.findIndex((row) => row.includes('*'));
  const star = { x: map[y]?.indexOf('*'), y };
  if (y >= 0 && !game.food.some((food) => food.x === star.x && food.y === y))
    return {
      code: isReachable(star) ? 'foodComesLater' : 'sealedFood',
      cell: star,
    };
  const locked = game.food.find((food) => !isReachable(food));
  if (locked) return { code: 'lockedFood', cell: { x: locked.x, y: locked.y } };
  if (shutOff.length > 0) return { code: 'lockedAway', cell: shutOff[0] };
  const [{ head, heading, length }] = game.snakes;
  if (!game.isSafe(heading)) return { code: 'crashAhead', cell: head };
  return Math.max(goal, escapeAfter) > game.openCells - length
    ? { code: 'goalTooHigh' }
    : undefined;
}

/** With no `game`, the level cannot be played. With both, the problem is only a warning. */
export function checkLevel(level: Level): { game?: GameView; problem: Problem | undefined } {
  try {
    const game = createGame(optionsOf(level));
    if (game.status !== 'playing')
      return { problem: { code: 'walledIn', cell: game.snakes[0].head } };
    return { game, problem: problemIn(game, level) };
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    return { problem: error };
  }
}

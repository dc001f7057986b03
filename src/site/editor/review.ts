import { type Cell, createGame, type GameView } from '../../engine/index.js';
import { type Level, optionsOf } from '../../formats/level.js';

export interface Problem {
  readonly kind:
    | 'lonePortal'
    | 'crowdedPortal'
    | 'touchingPortals'
    | 'noRoom'
    | 'sealedFood'
    | 'crashAhead'
    | 'goalTooHigh'
    | 'other';
  readonly cell?: Cell | undefined;
  /** The engine's own words. */
  readonly detail?: string;
}

/** The engine is the judge. Its messages are sorted here, so that the page can say them in any language. */
const kinds: [RegExp, Problem['kind']][] = [
  [/not once/, 'lonePortal'],
  [/not more/, 'crowdedPortal'],
  [/beside another/, 'touchingPortals'],
  [/^startLength/, 'noRoom'],
];

function problemIn(game: GameView, { map, goal = 0 }: Level): Problem | undefined {
  const y = map.findIndex((row) => row.includes('*'));
  const star = { x: map[y]?.indexOf('*'), y };
  if (y >= 0 && game.at(star) !== 'food') return { kind: 'sealedFood', cell: star };
  const [{ head, heading, length }] = game.snakes;
  if (!game.isSafe(heading)) return { kind: 'crashAhead', cell: head };
  return goal > game.openCells - length ? { kind: 'goalTooHigh' } : undefined;
}

/** With no `game`, the level cannot be played. With both, the problem is only a warning. */
export function review(level: Level): { game?: GameView; problem: Problem | undefined } {
  try {
    const game = createGame(optionsOf(level));
    return { game, problem: problemIn(game, level) };
  } catch (error) {
    const detail = (error as Error).message;
    const [, row, column] = /row (\d+), column (\d+)/.exec(detail) ?? [];
    const kind = kinds.find(([words]) => words.test(detail))?.[1] ?? 'other';
    return { problem: { kind, detail, cell: row ? { x: +column - 1, y: +row - 1 } : undefined } };
  }
}

import { type Cell, createGame, type GameView, OptionError } from '../../engine/index.js';
import { type Level, optionsOf } from '../../formats/level.js';

/** The engine's faults that drawing can cause. */
const drawingFaults = ['lonePortal', 'crowdedPortal', 'touchingPortals', 'noRoom'] as const;

export interface Problem {
  readonly kind:
    | (typeof drawingFaults)[number]
    | 'sealedFood'
    | 'crashAhead'
    | 'goalTooHigh'
    | 'other';
  readonly cell?: Cell | undefined;
  /** The engine's own words. */
  readonly detail?: string;
}

function problemIn(game: GameView, { map, goal = 0 }: Level): Problem | undefined {
  const y = map.findIndex((row) => row.includes('*'));
  const star = { x: map[y]?.indexOf('*'), y };
  if (y >= 0 && game.at(star) !== 'food') return { kind: 'sealedFood', cell: star };
  const [{ head, heading, length }] = game.snakes;
  if (!game.isSafe(heading)) return { kind: 'crashAhead', cell: head };
  return goal > game.openCells - length ? { kind: 'goalTooHigh' } : undefined;
}

/** With no `game`, the level cannot be played. With both, the problem is only a warning. */
export function checkLevel(level: Level): { game?: GameView; problem: Problem | undefined } {
  try {
    const game = createGame(optionsOf(level));
    return { game, problem: problemIn(game, level) };
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    const kind = drawingFaults.find((code) => code === error.code) ?? 'other';
    return { problem: { kind, detail: error.message, cell: error.cell } };
  }
}

import type { DrawnGame } from '../../canvas/index.js';
import {
  builtInModes,
  builtInPieces,
  type Cell,
  createGame,
  type Direction,
  presets,
} from '../../engine/index.js';
import type { Level } from '../../formats/level.js';
import { checkLevel } from './check-level.js';

const modesWithPieces = Object.values(builtInModes).flatMap(({ name, definition }) =>
  definition.pieces ? name : [],
);

const views = new WeakMap<Level, DrawnGame>();

function cellsWith({ map }: Level, sign: string): Cell[] {
  return map.flatMap((row, y) => [...row].flatMap((one, x) => (one === sign ? { x, y } : [])));
}

/** Where the snakes cannot lie, their heads alone are shown. */
function headsOf(level: Level): DrawnGame['snakes'] {
  const map = level.map.map((row) => row.replace(/[^<>^v]/g, '.'));
  return /[<>^v]/.test(map.join('')) ? createGame({ map, startLength: 1 }).snakes : [];
}

/** The pieces of a level that cannot be played yet. */
function piecesOf(level: Level): Pick<DrawnGame, 'food' | 'items' | 'activeModes'> {
  const items = builtInPieces.flatMap(({ sign, kind, direction }) =>
    cellsWith(level, sign).map((cell) => ({ ...cell, kind, direction })),
  );
  const food = cellsWith(level, '*').map((cell) => ({ ...cell, kind: 'apple' }));
  return { food, items, activeModes: modesWithPieces };
}

/**
 * A level as it is drawn, for the renderer. The level need not be playable.
 * Unless a mode changes the board, it shows no food but its own.
 */
export function viewOfDrawing(level: Level): DrawnGame {
  const known = views.get(level);
  if (known) return known;
  const { map, edges = presets[level.preset ?? 'standard'].edges ?? 'solid' } = level;
  const { game } = checkLevel(level);
  const view: DrawnGame = {
    width: map[0].length,
    height: map.length,
    edges,
    openCells: game?.openCells ?? 0,
    status: 'playing',
    winner: undefined,
    moves: 0,
    tickMs: 0,
    snakes: game?.snakes ?? headsOf(level),
    conditions: [],
    ...(game?.botAdvice.some(({ changes }) => changes !== 'nothing')
      ? { food: game.food, items: game.items, activeModes: game.activeModes }
      : piecesOf(level)),
    portals: [...'123456789']
      .map((digit) => cellsWith(level, digit))
      // A portal that has no partner yet is drawn all the same.
      .flatMap(([one, other = one]) => (one ? [[one, other] as const] : [])),
    at: (cell: Cell) => game?.at(cell) ?? (map[cell.y]?.[cell.x] === '#' ? 'wall' : 'free'),
    next: (cell: Cell, direction: Direction) => game?.next(cell, direction),
    isSafe: () => true,
  };
  views.set(level, view);
  return view;
}

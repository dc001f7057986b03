import type { DrawnGame } from '../../canvas/index.js';
import { type Cell, createGame, type Direction, pieceSigns, presets } from '../../engine/index.js';
import type { Level } from '../../formats/level.js';
import { checkLevel } from './check-level.js';

const views = new WeakMap<Level, DrawnGame>();

function cellsWith({ map }: Level, sign: string): Cell[] {
  return map.flatMap((row, y) => [...row].flatMap((one, x) => (one === sign ? { x, y } : [])));
}

/** Where the snakes cannot lie, their heads alone are shown. */
function headsOf(level: Level): DrawnGame['snakes'] {
  const map = level.map.map((row) => row.replace(/[^<>^v]/g, '.'));
  return /[<>^v]/.test(map.join('')) ? createGame({ map, startLength: 1 }).snakes : [];
}

/** The pieces of a level that cannot be played yet. A crate is a food. */
function piecesOf(level: Level): Pick<DrawnGame, 'food' | 'items' | 'activeModes'> {
  const pieces = Object.entries(pieceSigns).flatMap(([sign, piece]) =>
    cellsWith(level, sign).map((cell) => ({ ...cell, ...piece })),
  );
  const crates = pieces
    .filter(({ kind }) => kind === 'crate')
    .map((crate) => ({ ...crate, crateHome: crate }));
  const apples = cellsWith(level, '*').map((cell) => ({ ...cell, kind: 'apple' }));
  return {
    food: [...apples, ...crates],
    items: pieces,
    activeModes: ['locks', 'crates', 'mines', 'arrows', 'escapeAfter'],
  };
}

/**
 * A level as it is drawn, for the renderer. The level need not be playable.
 * Without modes it shows no food but its own, and it is never dark.
 */
export function viewOfDrawing(level: Level): DrawnGame {
  const known = views.get(level);
  if (known) return known;
  const { map, edges = presets[level.preset ?? 'standard'].edges ?? 'solid' } = level;
  const { game } = checkLevel(level);
  const activeModes =
    game?.activeModes.filter((name) => name !== 'darkness' && name !== 'goal') ?? [];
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
    ...(game && activeModes.length > 0
      ? { food: game.food, items: game.items, activeModes }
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

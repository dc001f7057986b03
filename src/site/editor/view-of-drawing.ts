import { type Cell, createGame, type GameView, presets } from '../../engine/index.js';
import type { Level } from '../../formats/level.js';
import { checkLevel } from './check-level.js';

const views = new WeakMap<Level, GameView>();

function cellsWith({ map }: Level, sign: string): Cell[] {
  return map.flatMap((row, y) => [...row].flatMap((one, x) => (one === sign ? { x, y } : [])));
}

/** Where the snakes cannot lie, their heads alone are shown. */
function headsOf(level: Level): GameView['snakes'] {
  const map = level.map.map((row) => row.replace(/[^<>^v]/g, '.'));
  return /[<>^v]/.test(map.join('')) ? createGame({ map, startLength: 1 }).snakes : [];
}

/**
 * A level as it is drawn, for the renderer: all that a still picture reads of a game. The level need
 * not be playable, and shows no food but its own.
 */
export function viewOfDrawing(level: Level): GameView {
  const known = views.get(level);
  if (known) return known;
  const { map, edges = presets[level.preset ?? 'standard'].edges } = level;
  const { game } = checkLevel(level);
  const parts = {
    width: map[0].length,
    height: map.length,
    edges,
    status: 'playing',
    moves: 0,
    snakes: game?.snakes ?? headsOf(level),
    food: cellsWith(level, '*'),
    items: game?.items ?? [],
    portals: [...'123456789']
      .map((digit) => cellsWith(level, digit))
      .filter(({ length }) => length > 0),
    at: (cell: Cell) => game?.at(cell) ?? (map[cell.y]?.[cell.x] === '#' ? 'wall' : 'free'),
    isSafe: () => true,
  };
  const view = parts as unknown as GameView;
  views.set(level, view);
  return view;
}

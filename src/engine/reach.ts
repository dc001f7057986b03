// Where the snakes can get to, once all that can be opened has been.
import { EDGE, PORTAL, SEALED, WALL } from './board.js';
import type { Cell } from './geometry.js';
import { isForbidden } from './stages.js';
import type { GameState } from './state.js';
import type { GameView } from './types.js';

export interface Reach {
  isReachable(cell: Cell): boolean;
  /** Open cells, on which food may appear, that no snake can ever get to. */
  readonly shutOff: readonly Cell[];
}

/**
 * A flood fill from the heads, on a copy of the game. Each item that it comes to is taken away, which
 * lets its mode open what it opens. It is repeated until that opens no more. Snakes are not in the way.
 * If it `heedsDangers`, it takes no step that a mode would end with a crash just now.
 */
export function reachOf(view: GameView, { heedsDangers = false } = {}): Reach {
  const game = view.fork(0) as object as GameState;
  const { grid, contents, placed } = game;
  const passing = game.modeSet.modes.flatMap(({ definition: { pieces = [] } }) =>
    pieces.flatMap(({ kind, givesWay }) => (givesWay ? kind : [])),
  );
  const isInTheWay = (cell: number): boolean => {
    const item = placed.at(cell);
    if (item?.until !== undefined || passing.includes(item?.kind ?? '')) return false;
    return [WALL, EDGE, PORTAL, SEALED].includes(game.obstacleAt(cell));
  };

  game.mayChange = true;
  const reached = new Set(game.snakes.filter(({ alive }) => alive).map(({ headCell }) => headCell));
  for (const snake of game.snakes) {
    for (let index = 0; index < snake.length && snake.alive; index++) game.vacate(snake, index);
  }
  for (let hasOpened = true; hasOpened; ) {
    for (const cell of reached) {
      for (let direction = 0; direction < 4; direction++) {
        const next = grid.neighbour(cell, direction);
        if (reached.has(next) || isInTheWay(next)) continue;
        if (!heedsDangers || !isForbidden(game, cell, direction)) reached.add(next);
      }
    }
    const items = placed.list.filter((item) => reached.has(grid.indexOf(item)));
    for (const item of items) game.removeItem(grid.indexOf(item));
    hasOpened = items.length > 0;
  }
  return {
    isReachable: (cell) => reached.has(grid.indexOf(cell)),
    shutOff: [...contents.keys()]
      .filter((cell) => !reached.has(cell) && !isInTheWay(cell))
      .map((cell) => grid.cellAt(cell)),
  };
}

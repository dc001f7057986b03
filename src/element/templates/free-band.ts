// Where a card can lie on the board and hide nothing that matters.
import { type GameView, hasObstacles, type Rules } from '../../engine/index.js';
import { isCrowd } from '../../render/index.js';

/** The shares of the board's height above and below it. */
export interface Band {
  readonly above: number;
  readonly below: number;
}

/** The widest band of rows with no head in it, nor a lone snake's food, items or portals. */
export function freeBand(game: GameView): Band {
  const { snakes, food, items, portals, height, status } = game;
  // No row of a crowd is free.
  if (isCrowd(game))
    return status === 'playing' ? { above: 0.7, below: 0.02 } : { above: 0, below: 0 };
  const things = [...food.slice(0, 8), ...items.slice(0, 8), ...portals.flat()];
  const targets = status === 'playing' && snakes.length === 1 ? things : [];
  const taken = [...snakes.map(({ head }) => head), ...targets].map(({ y }) => y);
  const rows = [-1, ...taken, height].sort((a, b) => a - b);
  const gaps = rows.slice(1).map((y, index) => y - rows[index]);
  const widest = gaps.indexOf(Math.max(...gaps));
  return { above: (rows[widest] + 1) / height, below: 1 - rows[widest + 1] / height };
}

/** Whether a new game has only a level snake and one food, which leave a band of empty rows for the start card. */
export function isPlain(game: GameView, { map }: Rules): boolean {
  const { snakes, food, activeModes, width, height } = game;
  if (snakes.length > 1 || food.length > 1 || activeModes.length > 0) return false;
  const isLevel = snakes[0].cells().every(({ y }) => y === snakes[0].head.y);
  return isLevel && height >= Math.max(10, 0.6 * width) && !hasObstacles(map);
}

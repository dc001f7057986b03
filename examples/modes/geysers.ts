// A geyser is as hard as a wall. Now and then it bubbles, and then scalds the cells round it.
import { type Cell, defineMode, type Item } from 'snake-arcade';

/** In moves: from one eruption to the next, how long one lasts, and how long it bubbles before that. */
const PERIOD = 30;
const ERUPTION = 4;
const WARNING = 8;

const geysersIn = (items: readonly Item[]): Item[] => items.filter(({ kind }) => kind === 'geyser');

/** The moves until it erupts, or 0 while it does. Each has its own beat, and none erupts at the start. */
function movesToEruption({ x, y }: Cell, move: number): number {
  const phase = (move + ((x + 2 * y) % 12)) % PERIOD;
  return Math.max(0, PERIOD - ERUPTION - phase);
}

const cellsRound = ({ x, y }: Cell): Cell[] =>
  [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ x: x + across, y: y + down })));

export default defineMode({
  name: 'geysers',
  version: 1,
  pieces: [{ sign: 'G', kind: 'geyser', isSolid: true }],
  causes: ['geyser', 'scalded'],

  start(game) {
    if (geysersIn(game.items).length > 0) return;
    for (let count = 0; count < 3; count++) game.placeItem({ kind: 'geyser', isSolid: true });
  },

  // It goes by the snake's `moveNumber`, since `isSafe` asks about a move that has not been made.
  judge(game, snake, to) {
    const isScalding = (geyser: Item): boolean =>
      Math.max(Math.abs(geyser.x - to.x), Math.abs(geyser.y - to.y)) <= 1 &&
      movesToEruption(geyser, snake.moveNumber) === 0;
    // A snake that another mode holds still has no way out, so it is spared.
    return snake.isMoving && geysersIn(game.items).some(isScalding) ? 'scalded' : undefined;
  },

  afterMove(game) {
    for (const geyser of geysersIn(game.items)) {
      if (movesToEruption(geyser, game.moves) === 1) game.report('eruption', geyser);
    }
  },

  /** The danger shows before it bites. */
  items: (game) =>
    geysersIn(game.items).flatMap((geyser) => {
      const moves = movesToEruption(geyser, game.moves + 1);
      const kind = moves === 0 ? 'steam' : 'bubbles';
      const cells = moves <= WARNING ? cellsRound(geyser) : [];
      return cells
        .filter((cell) => !game.isBarrier(cell))
        .map((cell) => ({ ...cell, kind, left: moves / WARNING }));
    }),
});

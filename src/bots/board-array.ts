import { checkInteger, type GameView, throwInvalid } from '../engine/index.js';

/** The numbers in a `boardArray`. `body` and `head` are the player's own. */
export const cellCodes = Object.freeze({
  free: 0,
  food: 1,
  wall: 2,
  portal: 3,
  body: 4,
  head: 5,
  rivalBody: 6,
  rivalHead: 7,
});

/**
 * The board as one player sees it, row by row: the cell `x, y` is at `y * width + x`.
 * A learning loop passes the last array as `into`, to make no new one.
 */
export function boardArray(
  game: GameView,
  player = 0,
  into: Uint8Array = new Uint8Array(game.width * game.height),
): Uint8Array {
  const { width, height, snakes } = game;
  checkInteger('player', player, 0, snakes.length - 1);
  if (into.length !== width * height)
    throwInvalid({ code: 'wrongType', option: 'into' }, `${width * height} long`, into.length);

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const content = game.at({ x, y });
      // Any snake counts as a rival's until the player's own is written over it.
      into[y * width + x] =
        content === 'snake' || content === 'edge' ? cellCodes.rivalBody : cellCodes[content];
    }
  }
  snakes.forEach((snake, index) => {
    if (!snake.alive) return;
    const isOwn = index === player;
    for (let part = 1; isOwn && part < snake.length; part++) {
      const { x, y, isGap } = snake.segment(part);
      if (!isGap) into[y * width + x] = cellCodes.body;
    }
    into[snake.head.y * width + snake.head.x] = isOwn ? cellCodes.head : cellCodes.rivalHead;
  });
  return into;
}

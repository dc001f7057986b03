const keys = { U: 'up', D: 'down', L: 'left', R: 'right' };

/** One sign a move: a turn (U, D, L, R) or `.` for none. */
export function playKeys(game, signs) {
  for (const sign of signs) {
    if (keys[sign]) game.turn(keys[sign]);
    game.step();
  }
  return game;
}

/** A cycle through all cells of a free board of even height: rows back and forth, then up column 0. */
export function alongCycle({ x, y }, width, height) {
  if (x === 0) return y === 0 ? 'right' : 'up';
  if (y % 2 === 0) return x === width - 1 ? 'down' : 'right';
  return x === 1 && y < height - 1 ? 'down' : 'left';
}

import type { GameView } from '../engine/index.js';

/** A rectangle of cells. */
export interface Yard {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The open cells, if they are one free rectangle with even sides around this snake. */
export function evenYardOf(game: GameView, player: number): Yard | undefined {
  const { head } = game.snakes[player];
  const isOpen = (x: number, y: number): boolean => !/wall|edge|portal/.test(game.at({ x, y }));
  const reach = (dx: number, dy: number): number => {
    let steps = 0;
    while (isOpen(head.x + dx * (steps + 1), head.y + dy * (steps + 1))) steps++;
    return steps;
  };
  const [left, top] = [head.x - reach(-1, 0), head.y - reach(0, -1)];
  const [width, height] = [head.x + reach(1, 0) + 1 - left, head.y + reach(0, 1) + 1 - top];
  if (width % 2 || height % 2 || width * height !== game.openCells) return undefined;
  // A board that is open all over needs no closer look, which would be slow on a huge one.
  for (let cell = 0; cell < game.openCells && game.openCells < game.width * game.height; cell++) {
    if (!isOpen(left + (cell % width), top + Math.floor(cell / width))) return undefined;
  }
  return { left, top, width, height };
}

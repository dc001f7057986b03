// What a player who cannot see the board needs to know of it.
import {
  type Cell,
  type Direction,
  directions,
  type GameView,
  type Item,
  opposite,
} from '../engine/index.js';

export interface Way {
  readonly direction: Direction;
  /** How many steps are safe that way. Only the first is sure, since the board may change. */
  readonly clear: number;
  /** The cell where they end, or `undefined` past an edge. */
  readonly end: Cell | undefined;
}

/** A block of wall, by its first and last cell. */
export type Block = readonly [Cell, Cell];

/** Walls further from the head than this are left out of a description. */
const WALL_REACH = 20;

/** From the head to a cell, across a wrapping edge where that is shorter. */
export function offsetTo({ width, height, edges }: GameView, head: Cell, { x, y }: Cell): Cell {
  const shortest = (steps: number, side: number): number =>
    edges === 'wrap' && Math.abs(steps) > side / 2 ? steps - Math.sign(steps) * side : steps;
  return { x: shortest(x - head.x, width), y: shortest(y - head.y, height) };
}

export function nearestFirst<T extends Cell>(game: GameView, head: Cell, cells: readonly T[]): T[] {
  const stepsTo = (cell: Cell): number => {
    const { x, y } = offsetTo(game, head, cell);
    return Math.abs(x) + Math.abs(y);
  };
  return [...cells].sort((a, b) => stepsTo(a) - stepsTo(b));
}

/** What to go for next: an open exit, else a food, else what opens the way to one. The modes tell bots the same. */
export function targetOf(game: GameView, player: number): Cell | Item | undefined {
  const advised = (what: 'targets' | 'detours'): Cell[] =>
    game.botAdvice.flatMap((advice) => advice[what]?.(game) ?? []);
  const choices = [
    advised('targets'),
    game.food.filter(({ isSolid }) => !isSolid),
    advised('detours'),
  ];
  return nearestFirst(
    game,
    game.snakes[player].head,
    choices.find(({ length }) => length > 0) ?? [],
  )[0];
}

/** Ahead, and then to the two sides. */
export function waysOf(game: GameView, player: number): Way[] {
  const { head, heading } = game.snakes[player];
  const sides = directions.filter((way) => way !== heading && way !== opposite(heading));
  const longest = Math.max(game.width, game.height);
  return [heading, ...sides].map((direction) => {
    let end = game.next(head, direction);
    let clear = 0;
    let isOpen = game.isSafe(direction, player);
    while (end && isOpen && clear < longest) {
      clear++;
      end = game.next(end, direction);
      isOpen = end !== undefined && ['free', 'food'].includes(game.at(end));
    }
    return { direction, clear, end };
  });
}

/** The walls near a head as rectangles: each run of a row joins an equal one above it. */
export function wallsNear(game: GameView, head: Cell): Block[] {
  const solids = new Set([...game.items, ...game.food].map(({ x, y }) => `${x},${y}`));
  const isWall = (x: number, y: number): boolean =>
    Math.abs(x - head.x) <= WALL_REACH && game.at({ x, y }) === 'wall' && !solids.has(`${x},${y}`);
  const blocks: [Cell, Cell][] = [];
  for (let y = head.y - WALL_REACH; y <= head.y + WALL_REACH; y++) {
    for (let x = head.x - WALL_REACH; x <= head.x + WALL_REACH; x++) {
      if (!isWall(x, y)) continue;
      const first = { x, y };
      while (isWall(x + 1, y)) x++;
      const above = blocks.find(([from, to]) => from.x === first.x && to.x === x && to.y === y - 1);
      if (above) above[1] = { x, y };
      else blocks.push([first, { x, y }]);
    }
  }
  return blocks;
}

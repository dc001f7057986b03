// What a player who cannot see the board needs to know of it.
import { cellsAdvised, warningsOf } from '../bots/advice.js';
import {
  type Cell,
  type Content,
  type Direction,
  directions,
  type GameView,
  type Item,
  offsets,
  opposite,
  type Threat,
} from '../engine/index.js';

export interface Way {
  readonly direction: Direction;
  /** How many steps are safe that way. Only the first is sure, since the board may change. */
  readonly clear: number;
  /** The cell where they end, or `undefined` past an edge. */
  readonly end: Cell | undefined;
  /** The first item that can be stepped on that way, and how far off it is. */
  readonly passes: { readonly item: Item; readonly steps: number } | undefined;
  /** How far off the first of those cells is that turns deadly just as the head gets there. */
  readonly threatAt: number | undefined;
}

/** A straight part of a way. */
export interface Leg {
  readonly direction: Direction;
  steps: number;
}

export interface Target {
  readonly cell: Cell;
  /** The way there, if it is not the straight one. */
  readonly detour: readonly Leg[];
}

/** A block of wall, by its first and last cell. */
export type Block = readonly [Cell, Cell];

/** Walls further from the head than this are left out of a description. */
const WALL_REACH = 20;
/** A search for a way gives up after so many cells, so that a huge board stays quick. */
const MAX_SEARCHED = 4000;

export const itemAt = <T extends Cell>(items: readonly T[], { x, y }: Cell): T | undefined =>
  items.find((item) => item.x === x && item.y === y);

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

/** The shortest way from a head to any of these cells, as its steps. */
function pathTo(
  game: GameView,
  player: number,
  cells: readonly Cell[],
  blocks: readonly Content[],
): { cell: Cell; steps: Direction[] } | undefined {
  const { head, heading } = game.snakes[player];
  const keyOf = ({ x, y }: Cell): number => y * game.width + x;
  const wanted = new Set(cells.map(keyOf));
  const cameBy = new Map<number, [Cell, Direction]>();
  const queue = wanted.size > 0 ? [head] : [];
  for (const from of queue) {
    // The way that the snake came by goes first, which keeps the turns few.
    const last = cameBy.get(keyOf(from))?.[1] ?? heading;
    for (const direction of new Set([last, ...directions])) {
      const cell = game.next(from, direction);
      if (!cell || direction === opposite(last) || blocks.includes(game.at(cell))) continue;
      if (cameBy.has(keyOf(cell)) || keyOf(cell) === keyOf(head)) continue;
      cameBy.set(keyOf(cell), [from, direction]);
      if (queue.length < MAX_SEARCHED) queue.push(cell);
      if (!wanted.has(keyOf(cell))) continue;
      const steps: Direction[] = [];
      for (let step = cameBy.get(keyOf(cell)); step; step = cameBy.get(keyOf(step[0])))
        steps.unshift(step[1]);
      return { cell, steps };
    }
  }
  return undefined;
}

/** What to go for next, of what can be reached: an open exit or else a food, or what opens the way there. */
export function targetOf(game: GameView, player: number): Target | undefined {
  const { head } = game.snakes[player];
  const exits = cellsAdvised(game, 'targets');
  const foods = game.food.filter(({ isSolid }) => !isSolid);
  const choices =
    exits.length > 0
      ? [exits, cellsAdvised(game, 'detours'), foods]
      : [foods, cellsAdvised(game, 'detours')];
  for (const cells of choices) {
    const path = pathTo(game, player, cells, ['wall', 'snake']);
    if (path) {
      const isStraight = leadsStraight(path.steps, offsetTo(game, head, path.cell));
      return { cell: path.cell, detour: isStraight ? [] : legsOf(path.steps) };
    }
    // A snake that is in the way will move on, but until then there is no way to tell.
    const later = pathTo(game, player, cells, ['wall']);
    if (later) return { cell: later.cell, detour: [] };
  }
  const [cell] = nearestFirst(game, head, choices.flat());
  return cell && { cell, detour: [] };
}

/** The cells where a mode is about to strike, soonest first. */
const threatsIn = (game: GameView): Threat[] =>
  [...game.botAdvice.flatMap(({ dangers }) => dangers?.(game) ?? []), ...warningsOf(game)].sort(
    (a, b) => a.inMoves - b.inMoves,
  );

/** If a mode is about to strike where the head is: when, and the shortest way to a cell where it will not. */
export function threatTo(
  game: GameView,
  player: number,
): { inMoves: number; wayOut: Leg[] } | undefined {
  const threats = threatsIn(game);
  const { inMoves } = itemAt(threats, game.snakes[player].head) ?? {};
  if (inMoves === undefined) return undefined;
  const around = threats.flatMap((cell) => directions.flatMap((way) => game.next(cell, way) ?? []));
  const outside = around.filter((cell) => !itemAt(threats, cell));
  return { inMoves, wayOut: legsOf(pathTo(game, player, outside, ['wall', 'snake'])?.steps ?? []) };
}

/** Whether the steps are just those that the offset names, in any order. */
function leadsStraight(steps: readonly Direction[], { x, y }: Cell): boolean {
  const isTowards = (step: Direction): boolean => offsets[step].x * x + offsets[step].y * y > 0;
  return steps.length === Math.abs(x) + Math.abs(y) && steps.every(isTowards);
}

function legsOf(steps: readonly Direction[]): Leg[] {
  const legs: Leg[] = [];
  for (const direction of steps) {
    const last = legs.at(-1);
    if (last?.direction === direction) last.steps++;
    else legs.push({ direction, steps: 1 });
  }
  return legs;
}

/** Ahead, and then to the two sides. */
export function waysOf(game: GameView, player: number): Way[] {
  const { head, heading } = game.snakes[player];
  const sides = directions.filter((way) => way !== heading && way !== opposite(heading));
  const longest = Math.max(game.width, game.height);
  const threats = threatsIn(game);
  return [heading, ...sides].map((direction) => {
    let end = game.next(head, direction);
    let clear = 0;
    let passes: Way['passes'];
    let threatAt: Way['threatAt'];
    let isOpen = game.isSafe(direction, player);
    while (end && isOpen && clear < longest) {
      clear++;
      const item = passes ? undefined : itemAt(game.items, end);
      if (item) passes = { item, steps: clear };
      if (itemAt(threats, end)?.inMoves === clear) threatAt ??= clear;
      end = game.next(end, direction);
      isOpen = end !== undefined && ['free', 'food'].includes(game.at(end));
    }
    return { direction, clear, end, passes, threatAt };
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

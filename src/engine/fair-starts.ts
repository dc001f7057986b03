// Where snakes start when neither the map nor the options say. Each player sees the same board, turned.
import { throwInvalid } from './errors.js';
import type { Direction, Pose } from './geometry.js';

/** Headings in the order of players: a pinwheel, or else side by side in rows or in columns. */
const layouts: Direction[][] = [
  ['right', 'left', 'down', 'up'],
  ['right', 'left'],
  ['down', 'up'],
];

/** The map's signs, cell by cell. The cells of a snake that has been placed are marked as wall. */
type Signs = string[][];

/** More snakes than this are a crowd. */
export const MAX_FEW_PLAYERS = 8;

export function fairStarts(map: readonly string[], startLength: number, players: number): Pose[] {
  const spread = players > MAX_FEW_PLAYERS && spreadOut(map, startLength, players);
  if (spread) return spread;
  // Snakes get two free cells ahead if there is room for that.
  for (const cellsAhead of [2, 1, 0]) {
    for (const layout of layouts) {
      const grid = map.map((row) => [...row]);
      const starts: Pose[] = [];
      while (starts.length < players) {
        const heading = layout[starts.length % layout.length];
        const start = placeSnake(grid, heading, startLength, cellsAhead, players);
        if (!start) break;
        starts.push(start);
      }
      if (starts.length === players) return starts;
    }
  }
  const expected = `short enough to fit, with players ${players}`;
  return throwInvalid({ code: 'noRoom', option: 'startLength' }, expected, startLength);
}

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/**
 * A Fibonacci lattice, which covers the board evenly. Each snake has a row of its own and faces its
 * farther end, and the first has the middle one. `undefined` if there are too few rows, or a wall is in the way.
 */
function spreadOut(map: readonly string[], length: number, players: number): Pose[] | undefined {
  const width = map[0].length;
  const room = '.'.repeat(length + 2);
  const starts = Array.from({ length: players }, (_, player): Pose => {
    const lane = (player + (players >> 1)) % players;
    const across = (0.3 + (lane - (players >> 1)) * GOLDEN_RATIO + players) % 1;
    const x = length + Math.floor(across * (width - 2 * length));
    const y = Math.floor(((lane + 0.5) * map.length) / players);
    return { x, y, heading: x < width / 2 ? 'right' : 'left' };
  });
  const hasRoom = ({ x, y, heading }: Pose): boolean =>
    map[y].startsWith(room, heading === 'right' ? x - length + 1 : x - 2);
  const fits = players <= map.length && width >= 2 * room.length && starts.every(hasRoom);
  return fits ? starts : undefined;
}

/** Tries one lane after another, from the middle for a lone snake and from a quarter for several. */
function placeSnake(
  grid: Signs,
  heading: Direction,
  length: number,
  cellsAhead: number,
  players: number,
): Pose | undefined {
  const lanes = heading === 'up' || heading === 'down' ? grid[0].length : grid.length;
  const firstLane = Math.floor(lanes / (players > 1 ? 4 : 2));
  const room = '.'.repeat(length + cellsAhead);
  for (let tried = 0; tried < lanes; tried++) {
    const lane = laneOf(grid, heading, (firstLane + tried) % lanes);
    const signs = lane.map(({ x, y }) => grid[y][x]).join('');
    // With no room ahead, snakes are packed from the edge so that no cell is wasted.
    const idealHead = cellsAhead > 0 ? Math.floor(lane.length / 4) : 0;
    const tail = Math.max(signs.indexOf(room), signs.lastIndexOf(room, idealHead - length + 1));
    if (tail < 0) continue;
    for (const { x, y } of lane.slice(tail, tail + room.length)) grid[y][x] = '#';
    return lane[tail + length - 1];
  }
  return undefined;
}

/** A row or column, in the order that a snake with this heading passes it. Lane 0 is on its left. */
function laneOf(grid: Signs, heading: Direction, lane: number): Pose[] {
  const width = grid[0].length;
  const height = grid.length;
  switch (heading) {
    case 'right':
      return Array.from({ length: width }, (_, x) => ({ x, y: lane, heading }));
    case 'down':
      return Array.from({ length: height }, (_, y) => ({ x: width - 1 - lane, y, heading }));
    case 'left':
      return Array.from({ length: width }, (_, x) => ({
        x,
        y: height - 1 - lane,
        heading,
      })).reverse();
    case 'up':
      return Array.from({ length: height }, (_, y) => ({ x: lane, y, heading })).reverse();
  }
}

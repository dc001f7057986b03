import { OptionError } from './checks.js';
import { type Cell, directions, type Pose } from './geometry.js';
import type { Rules } from './options.js';

type Ground = Pick<Rules, 'map' | 'startLength'>;

/**
 * Starts in a pinwheel: each player sees the same board, turned. Where that does not fit, the
 * snakes lie side by side in rows or in columns, and at last with no free cell ahead.
 */
export function fairStarts(ground: Ground, players: number): Pose[] {
  const pinwheel = [0, 2, 1, 3];
  for (const clearAhead of [2, 1, 0]) {
    for (const turns of [pinwheel, [0, 2], [1, 3]]) {
      const starts = placeAll(ground, players, turns, clearAhead);
      if (starts) return starts;
    }
  }
  const asked = `startLength ${ground.startLength} with players ${players}`;
  throw new OptionError(`${asked} does not fit: each snake needs that many free cells in a line`);
}

function placeAll(
  { map, startLength }: Ground,
  players: number,
  turns: number[],
  clearAhead: number,
): Pose[] | undefined {
  const [width, height] = [map[0].length, map.length];
  const taken = new Uint8Array(width * height);
  const span = startLength + clearAhead;

  /** Looks for a free run of cells on the board as seen after `quarters` quarter turns. */
  const place = (quarters: number): Pose | undefined => {
    const [laneLength, lanes] = quarters % 2 ? [height, width] : [width, height];
    const cellAt = (along: number, lane: number): Cell => {
      const [x, y] = quarters % 2 ? [width - 1 - lane, along] : [along, lane];
      return quarters < 2 ? { x, y } : { x: width - 1 - x, y: height - 1 - y };
    };
    const idealLane = lanes >> (players > 1 ? 2 : 1);
    // Without room ahead, snakes are packed from the edge so that no cell is wasted.
    const idealTail = clearAhead && Math.max(0, (laneLength >> 2) - startLength + 1);
    for (let tries = 0; tries < lanes; tries++) {
      const lane = (idealLane + tries) % lanes;
      let tail = -1;
      for (let along = 0, run = 0; along < laneLength && tail < idealTail; along++) {
        const { x, y } = cellAt(along, lane);
        run = map[y][x] === '.' && !taken[y * width + x] ? run + 1 : 0;
        if (run >= span) tail = along - span + 1;
      }
      if (tail < 0) continue;
      for (let along = tail; along < tail + span; along++) {
        const { x, y } = cellAt(along, lane);
        taken[y * width + x] = 1;
      }
      return { ...cellAt(tail + startLength - 1, lane), heading: directions[quarters] };
    }
    return undefined;
  };

  const starts: Pose[] = [];
  while (starts.length < players) {
    const start = place(turns[starts.length % turns.length]);
    if (!start) return undefined;
    starts.push(start);
  }
  return starts;
}

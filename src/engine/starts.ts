import { refuse } from './checks.js';
import { directions, type Pose } from './geometry.js';

/** Headings in the order of players: a pinwheel, or else side by side in rows or in columns. */
const layouts = [
  [0, 2, 1, 3],
  [0, 2],
  [1, 3],
];

/** Each player sees the same board, turned. Snakes get two free cells ahead if there is room for that. */
export function fairStarts(map: readonly string[], startLength: number, players: number): Pose[] {
  const width = map[0].length;
  const height = map.length;

  /** A place on the board as it is seen after so many quarter turns. */
  const poseAt = (quarters: number, along: number, lane: number): Pose => ({
    x: [along, width - 1 - lane, width - 1 - along, lane][quarters],
    y: [lane, along, height - 1 - lane, height - 1 - along][quarters],
    heading: directions[quarters],
  });

  for (const ahead of [2, 1, 0]) {
    for (const layout of layouts) {
      const rows = map.map((row) => [...row]);
      const starts: Pose[] = [];
      for (let player = 0; player < players; player++) {
        const quarters = layout[player % layout.length];
        const [laneLength, lanes] = quarters % 2 ? [height, width] : [width, height];
        // With no room ahead, snakes are packed from the edge so that no cell is wasted.
        const idealHead = ahead && laneLength >> 2;
        for (let tries = 0; tries < lanes && !starts[player]; tries++) {
          const lane = ((lanes >> (players > 1 ? 2 : 1)) + tries) % lanes;
          const line = Array.from({ length: laneLength }, (_, along) =>
            poseAt(quarters, along, lane),
          );
          const signs = line.map(({ x, y }) => rows[y][x]).join('');
          const run = '.'.repeat(startLength + ahead);
          const tail = Math.max(
            signs.indexOf(run),
            signs.lastIndexOf(run, idealHead - startLength + 1),
          );
          if (tail < 0) continue;
          for (const { x, y } of line.slice(tail, tail + run.length)) rows[y][x] = '#';
          starts[player] = line[tail + startLength - 1];
        }
        if (!starts[player]) break;
      }
      if (starts[players - 1]) return starts;
    }
  }
  return refuse('startLength', `short enough to fit, with players ${players}`, startLength);
}

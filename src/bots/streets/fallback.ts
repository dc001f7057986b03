// Paths after each step of which the body fits. They need no search, and there is always one.
import type { Errand } from './errand.js';
import { NONE } from './streets.js';
import type { Trace } from './trace.js';

/**
 * Up to `most` moves along a cycle through all cells, or up to the first food. The body counts as
 * standing still, so every step extends one and the same cycle, and each free cell has its turn.
 */
export function alongCycle(
  { streets, body, length, hasFood }: Errand,
  scratch: Trace,
  most: number,
): number[] {
  const since = body.time - length + 1;
  const path: number[] = [];
  scratch.become(body);
  while (path.length < most && !hasFood[scratch.head]) {
    const cornerWay = scratch.head * 2 + 1;
    const roundCorner = streets.exits[cornerWay] >> 1;
    const isOpen =
      roundCorner !== NONE &&
      scratch.visits[roundCorner] < since &&
      scratch.fits(streets, cornerWay, since);
    scratch.push(isOpen ? roundCorner : streets.exits[cornerWay ^ 1] >> 1);
    path.push(scratch.head);
  }
  return path;
}

/** As much of the start of a path as keeps the body fitting. */
export function safeStart(
  { streets, body, length }: Errand,
  scratch: Trace,
  path: number[],
): number[] {
  const safe: number[] = [];
  scratch.become(body);
  for (const cell of path) {
    const way = streets.wayBetween(scratch.head, cell);
    if (way === NONE || !scratch.fits(streets, way, scratch.time + 2 - length)) break;
    scratch.push(cell);
    safe.push(cell);
  }
  return safe;
}

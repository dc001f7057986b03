import type { Rules } from '../engine/index.js';

/** Whether there are walls or portals inside the outer ring. */
export const hasObstacles = ({ map }: Rules): boolean =>
  map.slice(1, -1).some((row) => /.[^.]./.test(row));

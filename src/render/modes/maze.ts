import { burst } from '../effects.js';
import { box } from '../shapes.js';
import type { ModeArt } from './art.js';

/** Its walls are the theme's own. */
export const maze: ModeArt = {
  moments: {
    crumble: burst({ radius: 1.2 }, (pen, { wall }) => box(pen, wall, -0.2, -0.2, 0.4, 0.4, 0.08)),
  },
};

import { burst } from '../effects.js';
import { polygon, star } from '../shapes.js';
import type { ModeArt } from './art.js';

/** The gaps themselves are part of any body's picture: see `body.ts`. */
export const gaps: ModeArt = {
  moments: {
    thread: burst({ radius: 1.3, ring: '#ffd23e' }, (pen) =>
      polygon(pen, '#ffc928', star(0.22, 4)),
    ),
  },
};

import { sweep } from '../audio/sounds.js';
import { gaps as mode } from '../engine/modes/gaps.js';
import { burst } from '../render/effects.js';
import { polygon, star } from '../render/shapes.js';
import { defineLook } from './look.js';

/** The gaps themselves are part of any body's picture: see `render/body.ts`. */
export const gaps = defineLook({
  mode,
  text: {
    en: {
      name: 'Gaps',
      hint: 'You can slip through the gaps in your body.',
    },
    'zh-CN': {
      name: '镂空',
      hint: '蛇身隔一节空一节，可以从空隙里穿过去。',
    },
  },
  sounds: { thread: [sweep(880, 2, 0.1, 0.35)] },

  moments: {
    thread: burst({ radius: 1.3, ring: '#ffd23e' }, (pen) =>
      polygon(pen, '#ffc928', star(0.22, 4)),
    ),
  },
});

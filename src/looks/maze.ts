import { knock } from '../audio/sounds.js';
import { maze as mode } from '../engine/modes/maze.js';
import { burst } from '../render/effects.js';
import { box } from '../render/shapes.js';
import { defineLook } from './look.js';

/** Its walls are the theme's own. */
export const maze = defineLook({
  mode,
  text: {
    en: {
      name: 'Maze',
      hint: 'Find your way. Every meal knocks down a wall.',
    },
    'zh-CN': {
      name: '迷宫',
      hint: '在迷宫里找路，每吃一口就倒下一块墙。',
    },
  },
  sounds: { crumble: [knock([180, 140, 95], 0.2)] },

  moments: {
    crumble: burst({ radius: 1.2 }, (pen, { wall }) => box(pen, wall, -0.2, -0.2, 0.4, 0.4, 0.08)),
  },
});

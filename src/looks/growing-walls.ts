import { growingWalls as mode } from '../engine/modes/growing-walls.js';
import { defineLook } from './look.js';

export const growingWalls = defineLook({
  mode,
  text: {
    en: {
      name: 'Growing walls',
      hint: 'Meals bring walls, while there is open ground for them.',
    },
    'zh-CN': {
      name: '越吃墙越多',
      hint: '每吃一口长出一堵墙，直到没有空旷的地方。',
    },
  },
});

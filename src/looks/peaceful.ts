import { peaceful as mode } from '../engine/modes/peaceful.js';
import { defineLook } from './look.js';

export const peaceful = defineLook({
  mode,
  text: {
    en: {
      name: 'Peaceful',
      hint: 'The snake waits instead of crashing.',
    },
    'zh-CN': {
      name: '休闲',
      hint: '蛇不会撞死，只会停下来等你。',
    },
  },
});

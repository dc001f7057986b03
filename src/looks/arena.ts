import { chime, sweep } from '../audio/sounds.js';
import { arena as mode } from '../engine/modes/arena.js';
import { defineLook } from './look.js';

/** Its words and sounds. Its art is in `arena-art.ts`, which loads with the first arena. */
export const arena = defineLook({
  mode,
  text: {
    en: {
      name: 'Arena',
      hint: 'The top score wins. Dash across a rival’s way, and eat what it leaves. A crash costs a third of your points.',
    },
    'zh-CN': {
      name: '大乱斗',
      hint: '得分最高者获胜。冲刺截住对手，再吃掉它留下的光点。撞了会扣三分之一的分数。',
    },
  },
  sounds: {
    dash: [sweep(260, 3.5, 0.2, 0.3, 'triangle')],
    knockout: [chime([523, 784, 1047], 0.06, 0.7)],
    crown: [chime([523, 659, 784, 1047, 1319], 0.07, 0.8)],
  },
  vibrations: { dash: [15], knockout: [25, 40, 25], crown: [30, 40, 30, 40, 80] },
});

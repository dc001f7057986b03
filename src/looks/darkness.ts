import { sweep } from '../audio/sounds.js';
import { clamp } from '../engine/index.js';
import { darkness as mode } from '../engine/modes/darkness.js';
import { burst } from '../render/effects.js';
import { line } from '../render/shapes.js';
import { keyOfCell } from '../render/trail.js';
import { defineLook } from './look.js';

const DARK = 'rgba(8,10,28,0.97)';
/** In cells. The least light still shows a wall three moves ahead. */
const MIN_HEAD_LIGHT = 3.8;
/** What meals can add to it, as a share of the board's shorter side. */
const EXTRA_HEAD_LIGHT = 0.13;
const FOOD_LIGHT = 2;
/** The rim of a light, over which it fades. */
const DUSK = 1.5;

export const darkness = defineLook({
  mode,
  text: {
    en: {
      name: 'Darkness',
      hint: 'Only you and the food give light. Eat to see further.',
    },
    'zh-CN': {
      name: '黑夜',
      hint: '只有你和果子会发光，吃得越勤看得越远。',
    },
  },
  sounds: { flare: [sweep(660, 3, 0.35, 0.25)] },

  /** The dark lifts at the end, to show what happened. */
  shade({ game, heads, conditions }, glowing) {
    if (game.status !== 'playing') return undefined;
    const side = Math.min(game.width, game.height, 28);
    const lights = glowing.map(({ x, y }) => ({ x, y, reach: FOOD_LIGHT }));
    heads.forEach(({ x, y }, player) => {
      if (!game.snakes[player].alive) return;
      const light = conditions.find((one) => one.kind === 'light' && one.player === player);
      const reach = MIN_HEAD_LIGHT + EXTRA_HEAD_LIGHT * side * (light?.left ?? 0);
      // It shines across a wrapping edge too.
      const shifts = game.edges === 'wrap' ? [0, -1, 1] : [0];
      for (const across of shifts) {
        for (const down of shifts)
          lights.push({ x: x + across * game.width, y: y + down * game.height, reach });
      }
    });
    const onBoard = lights.filter(
      ({ x, y, reach }) =>
        x > -reach && y > -reach && x < game.width + reach && y < game.height + reach,
    );
    const lit = new Map<number, number>();
    for (const { x, y, reach } of onBoard) {
      for (let row = Math.ceil(y - reach); row <= y + reach; row++) {
        for (let column = Math.ceil(x - reach); column <= x + reach; column++) {
          const light = clamp((reach - Math.sqrt((column - x) ** 2 + (row - y) ** 2)) / DUSK);
          if (light > (lit.get(keyOfCell(column, row)) ?? 0))
            lit.set(keyOfCell(column, row), light);
        }
      }
    }
    return { color: DARK, lights: onBoard, at: (x, y) => 1 - (lit.get(keyOfCell(x, y)) ?? 0) };
  },

  moments: {
    flare: burst({ radius: 3, count: 12, ring: '#ffe98a' }, (pen) =>
      line(pen, '#ffd23e', 0.12, [-0.3, 0, 0.3, 0]),
    ),
  },
});

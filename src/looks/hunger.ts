import { knock } from '../audio/sounds.js';
import { hunger as mode } from '../engine/modes/hunger.js';
import { burst } from '../render/effects.js';
import { atHeads, DANGER, gauge, INK } from '../render/mode-art.js';
import { fill, line, stroke, words } from '../render/shapes.js';
import { defineLook } from './look.js';

/** From here down the heart races, and counts the moves. */
const LOW_HEALTH = 20;

/** A ring round the head that runs down, and a heart beside it. */
export const hunger = defineLook({
  mode,
  text: {
    en: {
      name: 'Hunger',
      hint: 'Eat before the ring runs out. It gets shorter as you grow.',
      causes: {
        starved: { you: 'You starved', it: 'It starved', story: '{name} starved' },
      },
    },
    'zh-CN': {
      name: '饥饿',
      hint: '在圆环耗尽前吃到果子。蛇越长，饿得越快。',
      causes: {
        starved: { you: '饿倒了', it: '它饿倒了', story: '{name} 饿倒了' },
      },
    },
  },
  sounds: { growl: [{ ...knock([82, 73, 87, 65], 0.4), wave: 'sawtooth', secondsANote: 0.08 }] },
  vibrations: { growl: [30, 40, 30] },
  withoutImpact: ['starved'],

  sprites: (context) =>
    atHeads(context, 'health', 1.7, (pen, { left, amount, player }) => {
      const { colors, timeMs, font, game, heads } = context;
      const isLow = amount <= LOW_HEALTH;
      gauge(pen, 0.84, left, isLow ? DANGER : '#ff7a8f', colors.panel);
      // Beside the way that the snake goes, on the side of the board's middle.
      const { x, y } = heads[player];
      const isAcross = ['left', 'right'].includes(game.snakes[player].heading);
      if (isAcross) pen.translate(0, y < 1.5 ? 1.1 : -1.1);
      else pen.translate(x < 1.5 ? 1.1 : -1.1, 0);
      const size = isLow ? 1.15 + Math.sin(timeMs / 70) * 0.1 : 0.65;
      pen.scale(size, size);
      pen.beginPath();
      pen.moveTo(0, 0.42);
      pen.bezierCurveTo(-0.8, -0.1, -0.3, -0.62, 0, -0.22);
      pen.bezierCurveTo(0.3, -0.62, 0.8, -0.1, 0, 0.42);
      fill(pen, DANGER);
      stroke(pen, INK, 0.05);
      pen.scale(0.42, 0.42);
      if (isLow) words(pen, `${amount}`, { fill: '#fff', rim: DANGER, font, widest: 1.4 });
    }),

  moments: {
    growl: burst({ radius: 2, ring: DANGER }, (pen) =>
      line(pen, DANGER, 0.1, [-0.2, 0, -0.07, 0.12, 0.07, -0.12, 0.2, 0]),
    ),
  },
});

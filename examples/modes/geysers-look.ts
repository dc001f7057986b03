import { defineLook, type Pen } from 'snake-arcade/canvas';
import geysers from './geysers.js';

/** The pen's unit is one cell, and its origin is the item's centre. */
function disc(pen: Pen, color: string, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  pen.fillStyle = color;
  pen.fill();
}

export default defineLook({
  mode: geysers,
  text: {
    en: {
      name: 'Geysers',
      hint: 'When a geyser bubbles, get your head away from it.',
      causes: {
        geyser: { you: 'You fell into a geyser', story: '{name} fell into a geyser' },
        scalded: { you: 'The steam got you', story: '{name} was scalded' },
      },
    },
    'zh-CN': {
      name: '间歇泉',
      hint: '泉眼一冒泡，就赶紧让蛇头离远点。',
      causes: {
        geyser: { you: '掉进了泉眼', story: '{name} 掉进了泉眼' },
        scalded: { you: '被蒸汽烫到了', story: '{name} 被蒸汽烫到了' },
      },
    },
  },
  items: {
    geyser(pen) {
      disc(pen, '#4a3b30', 0, 0, 0.47);
      disc(pen, '#a8937d', 0, 0, 0.41);
      disc(pen, '#2aa7e0', 0, 0, 0.26);
    },
    bubbles(pen, { left = 0 }) {
      const radius = 0.12 + 0.2 * (1 - left);
      disc(pen, '#1673b8', 0, 0, radius);
      disc(pen, '#cdeeff', 0, 0, radius - 0.05);
    },
    steam(pen, _item, { timeMs }) {
      const sway = Math.sin(timeMs / 60) * 0.04;
      pen.fillStyle = '#e5283c';
      pen.fillRect(-0.47, -0.47, 0.94, 0.94);
      for (const x of [-0.2, 0, 0.2]) disc(pen, '#fff', x, x === 0 ? sway - 0.06 : 0.06, 0.2);
    },
  },
  withoutImpact: ['scalded'],
  sounds: {
    eruption: [{ notes: [180], secondsANote: 0.05, release: 0.4, slide: 4, loudness: 0.3 }],
  },
});

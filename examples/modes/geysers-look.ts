import { defineLook, type Pen } from 'snake-arcade/canvas';
import geysers from './geysers.js';

/** The pen's unit is one cell, and its origin is the item's centre. */
function disc(pen: Pen, color: string, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  pen.fillStyle = color;
  pen.fill();
  pen.strokeStyle = '#262138';
  pen.lineWidth = 0.04;
  pen.stroke();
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
      disc(pen, '#8d7b6a', 0, 0, 0.46);
      disc(pen, '#2aa7e0', 0, 0, 0.26);
    },
    bubbles(pen, { left = 0 }) {
      disc(pen, '#bfe9ff', 0, 0, 0.1 + 0.16 * (1 - left));
    },
    steam(pen, _item, { timeMs }) {
      const sway = Math.sin(timeMs / 60) * 0.04;
      disc(pen, '#ff8a7a', -0.17, 0.12 + sway, 0.26);
      disc(pen, '#ff8a7a', 0.17, 0.12 - sway, 0.26);
      disc(pen, '#ffd9d2', sway, -0.14, 0.3);
    },
  },
  withoutImpact: ['scalded'],
  sounds: {
    eruption: [{ notes: [180], secondsANote: 0.05, release: 0.4, slide: 4, loudness: 0.3 }],
  },
});

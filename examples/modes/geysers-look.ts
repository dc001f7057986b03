import { defineLook, type Pen } from 'snake-arcade/canvas';
import geysers from './geysers.js';

/** The pen's unit is one cell, and its origin is the item's centre. */
function disc(pen: Pen, color: string, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  pen.fillStyle = color;
  pen.fill();
}

/** A cloud with an outline, so that it shows on any board. */
function puff(pen: Pen, color: string, outline: string, y: number, size: number): void {
  const lumps = [
    [-0.2, 0.08],
    [0, -0.14],
    [0.2, 0.08],
    [0, 0.14],
  ];
  for (const [fill, radius] of [
    [outline, 0.27],
    [color, 0.22],
  ] as const) {
    for (const [dx, dy] of lumps) disc(pen, fill, dx * size, y + dy * size, radius * size);
  }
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
      // A cone of rock with boiling water in it.
      const corners = [
        [-0.48, 0.44],
        [-0.26, -0.24],
        [0.26, -0.24],
        [0.48, 0.44],
      ];
      pen.beginPath();
      for (const [x, y] of corners) pen.lineTo(x, y);
      pen.closePath();
      Object.assign(pen, {
        fillStyle: '#8a7460',
        strokeStyle: '#3b2e25',
        lineWidth: 0.07,
        lineJoin: 'round',
      });
      pen.fill();
      pen.stroke();
      puff(pen, '#cdeeff', '#1673b8', -0.26, 0.62);
    },
    bubbles(pen, { left = 0 }) {
      // In the corners, where a food on the cell does not hide them.
      const radius = 0.08 + 0.11 * (1 - left);
      for (const corner of [-0.32, 0.32]) {
        disc(pen, '#1673b8', corner, -corner, radius);
        disc(pen, '#cdeeff', corner, -corner, radius - 0.04);
      }
    },
    steam(pen, _item, { timeMs }) {
      puff(pen, '#fff', '#55616e', 0, 1.2 + Math.sin(timeMs / 60) * 0.06);
    },
  },
  withoutImpact: ['scalded'],
  sounds: {
    eruption: [{ notes: [180], secondsANote: 0.05, release: 0.4, slide: 4, loudness: 0.3 }],
  },
});

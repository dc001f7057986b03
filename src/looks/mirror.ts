import { chime } from '../audio/sounds.js';
import { type Cell, opposite, type Snake } from '../engine/index.js';
import { mirror as mode } from '../engine/modes/mirror.js';
import type { DrawnGame } from '../render/drawn-game.js';
import { burst } from '../render/effects.js';
import { INK } from '../render/mode-art.js';
import { line, polygon, star, stroke, white } from '../render/shapes.js';
import type { Skin } from '../render/theme.js';
import { defineLook } from './look.js';

const glass: Skin = {
  head: '#9a8cc8',
  body: ['#9a8cc8'],
  shade: 'rgba(40,20,90,0.4)',
  mark: (pen) => polygon(pen, white(0.75), [-0.22, 0, 0, -0.15, 0.22, 0, 0, 0.15]),
};

/** The first snake, turned half round about the centre. */
function twinOf({ snakes: [snake], width, height }: DrawnGame): Snake {
  const mirrored = ({ x, y }: Cell): Cell => ({ x: width - 1 - x, y: height - 1 - y });
  const own: Partial<Record<keyof Snake, () => unknown>> = {
    head: () => mirrored(snake.head),
    heading: () => opposite(snake.heading),
    facing: () => opposite(snake.facing),
    cells: () => () => snake.cells().map(mirrored),
    segment: () => (index: number) => {
      const segment = snake.segment(index);
      return { ...segment, ...mirrored(segment), heading: opposite(segment.heading) };
    },
  };
  return new Proxy({} as Snake, { get: (_, name: keyof Snake) => own[name]?.() ?? snake[name] });
}

export const mirror = defineLook({
  mode,
  text: {
    en: {
      name: 'Mirror',
      hint: 'A twin copies your every move. Don’t hit it.',
      causes: {
        twin: {
          you: 'You ran into your twin',
          it: 'It ran into its twin',
          story: '{name} ran into its twin',
        },
        pivot: {
          you: 'You met your twin at the pivot',
          it: 'It met its twin at the pivot',
          story: '{name} met its twin at the pivot',
        },
      },
    },
    'zh-CN': {
      name: '镜像',
      hint: '镜像蛇模仿你的每一步，别撞上它。',
      causes: {
        twin: { you: '撞上了镜像蛇', it: '它撞上了镜像蛇', story: '{name} 撞上了自己的镜像' },
        pivot: {
          you: '在正中心撞上了镜像',
          it: '在正中心撞上了镜像',
          story: '{name} 在正中心撞上了镜像',
        },
      },
    },
  },
  sounds: { meet: [chime([1175, 1568, 1175], 0.05, 0.3)] },

  items: {
    // The twin is drawn as a snake.
    twin: null,
    pivot: {
      isStill: () => true,
      paint(pen) {
        polygon(pen, glass.head, [0, -0.46, 0.46, 0, 0, 0.46, -0.46, 0]);
        pen.closePath();
        stroke(pen, INK, 0.06);
        line(pen, white(0.85), 0.07, [-0.18, 0.04, 0.04, -0.18], [-0.02, 0.16, 0.16, -0.02]);
      },
    },
  },

  double: (game) => ({ snake: twinOf(game), skin: glass, turned: opposite }),

  moments: {
    meet: burst({ radius: 1.6, ring: '#b9aef0' }, (pen) => polygon(pen, '#b9aef0', star(0.26, 4))),
  },
});

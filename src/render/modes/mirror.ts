import { type Cell, opposite, type Snake } from '../../engine/index.js';
import type { DrawnGame } from '../drawn-game.js';
import { burst } from '../effects.js';
import { polygon, star, white } from '../shapes.js';
import type { Skin } from '../theme.js';
import type { ModeArt } from './art.js';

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

export const mirror: ModeArt = {
  double: (game) => ({ snake: twinOf(game), skin: glass, turned: opposite }),

  moments: {
    meet: burst({ radius: 1.6, ring: '#b9aef0' }, (pen) => polygon(pen, '#b9aef0', star(0.26, 4))),
  },
};

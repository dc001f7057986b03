import { knock } from '../audio/sounds.js';
import type { Item } from '../engine/index.js';
import { type Arrow, arrows as mode } from '../engine/modes/arrows.js';
import type { DrawnGame } from '../render/drawn-game.js';
import { burst } from '../render/effects.js';
import { INK } from '../render/mode-art.js';
import { box, line, polygon, stroke } from '../render/shapes.js';
import { angleOf } from '../render/trail.js';
import { defineLook } from './look.js';

const ORANGE = '#ff8a1f';
const FADING_MOVES = 6;

const movesLeft = ({ until = Infinity }: Item, { moves }: DrawnGame): number => until - moves;

export const arrows = defineLook({
  mode,
  text: {
    en: {
      name: 'Arrows',
      hint: 'Each turn leaves an arrow, which turns you next time.',
      piecesHint: 'An arrow turns you the way that it points.',
      causes: {
        arrow: { you: 'The arrow left you no way on', it: 'The arrow left it no way on' },
      },
      pieces: { arrow: 'Arrow' },
    },
    'zh-CN': {
      name: '箭头',
      hint: '每次转弯留下一个箭头，再经过就得照着转。',
      piecesHint: '经过箭头，就得照着它转。',
      causes: {
        arrow: { you: '被箭头逼进了死路', it: '它被箭头逼进了死路' },
      },
      pieces: { arrow: '箭头' },
    },
  },
  sounds: { arrow: [knock([620, 930], 0.2)] },

  items: {
    arrow: {
      isStill: (arrow, game) => movesLeft(arrow, game) > FADING_MOVES,
      reach: 0.49,
      paint(pen, arrow, { game }) {
        // Its corners would stick out from under a bend.
        if (arrow.until !== undefined && game.at(arrow) === 'snake') return;
        // One that stays for good is set in a plate.
        if (arrow.until === undefined) box(pen, '#59637a', -0.47, -0.47, 0.94, 0.94, 0.14);
        const size = Math.min(1, 0.4 + (0.6 * movesLeft(arrow, game)) / FADING_MOVES);
        pen.rotate(angleOf((arrow as Arrow).direction));
        pen.scale(size, size);
        polygon(
          pen,
          ORANGE,
          [-0.33, -0.12, 0, -0.12, 0, -0.32, 0.37, 0, 0, 0.32, 0, 0.12, -0.33, 0.12],
        );
        pen.closePath();
        stroke(pen, INK, 0.05);
      },
    },
  },

  moments: {
    arrow: burst({ radius: 1.3, ring: ORANGE }, (pen) =>
      line(pen, ORANGE, 0.1, [-0.1, -0.15, 0.1, 0, -0.1, 0.15]),
    ),
  },
});

import { sweep } from '../audio/sounds.js';
import { type Cell, type Direction, offsets, type Snake } from '../engine/index.js';
import { warp as mode, type PairedFood } from '../engine/modes/warp.js';
import type { DrawnGame } from '../render/drawn-game.js';
import { burst } from '../render/effects.js';
import type { Sprite } from '../render/layer.js';
import { isolated } from '../render/mode-art.js';
import { oval, stroke, TURN } from '../render/shapes.js';
import { angleOf } from '../render/trail.js';
import { defineLook } from './look.js';

const VIOLET = '#9b5cf6';

/** A ring across the body, on the side of a cell that lies `towards` 1 (ahead) or -1 (behind). */
function ringAt(cell: Cell, heading: Direction, towards: number): Sprite {
  const at = {
    x: cell.x + offsets[heading].x * towards * 0.5,
    y: cell.y + offsets[heading].y * towards * 0.5,
  };
  return {
    ...at,
    reach: 0.7,
    paint(layer) {
      const pen = layer.moveTo(at, angleOf(heading));
      oval(pen, '#2a1259', 0, 0, 0.24, 0.54);
      stroke(pen, VIOLET, 0.1);
    },
  };
}

/** Where a body goes into one warp and comes out of another. */
function breaksIn(game: DrawnGame, snake: Snake): Sprite[] {
  const rings: Sprite[] = [];
  for (let index = 1, ahead = snake.segment(0); index < snake.length; index++) {
    const behind = snake.segment(index);
    const next = game.next(behind, ahead.heading);
    if (next?.x !== ahead.x || next.y !== ahead.y)
      rings.push(ringAt(behind, ahead.heading, 1), ringAt(ahead, ahead.heading, -1));
    ahead = behind;
  }
  return rings;
}

/** A food in a whirl. Pairs differ in the number of its arms as well as in colour. */
export const warp = defineLook({
  mode,
  text: {
    en: {
      name: 'Warp',
      hint: 'Eat one of a pair, and come out of the other.',
    },
    'zh-CN': {
      name: '瞬移',
      hint: '果子成对出现：吃下一个，从另一个钻出来。',
    },
  },
  sounds: { warpOut: [sweep(260, 7, 0.28)] },

  food(pen, { partner, pairNumber = 0 }: PairedFood, { timeMs, game }, inner) {
    const number = game.food.length > 2 ? pairNumber % 6 : 1;
    const hue = 205 + number * 60;
    if (partner) {
      isolated(pen, () => {
        oval(pen, `hsla(${hue},85%,60%,0.3)`, 0, 0, 0.72);
        const arms = number + 2;
        pen.rotate(timeMs / 350);
        for (let arm = 0; arm < arms; arm++) {
          pen.beginPath();
          pen.arc(0, 0, 0.7, (arm * TURN) / arms, ((arm + 0.55) * TURN) / arms);
          stroke(pen, `hsl(${hue},80%,56%)`, 0.14);
        }
      });
    }
    inner();
  },

  sprites: ({ game }) => game.snakes.flatMap((snake) => (snake.alive ? breaksIn(game, snake) : [])),

  moments: {
    warpIn: burst({ radius: 1.5, isInward: true }, (pen) => oval(pen, VIOLET, 0, 0, 0.26, 0.1)),
    warpOut: burst({ radius: 2.6, ring: VIOLET, durationMs: 700 }, (pen) =>
      oval(pen, VIOLET, 0, 0, 0.3, 0.12),
    ),
  },
});

import type { PairedFood } from '../../engine/index.js';
import { burst } from '../effects.js';
import { oval, stroke, TURN } from '../shapes.js';
import { isolated, type ModeArt } from './art.js';

const VIOLET = '#9b5cf6';

/** A food in a whirl. Pairs differ in the number of its arms as well as in colour. */
export const warp: ModeArt = {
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

  moments: {
    warpIn: burst({ radius: 1.5, isInward: true }, (pen) => oval(pen, VIOLET, 0, 0, 0.26, 0.1)),
    warpOut: burst({ radius: 2.6, ring: VIOLET, durationMs: 700 }, (pen) =>
      oval(pen, VIOLET, 0, 0, 0.3, 0.12),
    ),
  },
};

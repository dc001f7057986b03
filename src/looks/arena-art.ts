import { type Cell, offsets } from '../engine/index.js';
import { arena as mode } from '../engine/modes/arena.js';
import { burst } from '../render/effects.js';
import type { Sprite } from '../render/layer.js';
import { type ArtContext, INK } from '../render/mode-art.js';
import { GOLD, GOLD_RIM, line, oval, polygon, star, stroke, white } from '../render/shapes.js';
import type { Pen } from '../render/theme.js';
import { angleOf } from '../render/trail.js';
import { defineLook } from './look.js';

function crown(pen: Pen): void {
  polygon(
    pen,
    GOLD,
    [-0.5, 0.3, -0.62, -0.35, -0.27, -0.05, 0, -0.5, 0.27, -0.05, 0.62, -0.35, 0.5, 0.3],
  );
  pen.closePath();
  stroke(pen, GOLD_RIM, 0.09);
  oval(pen, '#f5353f', 0, 0.08, 0.1);
}

/** Streaks on both sides of a dashing head. Whoever sees them must not count on stopping short of that snake. */
function streaks(pen: Pen, timeMs: number): void {
  const flicker = (timeMs % 160) / 400;
  const lines = [-0.75, 0.75].flatMap((side) => [
    [0.2 - flicker, side, -1.3 - flicker, side],
    [-0.6 - flicker, side * 1.35, -1.9 - flicker, side * 1.35],
  ]);
  line(pen, INK, 0.2, ...lines);
  stroke(pen, '#fff', 0.11);
}

const spriteAt = (at: Cell, reach: number, paint: (pen: Pen) => void, angle = 0): Sprite => ({
  x: at.x,
  y: at.y,
  reach,
  paint: (layer) => layer.paintAt(at, paint, angle),
});

const dashSprites = ({ game, heads, timeMs }: ArtContext): Sprite[] =>
  game.snakes.flatMap(({ alive, dashMoves, heading }, player) =>
    alive && dashMoves > 0
      ? spriteAt(heads[player], 2.6, (pen) => streaks(pen, timeMs), angleOf(heading))
      : [],
  );

/** Over the head, or behind one that goes up, so that it hides nothing ahead. */
const crownSprites = ({ game, heads, conditions }: ArtContext): Sprite[] =>
  conditions.flatMap(({ kind, player }) => {
    if (kind !== 'crown') return [];
    const { x, y } = heads[player];
    const goesUp = offsets[game.snakes[player].heading].y < 0;
    return spriteAt({ x, y: y + (goesUp ? 0.85 : -0.85) }, 1, crown);
  });

const stars = (radius: number, count: number): ReturnType<typeof burst> =>
  burst({ radius, count, ring: GOLD, durationMs: 550 }, (pen) => {
    polygon(pen, GOLD, star(0.3, 5));
    pen.closePath();
    stroke(pen, GOLD_RIM, 0.06);
  });

export const arenaArt = defineLook({
  mode,
  foods: {
    /** A glowing bead, with a star in it for those who cannot tell it from a fruit by its colour. */
    remains(pen) {
      oval(pen, 'rgba(255,170,30,0.35)', 0, 0, 0.62);
      oval(pen, '#ffae1f', 0, 0, 0.42);
      stroke(pen, GOLD_RIM, 0.07);
      polygon(pen, white(0.95), star(0.3, 4));
    },
  },
  sprites: dashSprites,
  topSprites: crownSprites,
  moments: {
    dash: burst({ radius: 1.1, count: 5, durationMs: 300 }, (pen, { panel }) =>
      oval(pen, panel, 0, 0, 0.22),
    ),
    knockout: stars(2, 6),
    crown: stars(4, 12),
  },
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, defineMode } from '../engine/index.js';
import { standard } from './index.js';
import { SnakePicture } from './snake-picture.js';

const look = { theme: standard, colors: standard.palette, reducedMotion: false };

const dashing = defineMode({
  name: 'dashing',
  version: 1,
  boost: (game, snake) => game.dash(snake, 1),
});

/** A slow device may show any moment of a move, or none. */
const anyMove = fc.record({
  dashes: fc.boolean(),
  glides: fc.subarray([0.1, 0.4, 0.6, 1]),
});

test('a dashing snake is drawn where it is, whichever frames are dropped', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 5 }),
      fc.array(anyMove, { maxLength: 12 }),
      (startLength, moves) => {
        const game = createGame({
          width: 40,
          seed: 1,
          startLength,
          modes: [dashing],
          foodScript: [{ x: 0, y: 0 }],
        });
        const picture = new SnakePicture(game, 0);
        const draw = (glide) =>
          picture.update(
            { glide, nextDirections: ['right'], waiting: 0, elapsedMs: 16 },
            look,
            0,
            () => {},
          );
        draw(1);
        for (const { dashes, glides } of moves) {
          if (dashes) game.act('boost');
          game.step();
          glides.forEach(draw);
        }
        draw(1);
        const keysOf = (cells) => cells.map(({ x, y }) => `${x},${y}`);
        expect(keysOf(picture.cells)).toEqual(
          expect.arrayContaining(keysOf(game.snakes[0].cells())),
        );
      },
    ),
    { numRuns: 500 },
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, directions } from '../index.js';
import { anyDice, anyShrinkingOptions, turnFor } from '../testing/arbitraries.js';

/** Chases its own tail round four cells, for ever if nothing stops it. */
function circle(options, afterMove = () => {}) {
  const game = createGame({
    shrinking: true,
    seed: 1,
    startLength: 4,
    foodScript: [{ x: 0, y: 5 }],
    ...options,
  });
  while (game.status === 'playing') {
    for (const [player, { heading }] of game.snakes.entries()) {
      game.turn(directions[(directions.indexOf(heading) + 1) % 4], player);
    }
    game.step();
    afterMove(game);
  }
  return game;
}

test('when the rings close and the game ends is pinned: stored games depend on it', () => {
  const closings = [];
  const game = circle(
    { starts: [{ x: 10, y: 9, heading: 'right' }] },
    ({ events, moves, openCells }) => {
      if (events.some(({ type }) => type === 'wall')) closings.push(`${moves}:${openCells}`);
    },
  );
  expect([closings.join(' '), game.moves, game.status, game.endReason]).toMatchInlineSnapshot(`
    [
      "425:324 457:256 489:196 521:144 553:100 585:64 617:36 649:18 650:16",
      681,
      "won",
      "timeUp",
    ]
  `);
});

test('snakes that never leave their circles still get a result', () => {
  const starts = [
    { x: 3, y: 0, heading: 'right' },
    { x: 16, y: 19, heading: 'left' },
  ];
  expect(circle({ starts })).toMatchObject({ status: 'draw', endReason: 'timeUp' });
});

test('a wall comes only where a warning stood for 32 moves, never beside a head, and the game ends', () => {
  let walls = 0;
  fc.assert(
    fc.property(anyShrinkingOptions, anyDice, (options, dice) => {
      const game = createGame({ ...options, growingWalls: false });
      const warnedOn = new Map();
      while (game.status === 'playing') {
        const roll = (dice[game.moves % dice.length] % 9999) * 23 + 1;
        for (const player of game.snakes.keys()) game.turn(turnFor(game, player, roll), player);
        game.step();
        const heads = game.snakes.filter(({ alive }) => alive).map(({ head }) => head);
        const beside = heads.flatMap((head) => directions.map((way) => game.next(head, way)));
        for (const { cell } of game.events.filter(({ type }) => type === 'wall')) {
          walls++;
          expect(game.moves - warnedOn.get(`${cell.x},${cell.y}`)).toBeGreaterThanOrEqual(32);
          expect(beside).not.toContainEqual(cell);
        }
        for (const { x, y, kind } of game.items) {
          if (kind === 'warning' && !warnedOn.has(`${x},${y}`))
            warnedOn.set(`${x},${y}`, game.moves);
        }
      }
      // At most 18 moves to the first warning, four rings, and the last stretch.
      expect(game.moves).toBeLessThanOrEqual(18 + 5 * 32);
    }),
    { numRuns: 300 },
  );
  expect(walls).toBeGreaterThan(500);
});

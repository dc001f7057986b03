import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, directions, presetNames } from '../engine/index.js';
import { anyDice, anyOptions, turnFor } from '../engine/testing/arbitraries.js';
import { createAutopilot } from './index.js';
import { liesOnHamiltonianCycle } from './testing/cycle.js';

function playToEnd(game, afterMove = () => {}) {
  const pilot = createAutopilot(game);
  while (game.status === 'playing') {
    const direction = pilot.next();
    if (!game.isSafe(direction) && directions.some((other) => game.isSafe(other)))
      throw new Error('The bot crashed although a safe move existed.');
    if (game.moves > game.openCells ** 2 * 8 + 2000) throw new Error('The game does not end.');
    game.turn(direction);
    game.step();
    afterMove(pilot);
  }
  return game;
}

test('the cycle check accepts a body on a cycle, and rejects one that cuts the board in two', () => {
  const alongBorder = [0, 1, 2, 3].map((x) => ({ x, y: 0 })).concat({ x: 3, y: 1 });
  const wallToWall = [0, 1, 2, 3].map((y) => ({ x: 2, y }));
  expect(liesOnHamiltonianCycle(alongBorder, 4, 4)).toBe(true);
  expect(liesOnHamiltonianCycle(wallToWall, 6, 4)).toBe(false);
});

test('on every move, the rest of the plan is clear and leaves the body on a Hamiltonian cycle', () => {
  const evenSide = fc.integer({ min: 1, max: 5 }).map((half) => half * 2);
  const options = fc.record({
    width: evenSide,
    height: evenSide,
    edges: fc.constantFrom('solid', 'wrap'),
    tail: fc.constantFrom('solid', 'yields'),
    startLength: fc.integer({ min: 1, max: 2 }),
    foodCount: fc.constantFrom(1, 1, 4),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(options, (options) => {
      const game = createGame(options);
      const [snake] = game.snakes;
      const checkedBodies = new Set();
      playToEnd(game, (pilot) => {
        const body = snake.cells().reverse();
        for (const cell of pilot.plan()) {
          if (game.tail === 'yields' && game.at(cell) !== 'food') body.shift();
          if (body.some(({ x, y }) => x === cell.x && y === cell.y))
            throw new Error('The plan crashes.');
          if (game.tail === 'solid' && game.at(cell) !== 'food') body.shift();
          body.push(cell);
        }
        const key = JSON.stringify(body);
        if (!checkedBodies.has(key))
          expect(liesOnHamiltonianCycle(body, game.width, game.height)).toBe(true);
        checkedBodies.add(key);
      });
      expect(game.status).toBe('won');
    }),
    { numRuns: 80 },
  );
});

test.each(presetNames)('it wins %s under both kinds of edge and tail', (preset) => {
  for (const [seed, edges] of ['solid', 'wrap'].entries()) {
    for (const tail of ['solid', 'yields'])
      expect(playToEnd(createGame({ preset, edges, tail, seed })).status).toBe('won');
  }
});

test('it wins from every straight start on an even board', () => {
  for (let cell = 0; cell < 24; cell++) {
    for (const heading of directions) {
      for (let startLength = 1; startLength <= 6; startLength++) {
        const x = cell % 6;
        const y = Math.floor(cell / 6);
        const longestThatFits = { right: x + 1, left: 6 - x, down: y + 1, up: 4 - y }[heading];
        if (startLength > longestThatFits) continue;
        // A body from wall to wall cuts the board in two, and lies on no cycle.
        const isHorizontal = heading === 'left' || heading === 'right';
        if (startLength === (isHorizontal ? 6 : 4)) continue;
        const game = createGame({
          width: 6,
          height: 4,
          tail: 'solid',
          starts: [{ x, y, heading }],
          startLength,
          seed: cell,
        });
        expect([x, y, heading, startLength, playToEnd(game).status]).toEqual([
          x,
          y,
          heading,
          startLength,
          'won',
        ]);
      }
    }
  }
});

test('it fills 10×10 in fewer moves than the best published solver', () => {
  const moves = Array.from(
    { length: 200 },
    (_, seed) =>
      playToEnd(createGame({ width: 10, height: 10, startLength: 1, tail: 'solid', seed })).moves,
  );
  expect(moves.reduce((sum, count) => sum + count) / 200).toBeLessThan(950);
});

test('on any map, and taking over any game, it never crashes needlessly and always comes to an end', () => {
  fc.assert(
    fc.property(
      anyOptions.filter(({ players }) => players === 1),
      anyDice,
      fc.nat(60),
      (options, randomNumbers, movesBeforeTakeover) => {
        const game = createGame(options);
        for (const number of randomNumbers.slice(0, movesBeforeTakeover)) {
          // `turnFor` may pick an unsafe turn for a multiple of 23, so avoid those.
          game.turn(turnFor(game, 0, (number % 9999) * 23 + 1));
          game.step();
        }
        expect(playToEnd(game).status).not.toBe('playing');
      },
    ),
    { numRuns: 600 },
  );
});

test('asking twice changes nothing, and it recovers when a player overrules it', () => {
  const game = createGame({ width: 8, height: 8, seed: 2 });
  const pilot = createAutopilot(game);
  while (game.status === 'playing') {
    const direction = pilot.next();
    const isOverruled = game.moves < 60 && game.moves % 7 === 0;
    if (game.moves > 200) expect(pilot.next()).toBe(direction);
    game.turn(isOverruled ? turnFor(game, 0, game.moves * 32 + 1) : direction);
    game.step();
  }
  expect([game.status, directions.includes(pilot.next())]).toEqual(['won', true]);
});

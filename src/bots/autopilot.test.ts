import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, directions, presetNames } from '../engine/index.js';
import {
  anyDice,
  anyOptions,
  anyOptionsWithBasicModes,
  turnFor,
} from '../engine/testing/arbitraries.js';
import { createAutopilot, isSureWin } from './index.js';
import { findRectangle, layoutFor } from './rectangle.js';
import { liesOnCycle } from './testing/cycle.js';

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

function playAtRandom(game, randomNumbers) {
  for (const number of randomNumbers) {
    // `turnFor` may pick an unsafe turn for a multiple of 23, so avoid those.
    game.turn(turnFor(game, 0, (number % 9999) * 23 + 1));
    game.step();
  }
}

function playSeeds(count, options) {
  return Array.from({ length: count }, (_, seed) =>
    playToEnd(createGame({ startLength: 1, ...options, seed })),
  );
}

const meanMoves = (games) => games.reduce((sum, { moves }) => sum + moves, 0) / games.length;

/** The one kind of free rectangle on which the last two foods need luck. */
const needsLuck = ({ openCells, edges, tail }) =>
  openCells % 2 === 1 && edges === 'solid' && tail === 'solid';

test('the cycle check accepts a body on a cycle, and rejects one that cuts the board in two', () => {
  const alongBorder = [0, 1, 2, 3].map((x) => ({ x, y: 0 })).concat({ x: 3, y: 1 });
  const wallToWall = (height) => Array.from({ length: height }, (_, y) => ({ x: 2, y }));
  for (const layout of [
    { width: 6, height: 4 },
    { width: 6, height: 5, doubleRow: 2 },
    { width: 7, height: 5, doubleColumn: 4, doubleRow: 2 },
  ]) {
    expect(liesOnCycle(alongBorder, layout)).toBe(true);
    expect(liesOnCycle(wallToWall(layout.height), layout)).toBe(false);
  }
});

test('on every move, the rest of the plan is clear and leaves the body on a cycle', () => {
  const side = fc.integer({ min: 2, max: 10 });
  const options = fc
    .record({
      width: side,
      height: side,
      edges: fc.constantFrom('solid', 'wrap'),
      tail: fc.constantFrom('solid', 'yields'),
      startLength: fc.integer({ min: 1, max: 2 }),
      foodCount: fc.constantFrom(1, 1, 4, 100),
      seed: fc.nat(),
    })
    // Two cells in the middle of three lines may lie on no cycle.
    .filter(({ width, height, startLength }) => startLength === 1 || (width !== 3 && height !== 3));
  fc.assert(
    fc.property(fc.noBias(options), (options) => {
      const game = createGame(options);
      const layout = layoutFor(game, 0, findRectangle(game, 0));
      expect(isSureWin(game)).toBe(!needsLuck(game));
      const [snake] = game.snakes;
      const checkedBodies = new Set();
      playToEnd(game, (pilot) => {
        if (needsLuck(game) && snake.length >= game.openCells - 1) return;
        const body = snake.cells().reverse();
        for (const cell of pilot.plan()) {
          if (game.tail === 'yields' && game.at(cell) !== 'food') body.shift();
          if (body.some(({ x, y }) => x === cell.x && y === cell.y))
            throw new Error('The plan crashes.');
          if (game.tail === 'solid' && game.at(cell) !== 'food') body.shift();
          body.push(cell);
        }
        const key = JSON.stringify(body);
        if (!checkedBodies.has(key) && body.length < game.openCells)
          expect(liesOnCycle(body, layout)).toBe(true);
        checkedBodies.add(key);
      });
      if (needsLuck(game)) expect(snake.length).toBeGreaterThanOrEqual(game.openCells - 1);
      else expect(game.status).toBe('won');
    }),
    { numRuns: 200, seed: 1 },
  );
});

test.each(presetNames)('it wins %s under both kinds of edge and tail', (preset) => {
  for (const [seed, edges] of ['solid', 'wrap'].entries()) {
    for (const tail of ['solid', 'yields'])
      expect(playToEnd(createGame({ preset, edges, tail, seed })).status).toBe('won');
  }
});

test.each(presetNames)('it wins %s on a board with an odd side', (preset) => {
  for (const height of [8, 9]) {
    const game = createGame({ preset, width: 11, height, seed: height });
    expect(isSureWin(game)).toBe(!needsLuck(game));
    if (!needsLuck(game)) expect(playToEnd(game).status).toBe('won');
  }
});

test.each([
  [6, 4, 'solid', 'solid'],
  [6, 5, 'solid', 'solid'],
  [7, 5, 'yields', 'wrap'],
])('it wins from every straight start on %i×%i', (width, height, tail, edges) => {
  for (let cell = 0; cell < width * height; cell++) {
    for (const heading of directions) {
      const x = cell % width;
      const y = Math.floor(cell / width);
      const longestThatFits = { right: x + 1, left: width - x, down: y + 1, up: height - y }[
        heading
      ];
      // A body from wall to wall cuts the board in two, and lies on no cycle.
      const wallToWall = heading === 'left' || heading === 'right' ? width : height;
      for (let length = 1; length <= Math.min(longestThatFits, wallToWall - 1); length++) {
        const starts = [{ x, y, heading }];
        const game = createGame({
          width,
          height,
          tail,
          edges,
          starts,
          startLength: length,
          seed: cell,
        });
        const outcome = [isSureWin(game), playToEnd(game).status];
        expect(outcome, JSON.stringify({ starts, length })).toEqual([true, 'won']);
      }
    }
  }
});

test('it fills 10×10 in fewer moves than the best published solver', () => {
  expect(meanMoves(playSeeds(200, { width: 10, height: 10, tail: 'solid' }))).toBeLessThan(950);
});

test.each([
  [
    { width: 12, height: 5 },
    { width: 10, height: 6 },
  ],
  [
    { width: 17, height: 15 },
    { width: 16, height: 16 },
  ],
])('%o takes at most a quarter more moves than an even board of about its area', (odd, even) => {
  expect(meanMoves(playSeeds(20, odd))).toBeLessThan(meanMoves(playSeeds(20, even)) * 1.25);
});

test('where the last foods need luck, it wins at least one game in six', () => {
  const games = playSeeds(300, { width: 5, height: 5, tail: 'solid' });
  expect(games.filter(({ status }) => status === 'won').length).toBeGreaterThanOrEqual(50);
});

test.each([
  ['a wall', { map: ['......', '..#...', '......', '......'] }],
  ['portals', { map: ['1.....', '......', '......', '.....1'] }],
  ['two snakes', { players: 2 }],
  ['growing walls', { growingWalls: true }],
  ['a shrinking board', { shrinking: true }],
  ['flying food', { flying: true }],
  ['two odd sides and a solid tail', { width: 9, height: 9, tail: 'solid' }],
  [
    'a start that cuts a board full of food in two',
    {
      width: 6,
      height: 4,
      starts: [{ x: 2, y: 3, heading: 'down' }],
      startLength: 4,
      foodCount: 20,
    },
  ],
])('there is no sure win with %s', (_, options) => {
  expect(isSureWin(createGame(options))).toBe(false);
});

test('a sure win is won, also with harmless modes and after a takeover', () => {
  const freeRectangles = fc.record({
    width: fc.integer({ min: 4, max: 9 }),
    height: fc.integer({ min: 4, max: 9 }),
    edges: fc.constantFrom('solid', 'wrap'),
    tail: fc.constantFrom('solid', 'yields'),
    foodCount: fc.constantFrom(1, 4),
    startLength: fc.constant(2),
    walled: fc.boolean(),
    bonus: fc.boolean(),
    darkness: fc.boolean(),
    peaceful: fc.boolean(),
    goal: fc.constantFrom(undefined, 30),
    seed: fc.nat(),
  });
  const options = fc.oneof(freeRectangles, anyOptionsWithBasicModes);
  let sureWins = 0;
  fc.assert(
    fc.property(options, anyDice, fc.nat(100), (options, randomNumbers, movesBeforeTakeover) => {
      const game = createGame(options);
      playAtRandom(game, randomNumbers.slice(0, movesBeforeTakeover));
      if (game.status !== 'playing' || !isSureWin(game)) return;
      sureWins++;
      expect(playToEnd(game).status).toBe('won');
    }),
    { numRuns: 600, seed: 1 },
  );
  expect(sureWins).toBeGreaterThan(100);
});

test('on any map, and taking over any game, it never crashes needlessly and always comes to an end', () => {
  fc.assert(
    fc.property(
      anyOptions.filter(({ players }) => players === 1),
      anyDice,
      fc.nat(60),
      (options, randomNumbers, movesBeforeTakeover) => {
        const game = createGame(options);
        playAtRandom(game, randomNumbers.slice(0, movesBeforeTakeover));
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

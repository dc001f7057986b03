import { expect, test } from 'vitest';
import { createGame, gardenFence } from './index.js';
import { alongCycle, playKeys } from './testing/moves.js';
import referenceGames from './testing/reference-games.json';

const toCell = ([x, y]) => ({ x, y });

test.each(referenceGames)(
  'reproduces $name',
  ({ preset, walls, start, food, keys, meals, end }) => {
    const game = createGame({ preset, foodScript: food.map(toCell), map: walls && gardenFence });
    const [snake] = game.snakes;
    expect(snake.cells()).toEqual(start.map(toCell));
    for (const wall of walls ?? []) expect(game.at(toCell(wall))).toBe('wall');
    const eaten = [];
    for (const key of keys) {
      const before = snake.score;
      playKeys(game, key);
      if (snake.score > before) eaten.push([game.moves, snake.score, Math.round(game.tickMs)]);
    }
    expect(eaten).toEqual(meals);
    expect([game.status, game.moves, snake.score]).toEqual(['lost', end.moves, end.score]);
    expect(snake.crash).toBe({ body: 'self', tail: 'self' }[end.cause] ?? end.cause);
    expect(snake.cells()).toEqual(end.body.map(toCell));
  },
);

test.each([
  ['standard', 20, 20, 400, [5, 10], 'right', 3, 'solid', 'yields', 140],
  ['classic', 20, 20, 400, [10, 10], 'right', 1, 'solid', 'solid', 200],
  ['arcade', 20, 20, 400, [10, 10], 'right', 3, 'wrap', 'yields', 8000 / 60],
  ['garden', 14, 18, 252, [4, 1], 'right', 4, 'solid', 'solid', 100],
  ['pocket', 10, 20, 200, [5, 9], 'left', 3, 'solid', 'solid', 500],
  ['dash', 20, 20, 324, [5, 10], 'right', 3, 'solid', 'solid', 200],
])('%s starts as its tutorial does', (preset, ...expected) => {
  const { width, height, openCells, snakes, edges, tail, tickMs } = createGame({ preset });
  const [{ head, heading, length }] = snakes;
  expect([
    width,
    height,
    openCells,
    [head.x, head.y],
    heading,
    length,
    edges,
    tail,
    tickMs,
  ]).toEqual(expected);
});

test.each([
  ['standard', { 1: 139, 25: 115, 50: 90, 99: 90 }],
  ['dash', { 1: 195, 27: 65, 28: 60, 99: 60 }],
  ['pocket', { 99: 500 }],
])('%s has its speed after so many foods', (preset, speeds) => {
  const game = createGame({
    preset,
    map: ['..>.........', ...Array(11).fill('.'.repeat(12))],
    seed: 1,
  });
  for (const [foods, ms] of Object.entries(speeds)) {
    while (game.snakes[0].score < Number(foods)) {
      game.turn(alongCycle(game.snakes[0].head, 12, 12));
      game.step();
    }
    expect(game.tickMs).toBe(ms);
  }
});

test('difficulty scales the time a move, and game time is the sum over the moves made', () => {
  const timeOf = (difficulty) => createGame({ preset: 'garden', difficulty }).tickMs;
  expect(['easy', 'normal', 'hard'].map(timeOf)).toEqual([160, 100, 70]);
  const game = createGame({
    preset: 'classic',
    foodScript: [
      { x: 12, y: 10 },
      { x: 0, y: 0 },
    ],
  });
  expect(playKeys(game, '...').elapsedMs).toBe(200 + 200 + 195);
});

test('dash keeps its ring at another size, and loses it to a map', () => {
  expect(createGame({ preset: 'dash', width: 8, height: 6 }).openCells).toBe(6 * 4);
  expect(createGame({ preset: 'dash', map: ['..>.', '....'] }).openCells).toBe(8);
});

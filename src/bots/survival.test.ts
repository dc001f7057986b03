import { expect, test } from 'vitest';
import { createGame } from '../engine/index.js';
import { Dangers } from './dangers.js';
import { Survival } from './survival.js';
import { Terrain } from './terrain.js';
import { Territory } from './territory.js';

function longestPath(game, goal) {
  const terrain = new Terrain(game);
  const territory = new Territory(game, 0, terrain, { total: 10_000, left: 10_000 });
  const dangers = new Dangers(game, terrain.grid);
  terrain.readWalls();
  terrain.readBodies(game);
  territory.compute(game, [0]);
  dangers.update(game);
  const head = terrain.grid.indexOf(game.snakes[0].head);
  return new Survival(terrain, territory, dangers).longestPath(0, head, goal);
}

const starts = [{ x: 2, y: 0, heading: 'right' }];

test('of several dead ends, only the longest counts', () => {
  const map = ['........', '###.#.#.', '###.#.#.', '###.#.##', '########'];
  expect(longestPath(createGame({ map, starts, seed: 1 }), 12)).toBe(7);
});

test('a path goes on through cells that the tail has left by then', () => {
  const map = ['....####', '.##.####', '....####', '########', '########'];
  expect(longestPath(createGame({ map, starts, seed: 1 }), 9)).toBe(9);
});

test('a path ends in the blast of a lit mine', () => {
  const map = ['......', '####..', '###...', '###.##', '###...', '#####.'];
  const pieces = [{ kind: 'mine', x: 4, y: 1 }];
  const game = createGame({ map, starts, pieces, foodScript: [{ x: 5, y: 5 }], seed: 1 });
  expect(longestPath(game, 8)).toBe(8);
  game.step();
  expect(longestPath(game, 8)).toBe(4);
});

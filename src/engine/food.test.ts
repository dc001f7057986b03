import { expect, test } from 'vitest';
import { createGame } from './index.js';
import { randomInt } from './random.js';
import { playKeys } from './testing/moves.js';

test('the generator is pinned: stored games depend on it', () => {
  const seeds = [0, 1, 7, -1, 2 ** 32, Number.MAX_SAFE_INTEGER];
  expect(seeds.map((seed) => randomInt(seed, 3, 2, 1e6))).toMatchInlineSnapshot(`
    [
      11630,
      466366,
      660458,
      283561,
      87366,
      882943,
    ]
  `);
  const food = createGame({ seed: 7, foodCount: 6 }).food;
  expect(food.map(({ x, y }) => `${x},${y}`).join(' ')).toMatchInlineSnapshot(
    `"10,3 9,0 9,2 12,7 6,14 6,11"`,
  );
});

test('food is uniform over the free cells that can be reached', () => {
  const map = ['..>.#.', '.#..#.', '1..1#.'];
  const counts = new Map();
  for (let seed = 0; seed < 6000; seed++) {
    const [{ x, y }] = createGame({ map, seed }).food;
    counts.set(`${x},${y}`, (counts.get(`${x},${y}`) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual(['0,1', '1,2', '2,1', '2,2', '3,0', '3,1']);
  const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0);
  expect(chiSquared).toBeLessThan(20.5); // 5 degrees of freedom, p = 0.001
});

test('the n-th food is on the same cell whatever the path, unless that cell is taken', () => {
  let compared = 0;
  for (let seed = 0; seed < 200; seed++) {
    const games = ['RRDD', 'DDRR'].map((signs) =>
      playKeys(createGame({ seed, foodScript: [{ x: 7, y: 12 }] }), signs),
    );
    const [one, other] = games;
    if (one.at(other.food[0]) === 'snake' || other.at(one.food[0]) === 'snake') continue;
    expect(one.food).toEqual(other.food);
    compared++;
  }
  expect(compared).toBeGreaterThan(190);
});

test('a scripted cell that is taken falls to the seed', () => {
  const scripted = createGame({ seed: 5, foodScript: [{ x: 4, y: 10 }] });
  expect(scripted.food).toEqual(createGame({ seed: 5 }).food);
});

test('food waits while there is no room, and the last cell of a huge board is found', () => {
  expect(createGame({ map: ['..>', '...'], foodCount: 9 }).food).toHaveLength(3);
  const map = ['..>.'.padEnd(1000, '#'), ...Array(999).fill('#'.repeat(1000))];
  expect(createGame({ map }).food).toEqual([{ x: 3, y: 0, kind: 'apple' }]);
});

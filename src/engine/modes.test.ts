import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, modeNames, resolveRules } from './index.js';
import { anyDice, anyOptionsWithBasicModes, turnFor } from './testing/arbitraries.js';
import { createModel } from './testing/model.js';
import { playKeys } from './testing/moves.js';

const cellsOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, cell) => ({
    x: cell % width,
    y: Math.floor(cell / width),
  }));

test('in the basic modes no two things share a cell, and walls neither seal anything off nor grow near a head', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyOptionsWithBasicModes, anyDice, (options, dice) => {
      const game = createGame(options);
      const rules = resolveRules(options);
      const wallsOf = () => cellsOf(game).filter((cell) => game.at(cell) === 'wall');
      let walls = wallsOf();
      for (const roll of dice) {
        for (const player of game.snakes.keys()) game.turn(turnFor(game, player, roll), player);
        game.step();
        const before = new Set(walls.map(JSON.stringify));
        walls = wallsOf();
        const living = game.snakes.filter((snake) => snake.alive);
        const things = [
          ...walls,
          ...game.portals.flat(),
          ...game.food,
          ...living.flatMap((snake) => snake.cells()),
          game.bonus ?? { x: -1 },
        ];
        expect(new Set(things.map(({ x, y }) => `${x},${y}`)).size).toBe(things.length);
        if (game.bonus) seen.add('bonus');
        for (const wall of walls.filter((cell) => !before.has(JSON.stringify(cell)))) {
          seen.add('wall');
          for (const { head } of living)
            expect(Math.abs(head.x - wall.x) + Math.abs(head.y - wall.y)).toBeGreaterThan(3);
        }
      }
      const map = rules.map.map((row, y) =>
        row.replace(/./g, (sign, x) => (game.at({ x, y }) === 'wall' ? '#' : sign)),
      );
      const starts = game.snakes
        .map(({ head, heading }) => ({ ...head, heading }))
        .filter(({ x, y }) => map[y][x] === '.');
      const reachable = createModel({ ...rules, map, starts, startLength: 1 });
      const unique = new Set([...reachable.freeCells(), ...starts].map(({ x, y }) => `${x},${y}`));
      expect(unique.size).toBe(game.openCells);
    }),
    { numRuns: 150 },
  );
  expect([...seen].sort()).toEqual(['bonus', 'wall']);
});

test('every game can end', () => {
  fc.assert(
    fc.property(anyOptionsWithBasicModes, (options) => {
      const game = createGame(options);
      for (let roll = 1; game.status === 'playing' && game.moves < 200_000; ) {
        for (const player of game.snakes.keys()) {
          roll = (roll * 48271) % 2147483647;
          game.turn(turnFor(game, player, roll), player);
        }
        game.step();
      }
      expect(game.status).not.toBe('playing');
    }),
    { numRuns: 200 },
  );
});

const fiveInARow = {
  map: ['..>*****......', ...Array(9).fill('.'.repeat(14))],
  foodScript: [{ x: 13, y: 9 }],
  seed: 4,
  points: 10,
};

test('the fifth meal brings a bonus that loses its worth, scores, and does not feed', () => {
  const game = playKeys(createGame({ ...fiveInARow, bonus: true }), '.....');
  expect(game.bonus).toMatchInlineSnapshot(`
    {
      "kind": "bonus",
      "left": 1,
      "points": 50,
      "x": 2,
      "y": 1,
    }
  `);
  const waited = playKeys(createGame({ ...fiveInARow, bonus: true, peaceful: true }), '.....U');
  const worths = Array.from({ length: 24 }, () => [waited.bonus?.points, waited.step()][0]);
  expect([...new Set(worths)]).toEqual([50, 40, 30, 20, 10, undefined]);

  const [snake] = game.snakes;
  let worth = 0;
  for (const { x, y } = game.bonus; game.bonus; game.step()) {
    worth = game.bonus.points;
    game.turn(snake.head.y < y ? 'down' : snake.head.x < x ? 'right' : 'left');
  }
  expect([worth > 10, snake.score, snake.length]).toEqual([true, 50 + worth, 8]);
});

test('where walls grow is pinned: stored games depend on it', () => {
  const game = playKeys(createGame({ ...fiveInARow, growingWalls: true }), '.....');
  expect(
    cellsOf(game)
      .filter((cell) => game.at(cell) === 'wall')
      .map(({ x, y }) => `${x},${y}`)
      .join(' '),
  ).toMatchInlineSnapshot(`"7,2 9,3 2,5 4,7 9,7"`);
});

test('time attack ends after a minute of game time', () => {
  const game = playKeys(
    createGame({ edges: 'wrap', speed: 100, timeLimitMs: 60_000, foodScript: [{ x: 0, y: 0 }] }),
    '.'.repeat(700),
  );
  expect([game.status, game.moves]).toEqual(['won', 600]);
});

test('a peaceful snake waits for a safe turn, and the game ends when it has none', () => {
  const game = playKeys(createGame({ map: ['..>', '##.', '*#.'], peaceful: true }), '...');
  expect([game.status, game.snakes[0].head]).toEqual(['playing', { x: 2, y: 0 }]);
  const stuck = playKeys(
    createGame({ map: ['..>*', '#.#.', '####'], peaceful: true, foodScript: [{ x: 1, y: 1 }] }),
    '..D',
  );
  expect([stuck.status, stuck.snakes[0].crash]).toEqual(['lost', undefined]);
});

test('modes that are off leave no trace in the rules', () => {
  const off = { bonus: false, growingWalls: false, peaceful: false, timeLimitMs: undefined };
  expect(JSON.stringify(resolveRules(off))).not.toMatch(/bonus|Walls|peaceful|Limit/);
});

test('modeNames lists the modes that are on or off', () => {
  expect(modeNames).toEqual(expect.arrayContaining(['growingWalls', 'bonus', 'peaceful']));
  for (const name of modeNames) expect(resolveRules({ [name]: true })[name]).toBe(true);
});

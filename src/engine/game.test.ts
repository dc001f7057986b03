import { describe, expect, test } from 'vitest';
import { createGame } from './index.js';
import { alongCycle, playKeys } from './testing/moves.js';

const board = (rows, options) => createGame({ map: rows.split(' '), seed: 1, ...options });

describe('turning back (pitfall 3)', () => {
  test.each([1, 2, 3])('is refused at length %i', (startLength) => {
    const game = createGame({ startLength });
    expect(game.turn('left')).toBe(false);
    expect(playKeys(game, '.').snakes[0].head).toEqual({ x: 6, y: 10 });
  });

  test('is judged against the last move, not the last turn', () => {
    const game = createGame();
    expect(['up', 'left', 'down'].map((way) => game.turn(way))).toEqual([true, false, true]);
    expect(playKeys(game, '.').snakes[0].head).toEqual({ x: 5, y: 11 });
  });
});

test.each([
  ['a solid edge', '..> *..', {}, '.', 'edge', { x: 2, y: 0 }],
  ['a wrapping edge', '...> *...', { edges: 'wrap' }, '.', undefined, { x: 0, y: 0 }],
  ['a wall', '..># *...', {}, '.', 'wall', { x: 2, y: 0 }],
  ['a yielding tail', '...> *...', { startLength: 4 }, 'DLU', undefined, { x: 2, y: 0 }],
  ['a solid tail', '...> *...', { startLength: 4, tail: 'solid' }, 'DLU', 'self', { x: 2, y: 1 }],
  ['a portal', '..>1. *.... .1...', {}, '.', undefined, { x: 2, y: 2 }],
  ['a portal before a wall', '..>1. *.... .1#..', {}, '.', 'wall', { x: 2, y: 0 }],
  ['a portal before an edge', '..>1. *.... ....1', {}, '.', 'edge', { x: 2, y: 0 }],
])('the head meets %s', (_, rows, options, signs, crash, head) => {
  const game = playKeys(board(rows, options), signs);
  expect([game.snakes[0].crash, game.snakes[0].head, game.moves]).toEqual([
    crash,
    head,
    signs.length,
  ]);
});

test('an ended game ignores steps and turns', () => {
  const game = playKeys(board('..> *..'), '...');
  expect([game.status, game.moves, game.turn('down')]).toEqual(['lost', 1, false]);
});

describe('the win (pitfall 9)', () => {
  test.each(['solid', 'yields'])('comes with the last free cell, with a %s tail', (tail) => {
    const game = board('>..... ...... ...... ......', { startLength: 1, tail });
    while (game.status === 'playing') {
      game.turn(alongCycle(game.snakes[0].head, 6, 4));
      game.step();
    }
    expect([game.status, game.winner, game.snakes[0].length, game.food]).toEqual([
      'won',
      0,
      24,
      [],
    ]);
  });

  test('does not wait for a sealed room', () => {
    expect(playKeys(board('..>.#. #####.'), '.').status).toBe('won');
  });
});

test.each([
  ['equal heads meet', '..>.<.. *......', 3, ['head-on', 'head-on'], 'draw', undefined],
  ['heads swap cells', '>< *.', 1, ['head-on', 'head-on'], 'draw', undefined],
  ['a head hits a body', '*.v.. ...>. .....', 1, [undefined, undefined], 'playing', undefined],
  ['a head follows a tail', '.>.>. *....', 2, [undefined, undefined], 'playing', undefined],
  ['that tail stays for food', '.>.>* .....', 2, ['rival', undefined], 'won', 1],
])('two snakes: %s', (_, rows, startLength, crashes, status, winner) => {
  const game = playKeys(board(rows, { startLength }), '.');
  expect(game.snakes.map((snake) => snake.crash)).toEqual(crashes);
  expect([game.status, game.winner]).toEqual([status, winner]);
});

test('of two heads on one cell the longer survives', () => {
  const game = playKeys(
    board('>*..< .....', { startLength: 1, foodScript: [{ x: 0, y: 1 }] }),
    '..',
  );
  expect([game.winner, game.snakes[1].crash]).toEqual([0, 'head-on']);
});

test('the board can be read cell by cell', () => {
  const game = board('..>*#1 1.....');
  const row = [-1, 0, 3, 4, 5].map((x) => game.at({ x, y: 0 }));
  expect(row).toEqual(['edge', 'snake', 'food', 'wall', 'portal']);
  expect(game.next({ x: 5, y: 1 }, 'up')).toEqual({ x: 0, y: 0 });
  expect(game.next({ x: 5, y: 1 }, 'down')).toBeUndefined();
  expect(playKeys(game, 'D').snakes[0].segment(1)).toEqual({ x: 2, y: 0, heading: 'right' });
});

test('a game shows neither its seed nor food to come', () => {
  const game = createGame({
    seed: 987654321,
    foodScript: [
      { x: 1, y: 1 },
      { x: 17, y: 19 },
    ],
  });
  expect(JSON.stringify(game)).not.toMatch(/987654321|"x":17/);
});

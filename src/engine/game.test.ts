import { describe, expect, test } from 'vitest';
import { createGame } from './index.js';
import { alongCycle, playKeys } from './testing/moves.js';

const board = (rows, options) => createGame({ map: rows.split(' '), seed: 1, ...options });

describe('turning back', () => {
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

describe('the win', () => {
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

describe('a start with a body', () => {
  const cells = (text) => text.split(' ').map(([x, y]) => ({ x: +x, y: +y }));
  const startAt = (head, heading, body) => ({ ...cells(head)[0], heading, body: cells(body) });

  test('lies as it was given, and its tail follows the bend', () => {
    const game = createGame({ starts: [startAt('42', 'up', '43 33')] });
    expect(game.snakes[0].cells()).toEqual(cells('42 43 33'));
    expect(game.turn('down')).toBe(false);
    expect(playKeys(game, '.').snakes[0].cells()).toEqual(cells('41 42 43'));
    expect(game.at({ x: 3, y: 3 })).toBe('free');
  });

  test('may face sideways, and still cannot turn into its neck', () => {
    const game = createGame({ starts: [startAt('42', 'right', '43')] });
    expect([game.turn('down'), game.isSafe('left')]).toEqual([false, true]);
    expect(playKeys(game, '.').snakes[0].head).toEqual({ x: 5, y: 2 });
  });

  test('may lie across a wrapping edge and through a portal', () => {
    const starts = [startAt('22', 'right', '00 40')];
    const game = createGame({ map: ['.1...', '.....', '.1...', '.....'], edges: 'wrap', starts });
    expect(playKeys(game, '.').snakes[0].cells().slice(0, 3)).toEqual(cells('32 22 00'));
  });

  test('eats the whole goal, however long it starts', () => {
    const options = { starts: [startAt('42', 'right', '32 22 12 02')], foodScript: cells('52 62') };
    const game = createGame({ ...options, goal: 2 });
    expect([game.status, playKeys(game, '.').status, playKeys(game, '.').status]).toEqual([
      'playing',
      'playing',
      'won',
    ]);
  });

  test.each([
    ['has a gap', [startAt('42', 'up', '44')], 'brokenBody', '44'],
    ['faces its neck', [startAt('42', 'down', '43')], 'brokenBody', '42'],
    ['crosses itself', [startAt('42', 'up', '43 33 32 42')], 'cellTaken', '42'],
    [
      'lies on another snake',
      [startAt('42', 'up', '43'), startAt('53', 'right', '43')],
      'cellTaken',
      '43',
    ],
    ['lies in a wall', [startAt('11', 'down', '10')], 'cellTaken', '10'],
  ])('is refused if it %s', (_, starts, code, cell) => {
    expect(() => createGame({ starts, walled: true })).toThrow(
      expect.objectContaining({ code, cell: cells(cell)[0] }),
    );
  });
});

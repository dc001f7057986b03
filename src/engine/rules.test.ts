import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, OptionError, presetNames } from './index.js';

test.each([
  [null, 'options must be an object, not null'],
  [{ widht: 9 }, /an option must be one of .*width.*, not "widht"/],
  [{ preset: 'nokia' }, /preset must be one of standard, classic, .*, not "nokia"/],
  [{ preset: 'constructor' }, /preset must be one of/],
  [{ width: 1 }, 'width must be a whole number from 2 to 1000, not 1'],
  [{ height: 1001 }, 'height must be a whole number from 2 to 1000, not 1001'],
  [{ width: 10.5 }, 'not 10.5'],
  [{ width: '10' }, 'not "10"'],
  [{ seed: Number.NaN }, /seed must be a whole number .*not NaN/],
  [{ edges: 'soft' }, 'edges must be one of solid, wrap'],
  [{ tail: true }, 'tail must be one of solid, yields'],
  [{ difficulty: 'mad' }, 'difficulty must be one of easy, normal, hard'],
  [{ players: 33 }, 'players must be a whole number from 1 to 32'],
  [{ players: 2, peaceful: true }, 'players must be 1 with peaceful, not 2'],
  [{ bonus: 'yes' }, 'bonus must be one of true, false'],
  [{ foodCount: 0 }, 'foodCount must be'],
  [{ points: -1 }, 'points must be'],
  [{ speed: 0 }, 'speed must be from 1 to 60000'],
  [{ speed: [{ score: 5, ms: 90 }] }, 'speed[0].score must be'],
  [
    {
      speed: [
        { score: 0, ms: 90 },
        { score: 0, ms: 80 },
      ],
    },
    'speed[1].score must be',
  ],
  [{ foodScript: [{ x: 20, y: 0 }] }, 'foodScript[0].x must be a whole number from 0 to 19'],
  [{ foodScript: [[1, 2]] }, 'foodScript[0].x must be'],
  [{ preset: null }, 'preset must be one of'],
  [{ foodScript: null }, 'foodScript must be a list'],
  [{ starts: [{ x: 3, y: 3 }] }, 'starts[0].heading must be one of'],
  [
    { startLength: 7 },
    'startLength 7 does not fit: there is room for 6 from the head at row 11, column 6',
  ],
  [
    { width: 3, height: 3, startLength: 4 },
    'startLength must be short enough to fit, with players 1, not 4',
  ],
  [{ width: 2, height: 2, players: 5, startLength: 1 }, 'to fit, with players 5'],
  [{ starts: [{ x: 3, y: 3, heading: 'up', length: 2 }] }, /field of starts\[0\] .*not "length"/],
  [{ map: '....' }, 'map must be a list'],
  [{ map: ['....', '...'] }, 'map row 2 must be 4 signs long, not 3'],
  [
    { map: ['....', '..🐍.'] },
    'map row 2, column 3 must be one of . # ^ v < > * 1-9 K L T C M → ↓ ← ↑ E, not "🐍"',
  ],
  [{ map: ['..>.', '.1..'] }, 'map row 2, column 2: portal 1 must appear twice, not once'],
  [{ map: ['..>.1', '1.1..'] }, 'map row 2, column 3: portal 1 must appear twice, not more'],
  [{ map: ['..>.', '11..'] }, 'map row 2, column 1: portal 1 must not be beside another portal'],
  [{ map: ['..>.', '1..1'], edges: 'wrap' }, 'row 2, column 4: portal 1 must not be beside'],
  [{ map: ['#.>.', '....'] }, 'room for 2 from the head at row 1, column 3'],
  [{ map: ['..>.', '....'], players: 2 }, 'players must be 1, as in map or starts, not 2'],
  [{ map: ['..>.', '....'], width: 5 }, 'width must be 4, as in map or starts, not 5'],
])('%j is refused', (options, message) => {
  expect(() => createGame(options)).toThrow(message);
});

test('any value for any option gives a game or an OptionError', () => {
  const names = fc.constantFrom(
    ...'preset seed width map walled edges starts startLength players foodScript speed'.split(' '),
  );
  fc.assert(
    fc.property(
      fc.dictionary(names, fc.anything({ withBigInt: true }), { maxKeys: 2 }),
      (options) => {
        try {
          expect(createGame(options).moves).toBe(0);
        } catch (error) {
          expect(error).toBeInstanceOf(OptionError);
        }
      },
    ),
    { numRuns: 3000 },
  );
});

test.each([
  [{ widht: 9 }, { code: 'unknownName', option: 'widht' }],
  [{ width: 1 }, { code: 'notIntegerInRange', option: 'width', min: 2, max: 1000, value: '1' }],
  [{ edges: 'soft' }, { code: 'notOneOf', option: 'edges', allowed: ['solid', 'wrap'] }],
  [{ foodScript: [{ x: 1, y: 20 }] }, { option: 'foodScript[0].y' }],
  [{ map: ['....', '..x.'] }, { code: 'unknownSign', option: 'map', cell: { x: 2, y: 1 } }],
  [{ map: ['..>.', '.1..'] }, { code: 'lonePortal', cell: { x: 1, y: 1 } }],
  [{ map: ['#.>.', '....'] }, { code: 'noRoom', cell: { x: 2, y: 0 } }],
  [
    { players: 2, timeLimitMs: 9 },
    { code: 'onePlayerOnly', option: 'timeLimitMs' },
  ],
])('the error for %j has a code and a place', (options, problem) => {
  expect(() => createGame(options)).toThrow(expect.objectContaining(problem));
});

test('a bad direction, player or cell is named', () => {
  expect(() => createGame().at({ x: 0.5, y: 0 })).toThrow('cell must be { x, y } in whole numbers');
  expect(() => createGame().next(undefined, 'up')).toThrow('cell must be');
  expect(() => createGame().turn('north')).toThrow('direction must be one of');
  expect(() => createGame().turn('up', 1)).toThrow(
    'player must be a whole number from 0 to 0, not 1',
  );
});

test('every preset fits every board of a sensible size, and no start faces a crash', () => {
  const side = fc.integer({ min: 12, max: 40 });
  const players = fc.integer({ min: 1, max: 8 });
  fc.assert(
    fc.property(
      fc.constantFrom(...presetNames),
      side,
      side,
      players,
      (preset, width, height, players) => {
        const game = createGame({ preset, width, height, players });
        game.step();
        expect(game.snakes.filter((snake) => snake.alive)).toHaveLength(players);
      },
    ),
    { numRuns: 500 },
  );
});

test.each([
  [2, 2, 1],
  [2, 9, 1],
  [9, 2, 2],
  [3, 8, 8],
  [1000, 1000, 8],
])('a %i×%i board takes %i snakes', (width, height, players) => {
  expect(createGame({ width, height, players }).snakes).toHaveLength(players);
});

test('two snakes start half a turn apart, and four a quarter', () => {
  const heads = (options) =>
    createGame(options).snakes.map(({ head, heading }) => [head.x, head.y, heading]);
  expect(heads({ players: 2, preset: 'garden' })).toEqual([
    [3, 4, 'right'],
    [10, 13, 'left'],
  ]);
  expect(heads({ players: 4 })).toEqual([
    [5, 5, 'right'],
    [14, 14, 'left'],
    [14, 5, 'down'],
    [5, 14, 'up'],
  ]);
});

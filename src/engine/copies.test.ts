import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, OptionError, ReadOnlyGame, restoreGame } from './index.js';
import {
  anyDice,
  anyOptionsWithModes,
  anyShrinkingOptions,
  turnFor,
} from './testing/arbitraries.js';
import { playKeys } from './testing/moves.js';

function play(game, dice) {
  const events = [game.events];
  for (const roll of dice) {
    game.step();
    for (const player of game.snakes.keys()) game.turn(turnFor(game, player, roll), player);
    events.push(game.events);
  }
  const { status, winner, moves, tickMs, elapsedMs, openCells, food, items, snakes } = game;
  const bodies = snakes.map((snake) => [snake.cells(), snake.distance, snake.score, snake.crash]);
  return { status, winner, moves, tickMs, elapsedMs, openCells, food, items, bodies, events };
}

const throughJson = (game) => restoreGame(JSON.parse(JSON.stringify(game.snapshot())));

test.each([
  ['a clone', (game) => game.clone()],
  ['a snapshot', throughJson],
])('%s goes on exactly as the original, and leaves it alone', (_, copyOf) => {
  fc.assert(
    fc.property(
      fc.oneof(anyOptionsWithModes, anyShrinkingOptions),
      anyDice,
      fc.nat(60),
      (options, dice, moves) => {
        const [original, untouched] = [createGame(options), createGame(options)];
        for (const game of [original, untouched]) play(game, dice.slice(0, moves));
        const copy = copyOf(original);
        expect(copy.snapshot()).toStrictEqual(original.snapshot());
        const expected = play(untouched, dice);
        expect(play(copy, dice)).toEqual(expected);
        expect(play(original, dice)).toEqual(expected);
      },
    ),
    { numRuns: 150 },
  );
});

test('a fork has the same position, and gives away neither the seed nor the script', () => {
  const forkOf = (seed, next) => createGame({ seed, foodScript: [{ x: 6, y: 10 }, next] }).fork(5);
  const [one, other] = [forkOf(1, { x: 1, y: 1 }), forkOf(2, { x: 9, y: 9 })];
  expect(one.food).toMatchObject([{ x: 6, y: 10 }]);
  expect(one.snapshot()).toEqual(other.snapshot());
  expect(playKeys(one, '.').food).toEqual(playKeys(other, '.').food);
  const game = createGame({ foodScript: [{ x: 6, y: 10 }] });
  const foods = [1, 2, 3].map((seed) => JSON.stringify(playKeys(game.fork(seed), '.').food));
  expect([new Set(foods).size, game.moves]).toEqual([3, 0]);
  expect(() => game.fork()).toThrow('seed must be a whole number');
});

test('nothing that is done to a read-only game changes the game', () => {
  const options = { map: ['..>*.1', '1.....', '.....*'], bonus: true, seed: 1 };
  const [game, untouched] = [
    playKeys(createGame(options), '.'),
    playKeys(createGame(options), '.'),
  ];
  const view = new ReadOnlyGame(game);
  const spoiled = new Set();
  function spoil(target) {
    if (Object(target) !== target || spoiled.has(target)) return;
    spoiled.add(target);
    const getters = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(target)));
    const names = [
      ...Object.keys(target),
      ...getters.filter(([name, { get }]) => get && name[0] !== '_').map(([name]) => name),
    ];
    for (const name of names) {
      if (typeof target[name] !== 'function') spoil(target[name]);
      Reflect.set(target, name, 99);
    }
  }
  spoil(view);
  expect([spoiled.size > 10, view.turn, view.step, view.snapshot]).toEqual([
    true,
    undefined,
    undefined,
    undefined,
  ]);
  for (const each of [game, untouched]) playKeys(each, 'D');
  expect(game.snapshot()).toEqual(untouched.snapshot());
  expect([view.moves, view.food, view.portals]).toEqual([2, untouched.food, untouched.portals]);
});

const snapshot = playKeys(createGame({ seed: 1, bonus: true }), '..D').snapshot();

test.each([
  [{ format: 'snake-snapshot/2' }, 'format must be one of snake-snapshot/1'],
  [{ food: [] }, 'the length of food must be from 1 to 1'],
  [{ snakes: [{ ...snapshot.snakes[0], crash: 'edge' }] }, 'status must be an ending'],
  [{ modes: { bonus: { cell: 1e9, movesLeft: 1 } } }, 'modes.bonus must be possible'],
  [{ snakes: [] }, 'the length of snakes must be'],
  [{ food: [{ x: 7, y: 11, kind: 'apple' }] }, 'food[0]: row 12, column 8 must be a free cell'],
  [{ modes: { bonus: { cell: 'x' } } }, 'modes.bonus.cell must be a number'],
])('a snapshot with %j is refused', (change, message) => {
  expect(() => restoreGame({ ...snapshot, ...change })).toThrow(message);
});

test('any value in any field of a snapshot gives a game that plays, or an OptionError', () => {
  const changeOf = (data) =>
    fc.dictionary(fc.constantFrom(...Object.keys(data)), fc.jsonValue(), { maxKeys: 1 });
  fc.assert(
    fc.property(changeOf(snapshot), changeOf(snapshot.snakes[0]), (change, snakeChange) => {
      const snakes = [{ ...snapshot.snakes[0], ...snakeChange }];
      try {
        playKeys(restoreGame({ ...snapshot, snakes, ...change }), '.'.repeat(12));
      } catch (error) {
        expect(error).toBeInstanceOf(OptionError);
      }
    }),
    { numRuns: 2000 },
  );
});

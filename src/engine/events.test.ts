import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from './index.js';
import {
  anyDice,
  anyOptionsWithBasicModes,
  anyShrinkingOptions,
  turnFor,
} from './testing/arbitraries.js';
import { playKeys } from './testing/moves.js';

test('a move tells what it did, and a list that was kept never changes', () => {
  const game = createGame({ map: ['..>.*', '.....'], foodScript: [{ x: 0, y: 1 }], points: 7 });
  const log = [game.events, ...[1, 2, 3].map(() => playKeys(game, '.').events)];
  expect(log).toEqual([
    [],
    [],
    [
      { type: 'eat', player: 0, cell: { x: 4, y: 0 }, kind: 'apple', points: 7, growth: 1 },
      { type: 'spawn', cell: { x: 0, y: 1 }, kind: 'apple' },
    ],
    [
      { type: 'crash', player: 0, cause: 'edge', by: undefined },
      { type: 'end', reason: 'crash', winner: undefined },
    ],
  ]);
});

test.each([
  ['a body', '.>... *.... ..... .>v.. .....', {}, 1, 2],
  ['a head', '.>... *.... .>.<.', {}, 1, 2],
  ['a solid tail that moves on', '.>... *.... .>.>.', { tail: 'solid' }, 1, 2],
  ['a wall', '.>#.. *.... .>...', {}, 0, undefined],
])('a crash into %s says whose snake that was', (_, rows, options, player, by) => {
  const game = playKeys(createGame({ map: rows.split(' '), startLength: 2, ...options }), '.');
  expect(game.events).toContainEqual(expect.objectContaining({ type: 'crash', player, by }));
  expect(game.snakes[player].crashedInto).toBe(by);
});

test('in the basic modes and Shrinking, the events alone account for scores, lengths, crashes, food, walls and the end', () => {
  const seen = new Set();
  const key = ({ x, y }) => `${x},${y}`;
  fc.assert(
    fc.property(
      fc.oneof(anyOptionsWithBasicModes, anyShrinkingOptions),
      anyDice,
      (options, dice) => {
        const game = createGame(options);
        const stateOf = () => ({
          snakes: game.snakes.map(({ score, length, crash }) => ({ score, length, crash })),
          food: new Set(game.food.map(key)),
          openCells: game.openCells,
          hasEnded: game.status !== 'playing',
        });
        const told = stateOf();
        for (const roll of dice) {
          if (told.hasEnded) break;
          for (const player of game.snakes.keys()) game.turn(turnFor(game, player, roll), player);
          game.step();
          for (const { type, player, cell, kind, ...event } of game.events) {
            seen.add(`${type} ${kind ?? ''}`.trim());
            if (type === 'eat') told.snakes[player].score += event.points;
            if (type === 'eat') told.snakes[player].length += event.growth;
            if (type === 'eat' || type === 'vanish') told.food.delete(key(cell));
            if (type === 'spawn' && kind === 'apple') told.food.add(key(cell));
            if (type === 'spawn' && kind === 'bonus') expect(game.bonus).toMatchObject(cell);
            if (type === 'crash') told.snakes[player].crash = event.cause;
            if (type === 'wall' && game.at(cell) === 'wall') told.openCells--;
            if (type === 'end') told.hasEnded = true;
          }
          expect(told).toEqual(stateOf());
        }
      },
    ),
    { numRuns: 400 },
  );
  expect([...seen].sort().join()).toBe(
    'crash,eat apple,eat bonus,end,spawn apple,spawn bonus,vanish apple,wall',
  );
});

import { expect, test } from 'vitest';
import { createGame } from '../engine/index.js';
import { boardArray } from './board-array.js';

const options = { map: ['.>..#1', '...*..', '1...<.'], startLength: 2 };
const rowsOf = (array) => array.join('').match(/.{6}/g);

test('each player sees its own snake and its rivals by other numbers', () => {
  const game = createGame(options);
  expect(rowsOf(boardArray(game))).toEqual(['450023', '000100', '300076']);
  expect(rowsOf(boardArray(game, 1))).toEqual(['670023', '000100', '300054']);
});

test('an array that is used again holds nothing of the last board', () => {
  const game = createGame(options);
  const array = boardArray(game);
  game.step();
  expect(boardArray(game, 0, array)).toBe(array);
  expect(rowsOf(array)).toEqual(['045023', '000100', '300760']);
  expect(() => boardArray(game, 0, new Uint8Array(5))).toThrow('into must be 18 long, not 5');
});

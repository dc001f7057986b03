import { expect, test } from 'vitest';
import { lessons } from '../../workshop/lessons/index.js';
import { codeIn } from '../../workshop/lessons/lesson.js';
import { findSlips } from './slips.js';

test.each([
  ['y === game.hieght - 1', 'hieght', 'height'],
  ['const me = game.snakes[player]; me.x > 1', 'x', 'head.x'],
  ['a = { steps: cell.step + 1 }', 'step', 'steps'],
  ["game.changeFood(cell, { kind: 'a', point: 5 })", 'point', 'points'],
  ['game.placeItem({ issolid: true })', 'issolid', 'isSolid'],
  ['if (y = 11) {}', '=', '==='],
])('in %s, %s is taken for %s', (code, written, meant) => {
  expect(findSlips(`\n${code}`)).toEqual([{ line: 2, written, meant }]);
});

test('sound code has none', () => {
  const own =
    'const me = game.snakes[player].head; me.x; copy.step(); const best = { move: 1, point: 2 }; best.move; best.scores = []; best.scores; found.size;';
  const ofLessons = lessons.flatMap(({ start, solution }) => [
    codeIn(start, 'en'),
    codeIn(solution, 'en'),
  ]);
  expect([own, ...ofLessons].flatMap(findSlips)).toEqual([]);
});

import { expect, test } from 'vitest';
import { createGame, defineMode } from '../../engine/index.js';
import { defineLook } from '../../looks/look.js';
import { workshop as en } from '../../text/workshop-en.js';
import { workshop as zh } from '../../text/workshop-zh.js';
import { explain } from './words.js';

// In the order Chromium, Firefox, WebKit.
test.each([
  [
    'Nothing is called `foo`',
    ['foo is not defined', 'assignment to undeclared variable foo', "Can't find variable: foo"],
  ],
  [
    'There is no `localStorage`',
    ['localStorage is not defined', "Can't find variable: localStorage"],
  ],
  [
    '`game.isSave` is not a function',
    [
      'game.isSave is not a function',
      "game.isSave is not a function. (In 'game.isSave()', 'game.isSave' is undefined)",
    ],
  ],
  [
    'reads `x` of something',
    [
      "Cannot read properties of undefined (reading 'x')",
      `can't access property "x", cell is undefined`,
      "undefined is not an object (evaluating 'cell.x')",
    ],
  ],
  [
    'declared with `let`',
    [
      'Assignment to constant variable.',
      "invalid assignment to const 'a'",
      'Attempted to assign to readonly property.',
    ],
  ],
  ['calls itself', ['Maximum call stack size exceeded', 'too much recursion']],
  [
    'cannot use the network',
    ['Failed to fetch', 'NetworkError when attempting to fetch resource.', 'Load failed'],
  ],
  ['stopped with an error', ['my own words']],
])('an error is told as "%s" in each browser', (words, messages) => {
  for (const detail of messages) {
    const { plain, original } = explain({ code: 'threw', line: 7, detail }, en);
    expect([plain.startsWith('Line 7: '), plain.includes(words), original], detail).toEqual([
      true,
      true,
      detail,
    ]);
  }
});

test.each([
  ['Assignment to constant variable.', 'if (y = 11) {', 'write `===`'],
  ["Cannot assign to read only property 'a'", "me.heading = 'left';", "`return 'left'`"],
  ["Cannot read properties of undefined (reading 'n')", 'game.state.n++;', '`state: () =>'],
])('"%s" in the line %s leads to %s', (detail, source, advice) => {
  expect(explain({ code: 'threw', detail }, en, source).plain).toContain(advice);
});

test('a Chinese sign in code is named', () => {
  const problem = { code: 'syntax', line: 2, detail: "Unexpected character '；'" };
  expect(explain(problem, zh).plain).toMatch(/^第 2 行：`；` 是中文标点/);
});

test('both languages fill in the same names', () => {
  const namesIn = (text) => [...new Set(text.match(/(?<={)\w+(?=[|}])/g))].sort();
  for (const key of Object.keys(en)) expect(namesIn(zh[key]), key).toEqual(namesIn(en[key]));
});

test.each([
  ['`game.grow` takes a snake first', (game) => game.grow(3)],
  ['`game.grow` needs a whole number', (game) => game.grow(game.snakes[0])],
  ['`game.addWall` needs a cell', (game) => game.addWall(3, 4)],
  ['this game has 1', (game) => game.end('goal', [game.snakes[1]])],
  ['takes a list of snakes', (game) => game.end('goal', game.snakes[0])],
  ['`end: reason` has a value', (game) => game.end('win')],
  ['`lifetime` has a value', (game) => game.placeItem({ kind: 'x', lifetime: -3 })],
  ['`game.addWall` cannot use this cell', (game) => game.addWall(game.snakes[0].head)],
  ['`name` can have only English', () => defineMode({ name: '大胃王', version: 1 })],
  [
    'needs an entry `en`',
    () => defineLook({ mode: defineMode({ name: 'a', version: 1 }), text: { zh: {} } }),
  ],
])('what the engine refuses is told as "%s"', (words, start) => {
  let detail = '';
  try {
    createGame({ modes: [defineMode({ name: 'slip', version: 1, start })] });
  } catch ({ cause }) {
    detail = cause.message;
  }
  expect(explain({ code: 'refused', detail }, en).plain).toContain(words);
  expect(explain({ code: 'refused', detail }, zh).plain).not.toBe(zh.refused);
});

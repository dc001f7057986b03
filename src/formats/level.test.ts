import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, resolveRules } from '../engine/index.js';
import { objectiveOf, starsOf } from '../objective/index.js';
import { decodeText } from './document.js';
import { FormatError } from './errors.js';
import { optionsOf, readLevel } from './level.js';

const golden = readFileSync(new URL('testing/level-1.json', import.meta.url), 'utf8');
const level = readLevel(golden);
const withField = (change) => JSON.stringify({ ...level, ...change });

test('the golden level opens as it always has', () => {
  const game = createGame(optionsOf(level));
  expect([level.name, game.openCells, game.edges, game.food]).toEqual([
    '小花园',
    44,
    'wrap',
    [{ x: 5, y: 3, kind: 'apple' }],
  ]);
  expect(game.snakes[0].cells()).toEqual([3, 2, 1].map((y) => ({ x: 1, y })));
  const win = { objective: objectiveOf(resolveRules(optionsOf(level)), level), ending: 'won' };
  expect([20, 21, 30, 31].map((moves) => starsOf({ ...win, moves }, level))).toEqual([3, 2, 2, 1]);
});

test.each([
  ['a byte order mark and CRLF', `\uFEFF${golden.replaceAll('\n', '\r\n')}`],
  ['spaces around rows', withField({ map: level.map.map((row) => ` \t${row}\u3000\r`) })],
  ['empty last rows', withField({ map: [...level.map, '', ' '] })],
  ['words in other letters', withField({ preset: ' Standard', edges: 'ＷＲＡＰ' })],
  ['V for v', golden.replace('.v.', '.V.')],
  [
    'signs from a Chinese keyboard or a word processor',
    golden.replace('1..##', '１..＃＃').replace('v...*', 'v…＊'),
  ],
  ['its map as one text', withField({ map: `\n${level.map.join('\r\n')}\n` })],
])('a level with %s opens like a clean one', (_, text) => {
  expect(readLevel(decodeText(new TextEncoder().encode(text)))).toEqual(level);
});

test.each(
  [
    [golden.replace('.v.', '.x.'), 'map row 4, column 2 must be one of'],
    [golden.replace('....1...', '....1..'), 'map row 5 must be 8 signs long, not 7'],
    [golden.replace('....1...', '........'), 'map row 2, column 3: portal 1 must appear twice'],
    [withField({ map: level.map.toSpliced(2, 0, '') }), 'map row 3 must be 8 signs long, not 0'],
    [withField({ map: undefined }), 'map: is missing'],
    [withField({ map: [1, 2] }), 'must be a list of rows'],
    [withField({ map: Array(1001).fill('..') }), 'from 2 to 1000, not 1001'],
    [withField({ name: 'x'.repeat(81) }), 'name: must be at most 80'],
    [withField({ goal: '4' }), 'goal must be a whole number'],
    [withField({ stars: [1, 2, 3, 4] }), 'stars: must be at most three'],
    [withField({ gaol: 4 }), 'not "gaol"'],
    [withField({ format: 'snake-level/2' }), 'this level is version 2, from a newer Snake Arcade'],
    [withField({ format: undefined }), 'format must be "snake-level/1"'],
    [golden.slice(0, -9), 'not valid JSON'],
    [golden.padEnd(4_000_001), 'larger than the limit of 4 MB'],
  ].map(([text, message]) => [message, text]),
)('a wrong level is told: %s', (message, text) => {
  expect(() => readLevel(text)).toThrow(message);
});

test('a name in another encoding is refused, not garbled', () => {
  expect(() => decodeText(Buffer.from([...Buffer.from('"snake-level/1" '), 0xbb, 0xa8]))).toThrow(
    'not UTF-8',
  );
  expect(() => decodeText(Buffer.from(`\uFEFF${golden}`, 'utf16le'))).toThrow('not UTF-8');
  expect(() => decodeText(readFileSync('src/site/public/icon-192.png'))).toThrow('not a text file');
});

test('any value in any field gives a playable level or a FormatError', () => {
  const names = fc.constantFrom(...Object.keys(level), 'starts', 'speed', 'players', '__proto__');
  fc.assert(
    fc.property(fc.dictionary(names, fc.jsonValue(), { maxKeys: 2 }), (change) => {
      try {
        return createGame(optionsOf(readLevel(withField(change)))).moves === 0;
      } catch (error) {
        return error instanceof FormatError;
      }
    }),
    { numRuns: 2000 },
  );
});

import { describe, expect, test } from 'vitest';
import { Match, newRecord } from '../match/index.js';
import { programOf, restoreMathRandom } from './testing/programs.js';

restoreMathRandom();

/** Its body begins on line 3. */
const bot = (body) =>
  `export default (game) => ({\n  next() {\n${body}\n    return 'up';\n  },\n});`;

/** Makes one move, and gives what was printed and what went wrong. */
async function run(code) {
  const program = programOf(code);
  const printed = [];
  program.onPrint = (line) => printed.push(line);
  try {
    await program.load();
    const match = new Match(newRecord({ seed: 1 }));
    match.setBot(0, program.bot);
    while (!match.step()) await match.thinking;
    return { printed, heading: match.game.snakes[0].heading };
  } catch (error) {
    return { printed, problem: program.problemOf(error) };
  }
}

describe('a module means what it means anywhere', () => {
  test.each([
    [
      'types',
      'enum A { B = 4 }\ninterface C { d: number }\nconst e = <T,>(f: T): T => f;\nconsole.log(e<A>(A.B as number));',
      '4',
    ],
    [
      'our packages',
      "import { directions, type Bot } from 'snake-arcade';\nconsole.log(directions.length);",
      '4',
    ],
    [
      'loops with no braces',
      'let n = 0;\nfor (const a of [1, 2]) for (const b in [1, 2]) do n++; while (false);\nconsole.log(n)',
      '4',
    ],
    [
      'labels',
      'let n = 0;\nout: for (let a = 0; a < 4; a++) for (;;) { n++; continue out; }\nconsole.log(n)',
      '4',
    ],
    ['an else after a loop', 'let n = 0\nif (n) while (n) n--\nelse n = 4\nconsole.log(n)', '4'],
    ['an empty loop', 'let n = 0;\nwhile (++n < 4);\nconsole.log(n)', '4'],
    ['arrows in arrows', 'const f = (a) => (b) => ({ c: a + b });\nconsole.log(f(1)(3).c)', '4'],
    ['an arrow that ends a loop', 'let f\nfor (const a of [4]) f = () => a\nconsole.log(f())', '4'],
    [
      'classes and generators',
      'class A { #n = 4; *b() { yield this.#n } }\nclass B extends A { constructor() { super() } }\nconsole.log(...new B().b())',
      '4',
    ],
    ['await at the top', 'console.log(await Promise.resolve(4))', '4'],
    [
      'a first line for the shell',
      '#!/usr/bin/env node\nconsole.log(4) // and a last comment',
      '4',
    ],
  ])('with %s', async (_, code, line) => {
    expect(await run(`${code}\n${bot('')}`)).toEqual({ printed: [line], heading: 'up' });
  });

  test('with module.exports, or an answer that comes late', async () => {
    expect((await run("module.exports = () => ({ next: async () => 'down' })")).heading).toBe(
      'down',
    );
  });
});

test.each([
  ['a mistake inside an arrow function', bot('\nconst a = (1;'), 'syntax', 4],
  ['the same among types', bot('const b: number = 1;\nconst a = (1;'), 'syntax', 4],
  ['a name that is declared twice', bot('let a;\nlet a;'), 'syntax', 4],
  ['a bracket that is never closed', 'function a() {\n  if (1) {\n}\n\n', 'unclosed', 3],
  ['an import that is not ours', `\nimport fs from 'node:fs';\nfs.a();`, 'import', 2],
  ['no default export', 'const a = 1;', 'noBot', undefined],
  ['no next', '\nexport default () => ({});', 'noNext', 2],
  ['an answer that is no way', bot("\nreturn 'north';"), 'nonsense', 4],
  [
    'an error in a helper',
    `${bot('helper();')}\nfunction helper(a: never) {\n  a.b;\n}`,
    'threw',
    8,
  ],
  [
    'a misspelt hook',
    "import { defineMode } from 'snake-arcade';\ndefineMode({ name: 'a', version: 1,\naftermeal() {} });",
    'unknownName',
    3,
  ],
  ['an error as it loads', '\n\nthrow new Error("a")', 'threw', 3],
  ['a call that the engine refuses', bot("\ngame.isSafe('north');"), 'refused', 4],
  ['a flood of printing', bot('while (true)\nconsole.log(1);'), 'flood', 4],
  [
    'an endless loop between others',
    bot('for (const a of [1])\nwhile (true)\nfor (let b = 0; b < 99; b++) {}'),
    'loop',
    4,
  ],
  [
    'an endless loop that calls a looping helper',
    `function f() { for (let a = 0; a < 99; a++); }\n${bot('for (;;) f();')}`,
    'loop',
    4,
  ],
  ['an endless loop with slow rounds', bot(`\nfor (;;) 'ab'.repeat(2e6).split('b');`), 'loop', 4],
  ['an endless loop whose end is caught', bot('try {\nfor (;;);\n} catch {}'), 'loop', 4],
  ['a count that goes the wrong way', bot('for (let a = 0; a < 9; a--);'), 'loop', 3],
  ['a count whose end moves away', bot('for (let a = 0, n = 9; a < n; a++) n++;'), 'loop', 3],
  ['a count with no end', bot('for (let a = 0; a < Infinity; a++);'), 'loop', 3],
  ['a count that is set back', bot('for (let a = 0; a < 9; a++) if (a > 3) a = 0;'), 'loop', 3],
  [
    'recursion that would take years',
    bot('\nconst f = (n) => n && f(n - 1) + f(n - 1);\nf(99);'),
    'loop',
    4,
  ],
  ['a promise that never settles', bot('return new Promise(() => {});'), 'noAnswer', 2],
])('%s is told with its line', async (_, code, kind, line) => {
  expect((await run(code)).problem).toMatchObject({ code: kind, line });
});

test('printing shows objects, snakes and circles, and cuts what is long', async () => {
  const { printed } = await run(
    bot(`const a = { b: [1] }; a.a = a;
      console.log('at', game.snakes[0].head, a);
      console.warn(game.snakes[0]);
      console.log('x'.repeat(1e6));
      console.log(Array(1e6).fill(0));`),
  );
  expect(printed[0]).toBe('at { x: 5, y: 10 } { b: [ 1 ], a: [Circular] }');
  expect(printed[1]).toContain("heading: 'right', length: 3");
  expect(printed[2]).toHaveLength(1000);
  expect(printed[3]).toMatch(/0 ] … \+999950$/);
});

test('a language that is cut short is offered in full', async () => {
  const { problem } = await run(`import { defineMode } from 'snake-arcade';
import { defineLook } from 'snake-arcade/canvas';
defineLook({ mode: defineMode({ name: 'a', version: 1 }), text: { en: {}, zh: {} } });`);
  expect(problem).toMatchObject({ code: 'unknownName', meant: 'zh-CN' });
});

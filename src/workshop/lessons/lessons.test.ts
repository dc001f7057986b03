import { describe, expect, test } from 'vitest';
import { checkLesson } from '../check-lesson.js';
import { programOf, restoreMathRandom } from '../testing/programs.js';
import { beginTrial } from '../trial.js';
import { lessons } from './index.js';
import { codeIn, yourTurn } from './lesson.js';

restoreMathRandom();

const check = (lesson, code, seed) => checkLesson(lesson, programOf(code), () => {}, seed);
const lessonNamed = (name) => lessons.find(({ id }) => id === name);

describe.each(lessons)('the lesson $id', (lesson) => {
  // The second run is on other seeds than the learner's, so that no lesson depends on its own.
  test.each([
    ['en', undefined],
    ['zh-CN', 1],
  ])('in %s is passed by its solution, and failed by its start', async (language, seed) => {
    expect(await check(lesson, codeIn(lesson.solution, language), seed)).toMatchObject({
      isPassed: true,
    });

    const start = codeIn(lesson.start, language);
    const { isPassed, failure } = await check(lesson, start, seed);
    expect(isPassed).toBe(false);
    expect(failure.reason[language]).toMatch(language === 'en' ? /^[A-Z].*\.$/ : /。$/);
    expect(start).toContain(codeIn(yourTurn, language));
  });
});

test('a failure names a game that goes the same way when it is opened', async () => {
  const code = `let calls = 0;
    export default (game) => ({ next: () => ['up', 'left', 'down', 'right'][(calls++ >> 1) + Math.floor(Math.random() * 2) & 3] });`;
  const { failure } = await check(lessonNamed('alive'), code);
  const { match, bots } = await beginTrial(programOf(code), failure.setup);
  match.setBot(0, bots[0]);
  while (match.step());
  expect(match.game.moves).toBe(failure.move);
  expect(failure.reason.en).toContain(`crashed on move ${failure.move}`);
});

test('an error fails a lesson at once, in the game where it is thrown', async () => {
  const lesson = lessonNamed('alive');
  const code = codeIn(lesson.solution, 'en').replace(
    'let best',
    'if (game.moves === 7) oops();\nlet best',
  );
  const { isPassed, failure } = await check(lesson, code);
  expect([isPassed, failure.move, failure.reason]).toEqual([false, 8, undefined]);
});

test.each([
  [
    'takes chance from Math.random',
    'game.addPoints(snake, 1 + Math.floor(Math.random() * 9));',
    /game\.random/,
  ],
  ['builds walls in front of a snake', 'game.addWall(game.randomCell());', /right in front/],
  [
    'throws on a smaller board',
    'game.grow(snake, 1); if (game.width < 9) game.addWall({ x: 9, y: 0 });',
    /addWall needs a cell/,
  ],
  [
    'keeps a count outside its state',
    'game.addPoints(snake, (globalThis.meals = (globalThis.meals ?? 0) + 1));',
    /game\.state/,
  ],
])('a mode of one’s own fails if it %s', async (_, rule, reason) => {
  const lesson = lessonNamed('own');
  const code = codeIn(lesson.start, 'en')
    .replace(/\/\/ Your turn.*/, rule)
    .replace("name: '', hint: ''", "name: 'A', hint: 'B'");
  const { isPassed, failure } = await check(lesson, code);
  delete globalThis.meals;
  expect(isPassed).toBe(false);
  expect(failure.reason.en).toMatch(reason);
  // An error comes in the move after the last that was made.
  expect(failure.setup.turns).toHaveLength(failure.move - Number(/failed/.test(failure.reason.en)));
});

test.each([
  'game.grow(snake, 2);',
  'game.reverse(snake);',
  'const cell = game.randomCell(); if (cell && !game.isNearHead(cell, 2)) game.addWall(cell);',
  'game.addPoints(snake, game.random(6));',
])('the last lesson is passed by %s, once that has its words', async (rule) => {
  const lesson = lessonNamed('own');
  const code = codeIn(lesson.start, 'en').replace(/\/\/ Your turn.*/, rule);
  expect((await check(lesson, code)).failure.reason.en).toMatch(/`name` and a `hint`/);
  expect(
    (await check(lesson, code.replace("name: '', hint: ''", "name: 'A', hint: 'B'"))).isPassed,
  ).toBe(true);
});

test.each([
  [
    'turn',
    /reached 0 of the 4/,
    (code) =>
      code.replace(
        'console.log',
        "return { right: 'down', down: 'left', left: 'up', up: 'right' }[me.heading];\nconsole.log",
      ),
  ],
  [
    'food',
    /away from the food/,
    (code) =>
      code
        .replace('food.y >', 'food.y=')
        .replace('food.y <', 'food.y >')
        .replace('food.y=', 'food.y <'),
  ],
])('a likely wrong answer to the lesson %s fails', async (id, reason, spoil) => {
  const lesson = lessonNamed(id);
  const { failure } = await check(lesson, spoil(codeIn(lesson.solution, 'en')));
  expect(failure.reason.en).toMatch(reason);
});

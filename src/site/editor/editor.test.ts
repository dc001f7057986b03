import { expect, test } from 'vitest';
import { resolveRules } from '../../engine/index.js';
import { optionsOf, readLevel } from '../../formats/level.js';
import { matchRules } from '../../match/index.js';
import { objectiveOf } from '../../objective/index.js';
import { blankLevel } from '../../storage/levels.js';
import { fakeStorage, storeOn } from '../../storage/testing/memory.js';
import { checkLevel } from './check-level.js';
import { nameForCopy } from './copy-name.js';
import { Draft } from './draft.js';
import { paintable, painted, resized } from './drawing.js';
import { LevelForm } from './fields.js';
import {
  numbersOf,
  objectiveKindOf,
  objectiveKinds,
  repainted,
  withFoods,
  withObjective,
} from './objectives.js';

test.each([
  ['head', '>...', 0, 'v...'],
  ['head', '>...', 2, '..>.'],
  ['food', '*...', 3, '...*'],
  ['portal', '1.12', 1, '1212'],
  ['portal', '1.1.', 3, '1.12'],
  ['portal', '1.1.', 0, '..1.'],
])('the %s tool on %s at %i gives %s', (tool, row, x, after) => {
  expect(painted([row], { x, y: 0 }, tool)).toEqual([after]);
});

test('resizing keeps the top left', () => {
  expect(resized(['#.#', '..#'], 2, 3)).toEqual(['#.', '..', '..']);
});

test.each([
  ['..>. .1..', 'lonePortal', { x: 1, y: 1 }, false],
  ['..>.1 1.1..', 'crowdedPortal', { x: 2, y: 1 }, false],
  ['..>. 11..', 'touchingPortals', { x: 0, y: 1 }, false],
  ['.>.. ....', 'noRoom', { x: 1, y: 0 }, false],
  ['..>.#* ....##', 'sealedFood', { x: 5, y: 0 }, true],
  ['..>..L* .....##', 'lockedFood', { x: 6, y: 0 }, true],
  ['..>..L*K .....###', 'lockedFood', { x: 6, y: 0 }, true],
  ['..>.*L. .....##', 'lockedAway', { x: 6, y: 0 }, true],
  ['..># ....', 'crashAhead', { x: 2, y: 0 }, true],
  ['.... ....', 'noStart', expect.anything(), true],
  ['..># ####', 'walledIn', { x: 2, y: 0 }, false],
])('%s has the problem %s', (rows, code, cell, isPlayable) => {
  const { game, problem } = checkLevel({ ...blankLevel, map: rows.split(' ') });
  expect([problem.code, problem.cell, Boolean(game)]).toEqual([code, cell, isPlayable]);
});

test('a stroke is undone whole, a new change ends redo, and the draft is stored', () => {
  const storage = fakeStorage();
  const draft = new Draft(storeOn(storage));
  draft.change({ ...blankLevel, name: 'a' }, 'typing');
  draft.change({ ...blankLevel, name: 'ab' }, 'typing');
  draft.undo();
  expect([draft.level, draft.canUndo]).toEqual([blankLevel, false]);
  draft.redo();
  expect(new Draft(storeOn(storage)).level.name).toBe('ab');
  draft.undo();
  draft.change({ ...blankLevel, goal: 3 });
  expect(draft.canRedo).toBe(false);
});

test('naming a level is a step of its own, which undoing does not join to the painting', () => {
  const draft = new Draft(storeOn());
  const walled = { ...blankLevel, map: painted(blankLevel.map, { x: 0, y: 0 }, 'wall') };
  draft.change(walled, {});
  draft.change({ ...walled, name: 'a' }, 'typing');
  draft.undo();
  expect(draft.level).toEqual(walled);
});

test('after a reload the draft still knows which kept level it replaces', () => {
  const store = storeOn();
  const draft = new Draft(store);
  draft.prepareToKeep()();
  draft.change({ ...blankLevel, goal: 3 });
  expect(new Draft(store).kept).toEqual(blankLevel);
  draft.open(blankLevel);
  expect(new Draft(store).kept).toBeUndefined();
});

test.each([
  ['Maze', ['Cave'], 'Maze'],
  ['Maze', ['Maze'], 'Maze (2)'],
  ['Maze (2)', ['Maze', 'Maze (2)', 'Maze (3)'], 'Maze (4)'],
  [`a${'🐍'.repeat(39)}`, [`a${'🐍'.repeat(39)}`], `a${'🐍'.repeat(37)} (2)`],
])('a copy of %s beside %j is named %s', (name, taken, expected) => {
  expect(nameForCopy(name, taken)).toBe(expected);
});

const pose = (x, y, heading) => ({ x, y, heading });

test.each([
  { starts: [pose(2, 4, 'down')] },
  { starts: [pose(9, 9, 'left'), pose(4, 2, 'right')], players: 2 },
  {
    starts: [
      {
        ...pose(2, 4, 'down'),
        body: [
          { x: 2, y: 3 },
          { x: 3, y: 3 },
        ],
      },
    ],
  },
  { walled: true, width: 14 },
  { map: resized([], 14, 14), players: 2 },
])('a file with %j is the same game in the editor, and obeys the tools', (options) => {
  const file = { ...blankLevel, ...options };
  const level = paintable(file);
  const rulesOf = (level) => resolveRules(optionsOf(level));
  const paint = (x, y, tool) => rulesOf(repainted(level, painted(level.map, { x, y }, tool)));
  expect(rulesOf(level)).toEqual(rulesOf(file));
  expect(paint(12, 12, 'wall').starts).toEqual(rulesOf(file).starts);
  expect(paint(6, 6, 'head').starts).toEqual([pose(6, 6, 'right')]);
  expect(paint(0, 0, 'erase').map[0][0]).toBe('.');
});

test.each(['..>K.L* .....##', '..>K.LKL* .....####', '..>..M* .....##'])(
  '%s has no problem, since its way opens',
  (rows) => {
    expect(checkLevel({ ...blankLevel, goal: 1, map: rows.split(' ') }).problem).toBeUndefined();
  },
);

test('a goal that the board has no room for is a problem', () => {
  const codeFor = (goal) => checkLevel({ ...blankLevel, goal }).problem?.code;
  expect([193, 194].map(codeFor)).toEqual([undefined, 'goalTooHigh']);
});

function typedInto(...fields) {
  const draft = new Draft(storeOn());
  const form = new LevelForm(draft);
  for (const [name, number] of fields) {
    for (let length = 1; length <= number.length; length++) {
      form.type(name, number.slice(0, length), Number(number.slice(0, length)));
    }
    form.leave();
  }
  return {
    level: draft.level,
    problem: form.problem({
      badNumber: 'bad {name}',
      starOrder: 'order',
      goal: 'goal',
      width: 'width',
    }),
  };
}

test('the numbers in the level are those that were typed, and the 4 of 40 crops nothing', () => {
  const { level, problem } = typedInto(
    ['★★★', '100'],
    ['★★', '150'],
    ['width', '40'],
    ['goal', '25'],
  );
  expect([level.stars, level.goal, level.map[7], problem]).toEqual([
    [100, 150],
    25,
    blankLevel.map[7].padEnd(40, '.'),
    undefined,
  ]);
});

test.each([
  [[['goal', '2.5']], 'bad goal'],
  [[['width', '999']], 'bad width'],
  [[['width', '250']], 'bad width'],
  [[['★★', '50']], 'order'],
  [
    [
      ['★★★', '90'],
      ['★★', '50'],
    ],
    'order',
  ],
])('typing %j is a problem, and is not made into another number', (fields, expected) => {
  const { level, problem } = typedInto(...fields);
  expect([problem, level.goal, level.map, level.stars?.[1]]).toEqual([
    expected,
    blankLevel.goal,
    blankLevel.map,
    undefined,
  ]);
});

const goalsOf = (level) => objectiveOf(matchRules(optionsOf(readLevel(level))), level).goals;

test.each(objectiveKinds)(
  'after any objective, choosing %s gives a level that asks for just that',
  (kind) => {
    const wanted = {
      foods: [{ kind: 'foods', foods: 10 }],
      exit: [{ kind: 'exit', foods: 10 }],
      survive: [{ kind: 'survive', ms: 60_000 }],
      fullBoard: [{ kind: 'fullBoard' }],
      rival: [{ kind: 'foods', foods: 10 }, { kind: 'outlast' }],
    };
    for (const before of objectiveKinds) {
      const level = withObjective(withObjective(blankLevel, before), kind);
      expect([objectiveKindOf(level), goalsOf(level), checkLevel(level).problem]).toEqual([
        kind,
        wanted[kind],
        undefined,
      ]);
    }
  },
);

test('a look at every other objective costs none of the numbers', () => {
  const first = {
    ...withObjective(blankLevel, 'rival'),
    goal: 3,
    stars: [40, 60],
    rivals: ['hard'],
  };
  let level = first;
  let numbers = {};
  for (const kind of objectiveKinds) {
    numbers = numbersOf(level, numbers);
    level = withObjective(level, kind, numbers);
  }
  expect(level).toEqual(first);
});

test('an exit opens after the foods that won before, and erasing it brings that goal back', () => {
  const paint = (level, tool) => repainted(level, painted(level.map, { x: 0, y: 0 }, tool));
  const withExit = paint(blankLevel, 'exit');
  expect([withExit, withFoods(withExit, undefined), paint(withExit, 'erase')].map(goalsOf)).toEqual(
    [[{ kind: 'exit', foods: 10 }], [{ kind: 'exit', foods: 0 }], [{ kind: 'foods', foods: 10 }]],
  );
});

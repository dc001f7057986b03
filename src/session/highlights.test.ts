import { expect, test } from 'vitest';
import { resolveRules } from '../engine/index.js';
import { Match, newRecord, Streaks } from '../match/index.js';
import { LocalSession } from './index.js';

/** Plays one move for each letter: a turn, or a dot for none. Returns the points of the near misses. */
function nearMisses(options, moves) {
  const session = new LocalSession(new Match(newRecord({ ...resolveRules(options), seed: 1 })));
  const points = [];
  session.subscribe((event) => event.type === 'nearMiss' && points.push(event.point));
  for (const letter of moves) {
    session.start();
    const direction = { u: 'up', d: 'down', l: 'left', r: 'right' }[letter];
    if (direction) session.turn(direction);
    session.stepOnce();
  }
  return points;
}

const open = ['..>..', '.....', '.....', '*....'];

test.each([
  ['turning on the last cell before the edge', { map: open }, '..d', [{ x: 4.5, y: 0 }]],
  ['turning a cell sooner', { map: open }, '.d', []],
  ['turning before an edge that wraps', { map: open, edges: 'wrap' }, '..d', []],
  ['turning before a wall', { map: ['..>.#', ...open.slice(1)] }, '.d', [{ x: 3.5, y: 0 }]],
  ['a second turn with no run-up', { map: ['..>..', '*....'] }, '..dl', [{ x: 4.5, y: 0 }]],
  ['a crash', { map: open }, '...', []],
  ['waiting after one', { map: ['..>..', '*....'], peaceful: true }, '..d..', [{ x: 4.5, y: 0 }]],
])('near misses: %s', (_, options, moves, expected) => {
  expect(nearMisses(options, moves)).toEqual(expected);
});

test('points that are taken away are no quick meal', () => {
  const streaks = new Streaks();
  const meals = [
    { points: 1, growth: 1 },
    { points: 1, growth: 1 },
    { points: -5, growth: 0 },
  ];
  const counted = meals.map((meal, moves) => {
    streaks.count({ events: [{ type: 'eat', player: 0, ...meal }], moves, width: 9, height: 9 });
    return streaks.of(0);
  });
  expect(counted).toEqual([0, 1, 1]);
});

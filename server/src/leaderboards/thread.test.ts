import { expect, test } from 'vitest';
import { Thread } from './thread.js';

test('owners take turns, and the task of one who has left is not run', async () => {
  const thread = new Thread('./testing/echo.js');
  const done = [];
  const run = (owner, task, hasLeft = false) =>
    thread.run(task, { owner, hasLeft: () => hasLeft }).then(
      (answer) => done.push(answer),
      () => {},
    );
  await Promise.all([
    run('a', 'a1'),
    run('a', 'a2'),
    run('a', 'a3', true),
    run('a', 'a4'),
    run('b', 'b1'),
    run('c', 'c1'),
  ]);
  expect([done, thread.waiting]).toEqual([['a1', 'a2', 'b1', 'c1', 'a4'], 0]);
});

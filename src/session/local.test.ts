import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FrameLoop } from '../canvas/clock.js';
import { directions, presetNames } from '../engine/index.js';
import { gameOf, Match, newRecord } from '../match/index.js';
import { controlsFor, LocalSession } from './index.js';
import { fakeClock } from './testing/fake-clock.js';

const farFood = { foodScript: [{ x: 1, y: 1 }], seed: 1 };

function setUp(options = {}, hertz = 60) {
  const events = [];
  const match = new Match(newRecord({ ...farFood, ...options }));
  const session = new LocalSession(match, controlsFor(options.preset ?? 'standard', match.rules));
  session.subscribe(({ type }) => events.push(type));
  const clock = fakeClock(hertz);
  const loop = new FrameLoop(clock, (elapsedMs) => {
    session.advance(elapsedMs);
    return true;
  });
  loop.wake();
  return { session, clock, loop, events, game: session.game, snake: session.game.snakes[0] };
}

/** Just after the first move, which the first frame makes. */
function running(options, hertz) {
  const parts = setUp(options, hertz);
  parts.session.start();
  parts.clock.frame();
  return parts;
}

describe.each([30, 60, 120, 144])('at %i Hz', (hertz) => {
  test.each([
    ['normal', 140, 72],
    ['easy', 140, 45],
    ['hard', 50, 286],
    ['normal', 7, 1429],
  ])('%s at %i ms makes %i moves in ten seconds', (difficulty, speed, moves) => {
    const { clock, game } = running({ edges: 'wrap', difficulty, speed }, hertz);
    clock.run(10_000);
    expect(game.moves).toBe(moves);
  });

  test('two quick keys turn on consecutive moves', () => {
    const { session, clock } = running({}, hertz);
    session.turn('down');
    clock.frame();
    session.turn('left');
    clock.run(300);
    expect(session.record.turns.map(({ move, direction }) => [move, direction])).toEqual([
      [1, 'down'],
      [2, 'left'],
    ]);
  });

  test('a saving key that comes just late still counts, and a later one does not', () => {
    const outcomes = [200, 290].map((keyAtMs) => {
      const { session, clock, snake } = running(
        { starts: [{ x: 18, y: 9, heading: 'right' }] },
        hertz,
      );
      clock.run(keyAtMs);
      session.turn('up');
      clock.run(100);
      return snake.crash ?? snake.heading;
    });
    expect(outcomes).toEqual(['up', 'edge']);
  });

  test('boost takes 0.4 of the time, while held', () => {
    const { session, clock, game } = running({ preset: 'pocket', edges: 'wrap' }, hertz);
    session.boost(true);
    clock.run(2100);
    expect(game.moves).toBe(11);
    session.boost(false);
    clock.run(2000);
    expect([game.moves, game.elapsedMs]).toEqual([15, 7500]);
  });
});

test('a flurry of keys never reverses the snake, and repeats do not fill the queue', () => {
  const { session, clock, snake } = running();
  const keys = ['left', 'up', 'up', 'up', 'down', 'left', 'down', 'right'];
  expect(keys.filter((key) => session.turn(key))).toEqual(['up', 'left', 'down']);
  clock.run(430);
  expect([snake.alive, snake.heading]).toEqual([true, 'down']);
});

test('in grace, a saving key replaces the fatal one', () => {
  const { session, clock, snake } = running({ starts: [{ x: 5, y: 0, heading: 'right' }] });
  session.turn('up');
  clock.run(180);
  expect(session.turn('down')).toBe(true);
  clock.frame();
  expect(snake.head).toEqual({ x: 6, y: 1 });
});

test.each([
  ['a tutorial game', { preset: 'garden', starts: [{ x: 12, y: 9, heading: 'right' }] }],
  ['two players', { map: ['..>.', '....', '..>.'], speed: 100 }],
])('there is no grace in %s', (_, options) => {
  const { session, clock } = running(options);
  while (session.game.moves === 0) clock.frame();
  clock.run(120);
  expect(session.phase).toBe('over');
});

test('in dash, pressing ahead makes an extra move at once and keeps the beat', () => {
  const { session, clock, game } = running({ preset: 'dash' });
  clock.run(100);
  session.turn('right');
  expect(game.moves).toBe(2);
  clock.run(120);
  expect(game.moves).toBe(3);
  const other = running();
  expect([other.session.turn('right'), other.game.moves]).toEqual([false, 1]);
});

test('a very long frame pauses, and a late one makes no burst of moves', () => {
  const { session, clock, game } = running();
  clock.frame(450);
  expect([session.phase, game.moves]).toEqual(['running', 2]);
  clock.frame(5000);
  expect([session.phase, game.moves]).toEqual(['paused', 2]);
});

test('on a page that stalls again and again, the game goes on by the time that was seen', () => {
  const { session, clock, game } = running({ speed: 100, edges: 'wrap' });
  for (let stall = 0; stall < 10; stall++) {
    clock.frame(600);
    for (let frame = 0; frame < 4; frame++) clock.frame(16);
  }
  expect([session.phase, game.moves]).toEqual(['running', 9]);
});

test('resuming gives a moment to get ready, and takes turns meanwhile', () => {
  const { session, clock, game, snake } = running();
  session.pause();
  clock.run(1000);
  session.start();
  session.turn('up');
  clock.run(650);
  expect([game.moves, session.waiting > 0]).toEqual([1, true]);
  clock.run(250);
  expect([game.moves, snake.heading, session.waiting]).toEqual([2, 'up', 0]);
});

test('starting many times gives one game at one speed', () => {
  const { session, clock, loop, game, events } = running({ edges: 'wrap' });
  for (let i = 0; i < 20; i++) {
    session.start();
    loop.wake();
  }
  clock.run(1000);
  expect([game.moves, clock.requests.size, events]).toEqual([8, 1, ['start']]);
});

test('time asleep is not counted', () => {
  const { session, clock, loop, game } = running();
  loop.sleep();
  clock.run(9000);
  loop.wake();
  clock.frame();
  expect([session.phase, game.moves]).toEqual(['running', 1]);
});

test('after any calls in any phase the game plays to an end, and its record tells the same game', () => {
  const call = fc.oneof(
    fc.constantFrom(...directions).map(
      (direction) =>
        ({ session }) =>
          session.turn(direction),
    ),
    fc.constantFrom('start', 'start', 'pause').map(
      (name) =>
        ({ session }) =>
          session[name](),
    ),
    fc.boolean().map(
      (held) =>
        ({ session }) =>
          session.boost(held),
    ),
    fc.nat(900).map(
      (ms) =>
        ({ clock }) =>
          clock.run(ms),
    ),
    fc.nat(700).map(
      (ms) =>
        ({ clock }) =>
          clock.frame(ms),
    ),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...presetNames),
      fc.array(call, { maxLength: 80, size: 'max' }),
      (preset, calls) => {
        const parts = setUp({ preset, edges: 'solid', foodCount: 30 });
        const { session, clock, snake, events } = parts;
        for (const make of calls) make(parts);
        const resumed = new Match(session.record);
        expect(resumed.game.snakes[0].cells()).toEqual(snake.cells());
        session.start();
        clock.run(20_000);
        expect([session.phase, events.filter((type) => type === 'over').length]).toEqual([
          'over',
          1,
        ]);
        const again = gameOf(session.record);
        expect([again.moves, again.snakes[0].cells(), again.snakes[0].crash, again.food]).toEqual([
          session.game.moves,
          snake.cells(),
          snake.crash,
          session.game.food,
        ]);
      },
    ),
    { numRuns: 300 },
  );
});

test('play slows to what the machine can do, and still makes a move a frame', () => {
  const { session, game } = setUp({ edges: 'wrap', speed: 100 });
  session.pace = 5000;
  session.start();
  session.advance(16, () => true);
  expect(game.moves).toBe(1);
  session.advance(16, () => game.moves >= 10);
  expect(game.moves).toBe(10);
});

test('a peaceful snake gets no grace, and a turn frees it at once', () => {
  const { session, clock, game, snake } = running({
    map: ['..>', '...', '...'],
    peaceful: true,
    speed: 100,
  });
  session.turn('up');
  clock.run(1050);
  expect([game.moves, session.turn('down')]).toEqual([11, true]);
  clock.run(70);
  expect(snake.head).toEqual({ x: 2, y: 1 });
});

test('a step with a bot that answers late is made when it answers', async () => {
  const { session, game } = setUp();
  session.match.setBot(0, () => ({ next: async () => 'up' }));
  session.stepOnce();
  await expect
    .poll(() => [game.moves, game.snakes[0].heading, session.phase])
    .toEqual([1, 'up', 'paused']);
});

test('a listener that restarts ends the frame, and nobody after it hears of the old game', () => {
  const { session, clock } = setUp({
    map: ['..>', '...'],
    speed: 1,
    preset: 'garden',
    startLength: 3,
  });
  const heard = [];
  session.subscribe(({ type }) => type === 'crash' && session.restart());
  session.subscribe(({ type }) => heard.push(type));
  session.start();
  clock.frame();
  expect([heard, session.phase, session.game.moves]).toEqual([['start', 'ready'], 'ready', 0]);
});

test('under a time limit nothing makes the snake faster, which would only shorten the game', () => {
  const rulesOf = (timeLimitMs) => newRecord({ timeLimitMs }).rules;
  expect([controlsFor('pocket', rulesOf(60_000)), controlsFor('dash', rulesOf(60_000))]).toEqual([
    { buttons: true },
    {},
  ]);
  expect(controlsFor('pocket', rulesOf()).boost).toBe(0.4);
});

test('a round hurries once no person is left in it', () => {
  const wide = '.'.repeat(30);
  const map = [`..>${wide}`, `..>${wide}`, `..>${wide}`, `*..${wide}`];
  const { session, game } = setUp({ map });
  for (const player of [1, 2]) session.match.setBot(player, () => ({ next: () => 'right' }));
  session.turn('up');
  session.start();
  const before = session.speedUp;
  while (game.moves === 0) session.advance(16);
  expect([before, session.phase, session.speedUp]).toEqual([1, 'running', 8]);
});

test('steps that are asked for while a bot thinks are all made', async () => {
  const { session, game } = setUp();
  session.match.setBot(0, () => ({ next: async () => 'right' }));
  for (const _ of [1, 2, 3]) session.stepOnce();
  await new Promise((resolve) => setTimeout(resolve));
  expect(game.moves).toBe(3);
});

test('a bot that has failed leaves its snake to the keys for that round only', () => {
  const { session } = setUp();
  session.match.setBot(0, () => ({ next: () => 'sideways' }));
  session.stepOnce();
  const peopleAfterFault = session.people;
  session.restart();
  expect([peopleAfterFault, session.people]).toEqual([[0], []]);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { directions, presetNames } from '../engine/index.js';
import { presetControls } from './controls.js';
import { FrameLoop, gameOf, newRecord, Play } from './index.js';
import { fakeClock } from './testing/fake-clock.js';

const farFood = { foodScript: [{ x: 1, y: 1 }], seed: 1 };

function setUp(options = {}, hertz = 60) {
  const events = [];
  const controls = presetControls[options.preset ?? 'standard'];
  const play = new Play(newRecord({ ...farFood, ...options }), controls, ({ type }) =>
    events.push(type),
  );
  const clock = fakeClock(hertz);
  const loop = new FrameLoop(clock, (elapsedMs) => {
    play.advance(elapsedMs);
    return true;
  });
  loop.wake();
  return { play, clock, loop, events, game: play.game, snake: play.game.snakes[0] };
}

/** Just after the first move, which the first frame makes. */
function running(options, hertz) {
  const parts = setUp(options, hertz);
  parts.play.start();
  parts.clock.frame();
  return parts;
}

describe.each([30, 60, 120, 144])('at %i Hz', (hertz) => {
  test.each([
    ['normal', 140, 72],
    ['easy', 140, 45],
    ['hard', 50, 286],
    ['normal', 7, 1429],
  ])('%s at %i ms makes %i moves in ten seconds (pitfall 6)', (difficulty, speed, moves) => {
    const { clock, game } = running({ edges: 'wrap', difficulty, speed }, hertz);
    clock.run(10_000);
    expect(game.moves).toBe(moves);
  });

  test('two quick keys turn on consecutive moves (pitfall 1)', () => {
    const { play, clock } = running({}, hertz);
    play.turn('down');
    clock.frame();
    play.turn('left');
    clock.run(300);
    expect(play.record.turns.map(({ move, direction }) => [move, direction])).toEqual([
      [1, 'down'],
      [2, 'left'],
    ]);
  });

  test('a saving key that comes just late still counts, and a later one does not', () => {
    const outcomes = [200, 290].map((keyAtMs) => {
      const { play, clock, snake } = running(
        { starts: [{ x: 18, y: 9, heading: 'right' }] },
        hertz,
      );
      clock.run(keyAtMs);
      play.turn('up');
      clock.run(100);
      return snake.crash ?? snake.heading;
    });
    expect(outcomes).toEqual(['up', 'edge']);
  });

  test('boost takes 0.4 of the time, while held', () => {
    const { play, clock, game } = running({ preset: 'pocket', edges: 'wrap' }, hertz);
    play.boosting = true;
    clock.run(2100);
    expect(game.moves).toBe(11);
    play.boosting = false;
    clock.run(2000);
    expect([game.moves, game.elapsedMs]).toEqual([15, 7500]);
  });
});

test('a flurry of keys never reverses the snake, and repeats do not fill the queue (pitfall 2)', () => {
  const { play, clock, snake } = running();
  const keys = ['left', 'up', 'up', 'up', 'down', 'left', 'down', 'right'];
  expect(keys.filter((key) => play.turn(key))).toEqual(['up', 'left', 'down']);
  clock.run(430);
  expect([snake.alive, snake.heading]).toEqual([true, 'down']);
});

test('in grace, a saving key replaces the fatal one', () => {
  const { play, clock, snake } = running({ starts: [{ x: 5, y: 0, heading: 'right' }] });
  play.turn('up');
  clock.run(180);
  expect(play.turn('down')).toBe(true);
  clock.frame();
  expect(snake.head).toEqual({ x: 6, y: 1 });
});

test.each([
  ['a tutorial game', { preset: 'garden', starts: [{ x: 12, y: 9, heading: 'right' }] }],
  ['two players', { map: ['..>.', '....', '..>.'], speed: 100 }],
])('there is no grace in %s', (_, options) => {
  const { play, clock } = running(options);
  while (play.game.moves === 0) clock.frame();
  clock.run(120);
  expect(play.phase).toBe('over');
});

test('in dash, pressing ahead makes an extra move at once and keeps the beat', () => {
  const { play, clock, game } = running({ preset: 'dash' });
  clock.run(100);
  play.turn('right');
  expect(game.moves).toBe(2);
  clock.run(120);
  expect(game.moves).toBe(3);
  const other = running();
  expect([other.play.turn('right'), other.game.moves]).toEqual([false, 1]);
});

test('a long frame pauses, and a late one makes no burst of moves (pitfall 7)', () => {
  const { play, clock, game } = running();
  clock.frame(450);
  expect([play.phase, game.moves]).toEqual(['running', 2]);
  clock.frame(5000);
  expect([play.phase, game.moves]).toEqual(['paused', 2]);
});

test('resuming gives a moment to get ready, and takes turns meanwhile (pitfall 8)', () => {
  const { play, clock, game, snake } = running();
  play.pause();
  clock.run(1000);
  play.start();
  play.turn('up');
  clock.run(650);
  expect([game.moves, play.waiting > 0]).toEqual([1, true]);
  clock.run(250);
  expect([game.moves, snake.heading, play.waiting]).toEqual([2, 'up', 0]);
});

test('starting many times gives one game at one speed (pitfall 12)', () => {
  const { play, clock, loop, game, events } = running({ edges: 'wrap' });
  for (let i = 0; i < 20; i++) {
    play.start();
    loop.wake();
  }
  clock.run(1000);
  expect([game.moves, clock.requests.size, events]).toEqual([8, 1, ['start']]);
});

test('time asleep is not counted', () => {
  const { play, clock, loop, game } = running();
  loop.sleep();
  clock.run(9000);
  loop.wake();
  clock.frame();
  expect([play.phase, game.moves]).toEqual(['running', 1]);
});

test('after any calls in any phase the game plays to an end, and its record tells the same game', () => {
  const call = fc.oneof(
    fc.constantFrom(...directions).map(
      (direction) =>
        ({ play }) =>
          play.turn(direction),
    ),
    fc.constantFrom('start', 'start', 'pause').map(
      (name) =>
        ({ play }) =>
          play[name](),
    ),
    fc.boolean().map(
      (held) =>
        ({ play }) =>
          Object.assign(play, { boosting: held }),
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
        const { play, clock, snake, events } = parts;
        for (const make of calls) make(parts);
        const resumed = new Play(play.record, {}, () => {});
        expect(resumed.game.snakes[0].cells()).toEqual(snake.cells());
        play.start();
        clock.run(20_000);
        expect([play.phase, events.filter((type) => type === 'over').length]).toEqual(['over', 1]);
        const again = gameOf(play.record);
        expect([again.moves, again.snakes[0].cells(), again.snakes[0].crash, again.food]).toEqual([
          play.game.moves,
          snake.cells(),
          snake.crash,
          play.game.food,
        ]);
      },
    ),
    { numRuns: 300 },
  );
});

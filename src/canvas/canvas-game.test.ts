// The renderer and its loop, on canvases that only note what is drawn.
import { expect, test } from 'vitest';
import { createGame } from '../engine/index.js';
import { standard } from '../render/index.js';
import { fakeClock } from '../session/testing/fake-clock.js';
import { createCanvasGame, drawGame } from './index.js';

function setUp(options, painters = {}, best = undefined) {
  const calls = [];
  const pen = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...parameters) =>
          calls.push([name, ...parameters]) && { addColorStop() {} },
    },
  );
  const createCanvas = (width, height) => ({ width, height, getContext: () => pen });
  const clock = fakeClock();
  const events = [];
  const game = createCanvasGame({
    canvas: createCanvas(400, 450),
    createCanvas,
    clock,
    options: { seed: 1, speed: 100, ...options },
    theme: { ...standard, ...painters },
    best,
    onEvent: ({ type }) => events.push(type),
  });
  const texts = () => calls.filter(([name]) => name === 'fillText').map(([, text]) => text);
  return { game, clock, calls, events, texts };
}

const lane = { map: ['..>*.', '.....'], foodScript: [{ x: 0, y: 1 }], points: 7 };

test('a whole game is told and drawn, and then no frame is asked for', () => {
  const { game, clock, events, texts } = setUp(lane);
  game.start();
  clock.run(2000);
  expect([events, clock.requests.size]).toEqual([['start', 'eat', 'crash', 'over'], 0]);
  expect(texts()).toEqual(expect.arrayContaining(['Play', '+7', 'You hit the edge']));
  game.restart();
  expect(texts().slice(-2)).toEqual(['Score 0   Best 7', 'Play']);
});

test("the host's best score stands until it is beaten", () => {
  const bestBeforeAndAfter = (best) => {
    const { game, clock } = setUp(lane, {}, best);
    const before = game.best;
    game.start();
    clock.run(2000);
    game.restart();
    return [before, game.best];
  };
  expect(bestBeforeAndAfter(5)).toEqual([5, 7]);
  expect(bestBeforeAndAfter(9)).toEqual([9, 9]);
  expect(() => setUp(lane, {}, '9')).toThrow('best');
});

test('the board is painted once for all games, unless walls grow on it', () => {
  const boardsPainted = (growingWalls) => {
    let boards = 0;
    const foodScript = [
      { x: 6, y: 10 },
      { x: 0, y: 0 },
    ];
    const { game, clock } = setUp({ growingWalls, foodScript }, { board: () => boards++ });
    game.start();
    clock.run(500);
    game.restart();
    return boards;
  };
  expect([boardsPainted(false), boardsPainted(true)]).toEqual([1, 3]);
});

test('a frame paints hardly more for a long snake than for a short one', () => {
  const callsWith = (startLength) => {
    const starts = [{ x: 300, y: 0, heading: 'right' }];
    const { game, clock, calls } = setUp({
      width: 320,
      height: 2,
      starts,
      startLength,
      foodScript: [{ x: 0, y: 1 }],
    });
    game.start();
    clock.run(200);
    calls.length = 0;
    clock.run(500);
    return calls.length;
  };
  expect(callsWith(300)).toBeLessThan(callsWith(20) * 1.1);
});

test('a closed game asks for no frame', () => {
  const { game, clock } = setUp({});
  game.start();
  game.close();
  game.turn('up');
  expect(clock.requests.size).toBe(0);
});

test('a name in place of a theme is refused with the way to get one', () => {
  const setup = { width: 9, height: 9, createCanvas: () => ({}), theme: 'garden' };
  expect(() => drawGame(createGame(), setup)).toThrow(/theme must be .*loadTheme/);
  expect(() => createCanvasGame(setup)).toThrow(/theme must be .*loadTheme/);
});

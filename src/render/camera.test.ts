import { expect, test } from 'vitest';
import { offsets } from '../engine/index.js';
import { Camera } from './camera.js';

const FRAME_MS = 1000 / 60;
const STEP = FRAME_MS / 140;
const board = { width: 72, height: 72, edges: 'solid' };
const view = { columns: 22, rows: 36, elapsedMs: FRAME_MS, reducedMotion: false };

/** Each leg is a heading and a number of cells, or a place to which the head jumps and where it rests. */
function film(game, shot, legs) {
  const camera = new Camera();
  const frames = [];
  let head = { x: 36, y: 36 };
  const take = (heading) =>
    frames.push({ head, at: camera.follow(game, { ...shot, head, heading }) });
  for (const [heading, cells, jump] of legs) {
    head = jump ?? head;
    for (let frame = 0; jump && frame < 45; frame++) take(heading);
    for (let gone = 0; gone < cells; gone += STEP) {
      const { x, y } = offsets[heading];
      head = { x: ((head.x + x * STEP + 72.5) % 72) - 0.5, y: head.y + y * STEP };
      take(heading);
    }
  }
  return frames;
}

/** The changes from frame to frame, the short way round a board. */
const changes = (values) =>
  values.slice(1).map((value, index) => ((value - values[index] + 108) % 72) - 36);
const most = (values) => Math.max(...values.map(Math.abs));
const zigzag = [
  ['right', 12],
  ['down', 1],
  ['left', 9],
  ['up', 5],
  ['right', 20],
];

test('its speed changes by little from frame to frame, through turns and a respawn', () => {
  const speedsOf = (legs) => changes(film(board, view, legs).map(({ at }) => at.x));
  // A camera that was tied to the head would change by a whole step at each turn, and by 14 cells at the jump.
  expect(most(changes(speedsOf(zigzag)))).toBeLessThan(STEP / 5);
  expect(most(changes(speedsOf([...zigzag, ['left', 5, { x: 45, y: 32 }]])))).toBeLessThan(0.25);
});

test('a player always has a second of board ahead, and has it again before a new snake sets off', () => {
  const frames = film(board, view, [
    ['left', 25],
    ['down', 1],
    ['right', 30],
  ]);
  expect(most(frames.map(({ head, at }) => head.x - at.x))).toBeLessThan(11 - 1000 / 140);
  const { head, at } = film(board, view, [
    ['left', 5],
    ['right', 0, { x: 45, y: 50 }],
  ]).at(-1);
  expect(at.x + 11 - head.x).toBeGreaterThan(10);
});

test('across a wrapping edge it goes straight on', () => {
  const frames = film({ ...board, edges: 'wrap' }, view, [['right', 100]]);
  const speeds = changes(frames.map(({ at }) => at.x));
  expect(Math.min(...speeds)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...speeds)).toBeLessThan(1.5 * STEP);
});

test('with reduced motion it stands still through small moves, and cuts to a head that has jumped', () => {
  const calm = { ...view, reducedMotion: true };
  const frames = film(board, calm, [
    ['right', 2],
    ['down', 2],
    ['left', 4],
    ['up', 4],
  ]);
  expect(new Set(frames.map(({ at }) => `${at.x} ${at.y}`)).size).toBe(1);
  const after = film(board, calm, [
    ['right', 1],
    ['up', 0, { x: 50, y: 36 }],
  ]).slice(-45);
  expect(new Set(after.map(({ at }) => at.x))).toEqual(new Set([50 - 22 * 0.12]));
});

import { afterEach, expect, test, vi } from 'vitest';
import { gamepadPoller } from './gamepad.js';
import { listenToKeys } from './keyboard.js';
import { listenToSwipes } from './swipe.js';

afterEach(() => vi.useRealTimers());

const send = (target, type, fields) =>
  target.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));

test.each([
  [{ code: 'KeyW', key: 'ц' }, [{ type: 'turn', direction: 'up', seat: 0 }], true],
  [{ code: 'ArrowLeft' }, [{ type: 'turn', direction: 'left', seat: 1 }], true],
  [{ code: 'ArrowLeft', repeat: true }, [], true],
  [{ code: 'Space' }, [{ type: 'toggle' }], true],
  [{ code: 'KeyR' }, [{ type: 'restart' }], true],
  [{ code: 'KeyR', ctrlKey: true }, [], false],
  [{ code: 'Tab' }, [], false],
])('the key %j asks for %j', (key, expected, isTaken) => {
  const target = new EventTarget();
  const intents = [];
  listenToKeys(target, (intent) => intents.push(intent), new AbortController().signal);
  expect([!send(target, 'keydown', key), intents]).toEqual([isTaken, expected]);
});

test.each([
  ['a wobble is no swipe', [[5, 9]], []],
  [
    'a long stroke is one swipe',
    [
      [20, 0],
      [40, 3],
      [60, 0],
    ],
    ['right'],
  ],
  [
    'a corner is two',
    [
      [20, 0],
      [22, 20],
    ],
    ['right', 'down'],
  ],
  [
    'a drift is no corner',
    [
      [20, 0],
      [34, 16],
    ],
    ['right'],
  ],
])('%s', (_, points, expected) => {
  const target = new EventTarget();
  const swipes = [];
  listenToSwipes(
    target,
    () => true,
    (direction) => swipes.push(direction),
    new AbortController().signal,
  );
  send(target, 'pointerdown', { pointerId: 1, clientX: 0, clientY: 0 });
  for (const [clientX, clientY] of points)
    send(target, 'pointermove', { pointerId: 1, clientX, clientY });
  expect(swipes).toEqual(expected);
});

test('a stick turns once for each lean, does not flutter on a diagonal, and is polled only while there', () => {
  vi.useFakeTimers();
  let pads = [];
  const turns = [];
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  gamepadPoller(
    () => true,
    ({ direction }) => turns.push(direction),
  )();
  for (const axes of [
    [0, 0],
    [0.3, 0],
    [0.9, 0],
    [0.7, 0.75],
    [0.75, 0.7],
    [0.1, 0.9],
  ]) {
    pads = [{ index: 0, buttons: [], axes }];
    vi.advanceTimersByTime(20);
  }
  pads = [];
  vi.advanceTimersByTime(20);
  expect([turns, vi.getTimerCount()]).toEqual([['right', 'down'], 0]);
});

import { afterEach, expect, test, vi } from 'vitest';
import { gamepadPoller, intentOfGamepad } from './gamepad.js';
import { bindingsAmong, keyNamesFor, keySetNames, listenToKeys } from './keyboard.js';
import { listenToSwipes, touchZone } from './swipe.js';

afterEach(() => vi.useRealTimers());

const send = (target, type, fields) =>
  target.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));

test.each([
  [{ code: 'KeyW', key: 'ц' }, [{ type: 'turn', direction: 'up', source: 0 }], true],
  [{ code: 'ArrowLeft' }, [{ type: 'turn', direction: 'left', source: 1 }], true],
  [{ code: 'ArrowLeft', repeat: true }, [], true],
  [{ code: 'Space' }, [{ type: 'toggle' }], true],
  [{ code: 'KeyR' }, [{ type: 'restart' }], true],
  [{ code: 'KeyR', ctrlKey: true }, [], false],
  [{ code: 'Tab' }, [], false],
  [{ code: '', key: 'ArrowUp' }, [{ type: 'turn', direction: 'up', source: 1 }], true],
  [{ code: 'Numpad2' }, [{ type: 'turn', direction: 'down', source: 3 }], true],
  [{ code: 'KeyP' }, [{ type: 'turn', direction: 'right', source: 0 }], true],
  [{ code: 'KeyD' }, [], false],
])('with P chosen for right, the key %j asks for %j', (key, expected, isTaken) => {
  const target = new EventTarget();
  const intents = [];
  const listener = {
    bindings: () => ({ right: 'KeyP' }),
    isWanted: () => true,
    onIntent: (intent) => intents.push(intent),
  };
  listenToKeys(target, listener, new AbortController().signal);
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
    ({ control, isDown }) => isDown && turns.push(control),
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

/** Returns a list that fills as time passes. */
function pollIntents(getGamepads) {
  const intents = [];
  vi.stubGlobal('navigator', { getGamepads });
  gamepadPoller(
    () => true,
    (change) => intents.push(intentOfGamepad(change)),
  )();
  return intents;
}

test('a gamepad that is unplugged lets go of boost', () => {
  vi.useFakeTimers();
  let pads = [{ index: 0, buttons: Object.assign([], { 5: { pressed: true } }), axes: [] }];
  const intents = pollIntents(() => pads);
  vi.advanceTimersByTime(20);
  pads = [];
  vi.advanceTimersByTime(20);
  expect(intents).toEqual([true, false].map((held) => ({ type: 'boost', held })));
});

test('a pedal at rest does not steer, and a gamepad keeps its snake when another is unplugged', () => {
  vi.useFakeTimers();
  const pad = (index, axes) => ({ index, buttons: [], axes });
  let pads = [pad(0, [-1, -1]), pad(1, [0, 0])];
  const intents = pollIntents(() => pads);
  vi.advanceTimersByTime(20);
  pads = [null, pad(1, [0, 1])];
  vi.advanceTimersByTime(20);
  expect(intents).toEqual([{ type: 'turn', direction: 'down', source: 1 }]);
});

test.each([
  [1, 200, [30, 90], { side: 'left' }],
  [2, 200, [130, 10], { source: 1, side: 'left' }],
  [2, 50, [40, 10], { source: 0, side: 'right' }],
  [4, 200, [190, 90], { source: 1, side: 'right' }],
  [4, 200, [10, 90], { source: 3, side: 'left' }],
])(
  'for %i people, in a box %i by 100, a touch at %j is %j',
  (people, width, [clientX, clientY], zone) => {
    const box = { left: 0, top: 0, width, height: 100 };
    expect(touchZone(box, { clientX, clientY }, people)).toMatchObject(zone);
  },
);

test('an own key gives way only to a person who is playing', () => {
  const bindings = { up: 'KeyI', left: 'KeyZ' };
  expect([2, 3].map((people) => keySetNames(bindingsAmong(people, bindings))[0])).toEqual([
    'IZSD',
    'WZSD',
  ]);
});

test.each([
  ['Semicolon', ';'],
  ['BracketLeft', '['],
  ['BracketRight', ']'],
  ['NumpadAdd', 'Num +'],
  ['Numpad7', 'Num 7'],
  ['PageUp', 'Page Up'],
  ['ShiftRight', 'Shift'],
])('the key %s is called %s', (code, name) => {
  expect(keyNamesFor('up', { up: code })).toEqual([name]);
});

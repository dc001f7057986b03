import { type Direction, directions } from '../engine/index.js';
import type { OnIntent } from './intent.js';

type Control = Direction | 'toggle' | 'restart' | 'boost';

/** The standard layout's buttons. */
const buttons: Record<Control, number[]> = {
  up: [12],
  down: [13],
  left: [14],
  right: [15],
  toggle: [0, 9],
  restart: [3, 8],
  boost: [1, 2, 5, 7],
};

const DEAD_ZONE = 0.55;
/** How much further the stick must lean another way to leave its direction, so a diagonal never flutters. */
const STICKINESS = 0.2;
const POLL_MS = 8;

function heldOn(pad: Gamepad, before: ReadonlySet<Control>): Set<Control> {
  const controls = Object.keys(buttons) as Control[];
  const held = new Set(
    controls.filter((control) => buttons[control].some((index) => pad.buttons[index]?.pressed)),
  );
  const [x = 0, y = 0] = pad.axes;
  const leans = [x, y, -x, -y].map(
    (lean, index) => lean + (before.has(directions[index]) ? STICKINESS : 0),
  );
  const most = Math.max(...leans);
  if (most > DEAD_ZONE) held.add(directions[leans.indexOf(most)]);
  return held;
}

/** Gamepads send no events, so they are polled: only while one is there and `isWanted`. Returns a way to begin. */
export function gamepadPoller(isWanted: () => boolean, onIntent: OnIntent): () => void {
  const held = new Map<number, Set<Control>>();
  let timer: ReturnType<typeof setInterval> | undefined;
  const poll = (): void => {
    const pads = isWanted() ? navigator.getGamepads().filter((pad) => pad !== null) : [];
    if (pads.length === 0) {
      clearInterval(timer);
      timer = undefined;
    }
    pads.forEach((pad, seat) => {
      const before = held.get(pad.index) ?? new Set();
      const now = heldOn(pad, before);
      held.set(pad.index, now);
      if (now.has('boost') !== before.has('boost'))
        onIntent({ type: 'boost', held: now.has('boost') });
      for (const control of now) {
        if (before.has(control) || control === 'boost') continue;
        const isTurn = control !== 'toggle' && control !== 'restart';
        onIntent(isTurn ? { type: 'turn', direction: control, seat } : { type: control });
      }
    });
  };
  return () => {
    timer ??= setInterval(poll, POLL_MS);
  };
}

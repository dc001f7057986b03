import { type Direction, directions } from '../engine/index.js';
import type { Intent } from './intent.js';

type Control = Direction | 'toggle' | 'restart' | 'boost' | 'back';

/** A control has been pressed or let go. `source` is the gamepad's place among the gamepads. */
export interface GamepadChange {
  readonly control: Control;
  readonly isDown: boolean;
  readonly source: number;
}

/** The standard layout's buttons. */
const buttons: Record<Control, number[]> = {
  up: [12],
  down: [13],
  left: [14],
  right: [15],
  toggle: [0, 9],
  restart: [3, 8],
  boost: [1, 2, 5, 7],
  back: [1],
};

const DEAD_ZONE = 0.55;
/** How much further the stick must lean another way to leave its direction, so a diagonal never flutters. */
const STICKINESS = 0.2;
const POLL_MS = 8;

/** What is known of one gamepad. */
interface PadState {
  /** Its place among the gamepads. It keeps it when another is unplugged. */
  readonly source: number;
  held: ReadonlySet<Control>;
  /** Pedals and throttles rest at -1, so a stick counts only once it has been seen near its middle. */
  hasStick: boolean;
}

function heldOn(pad: Gamepad, state: PadState): Set<Control> {
  const controls = Object.keys(buttons) as Control[];
  const held = new Set(
    controls.filter((control) => buttons[control].some((index) => pad.buttons[index]?.pressed)),
  );
  const [x = 0, y = 0] = pad.axes;
  state.hasStick ||= Math.hypot(x, y) < DEAD_ZONE;
  const leans = [x, y, -x, -y].map(
    (lean, index) => lean + (state.held.has(directions[index]) ? STICKINESS : 0),
  );
  const most = Math.max(...leans);
  if (state.hasStick && most > DEAD_ZONE) held.add(directions[leans.indexOf(most)]);
  return held;
}

/** Gamepads send no events, so they are polled: only while one is there and `isWanted`. Returns a way to begin. */
export function gamepadPoller(
  isWanted: () => boolean,
  onChange: (change: GamepadChange) => void,
): () => void {
  const states = new Map<number, PadState>();
  let timer: ReturnType<typeof setInterval> | undefined;

  const stateOf = ({ index }: Gamepad): PadState => {
    const taken = [...states.values()].map(({ source }) => source);
    let source = 0;
    while (taken.includes(source)) source++;
    const state = states.get(index) ?? { source, held: new Set(), hasStick: false };
    states.set(index, state);
    return state;
  };

  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const [index, { held, source }] of states) {
      if (pads.some((pad) => pad.index === index)) continue;
      states.delete(index);
      for (const control of held) onChange({ control, isDown: false, source });
    }
    if (pads.length === 0 || !isWanted()) {
      clearInterval(timer);
      timer = undefined;
      return;
    }
    for (const pad of pads) {
      const state = stateOf(pad);
      const before = state.held;
      state.held = heldOn(pad, state);
      const { source, held } = state;
      for (const control of new Set([...before, ...held])) {
        const isDown = held.has(control);
        if (isDown !== before.has(control)) onChange({ control, isDown, source });
      }
    }
  };

  return () => {
    timer ??= setInterval(poll, POLL_MS);
  };
}

/** What a change means to a game. `back` is for the page around it. */
export function intentOfGamepad({ control, isDown, source }: GamepadChange): Intent | undefined {
  if (control === 'boost') return { type: 'boost', held: isDown };
  if (!isDown || control === 'back') return undefined;
  if (control === 'toggle' || control === 'restart') return { type: control };
  return { type: 'turn', direction: control, source };
}
